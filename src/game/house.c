#include <stddef.h>

#include "parts.h"

enum { BOB_TOP_Y = 136, BOB_BOTTOM_Y = 144 };

static const int16_t HOME_X[GHOSTS] = {DOOR_X, DOOR_X, 95, 127};
/* After a death, one counter serves all. */
static const uint8_t GLOBAL_DOTS[GHOSTS] = {[PINKY] = 7, [INKY] = 17, [SUE] = 32};

static void step(struct ghost *ghost, enum direction direction)
{
    ghost->direction = ghost->next = (uint8_t)direction;
    ghost->x = (int16_t)(ghost->x + direction_dx(direction));
    ghost->y = (int16_t)(ghost->y + direction_dy(direction));
}

static void emerge(struct ghost *ghost)
{
    ghost->place = GHOST_OUT;
    ghost->direction = ghost->next = DIR_LEFT;
    ghost->ahead = tile_of_point(DOOR_X, DOOR_Y);
    ghost->emerging = true;
    ghost->leaving_frames = 0;
}

void house_place_ghosts(struct game *game, const struct game_rules *rules)
{
    for (int name = 0; name < GHOSTS; name++) {
        struct ghost *ghost = &game->ghosts[name];
        const uint8_t facing = name == PINKY ? DIR_DOWN : DIR_UP;
        *ghost = (struct ghost){.x = HOME_X[name],
                                .y = name == BLINKY ? DOOR_Y : HOUSE_Y,
                                .ahead = tile_of_point(HOME_X[name], HOUSE_Y),
                                .direction = facing,
                                .next = facing,
                                .place = GHOST_WAITING,
                                .dots = ghost->dots};
        if (name == BLINKY)
            emerge(ghost);
        if (rules->variant.absent_ghosts >> name & 1U)
            ghost->place = GHOST_ABSENT;
    }
}

void house_take_in(struct game *game, enum ghost_name name)
{
    struct ghost *ghost = &game->ghosts[name];
    step(ghost, ghost->y < BOB_BOTTOM_Y ? DIR_DOWN : ghost->x < HOME_X[name] ? DIR_RIGHT : DIR_LEFT);
    if (ghost->y >= BOB_BOTTOM_Y && ghost->x == HOME_X[name])
        house_revive(game, name);
}

void house_revive(struct game *game, enum ghost_name name)
{
    struct ghost *ghost = &game->ghosts[name];
    ghost->x = HOME_X[name];
    ghost->y = BOB_BOTTOM_Y;
    ghost->place = name == BLINKY ? GHOST_LEAVING : GHOST_WAITING;
    ghost->direction = ghost->next = DIR_DOWN;
    ghost->ahead = tile_of_point(HOME_X[name], HOUSE_Y);
    ghost->blue = false;
    bool any_blue = false;
    for (int other = 0; other < GHOSTS; other++)
        any_blue |= game->ghosts[other].blue;
    if (!any_blue)
        game->blue_substeps = 0;
}

static void count_up(uint8_t *counter)
{
    if (*counter < UINT8_MAX)
        ++*counter;
}

void house_count_dot(struct game *game)
{
    game->idle_held = true;
    if (game->counts_globally) {
        count_up(&game->global_dots);
        return;
    }
    /* It counts for the first of those that wait with all later ones. */
    struct ghost *counting = nullptr;
    for (int name = SUE; name >= PINKY; name--) {
        struct ghost *ghost = &game->ghosts[name];
        if (ghost->place == GHOST_WAITING)
            counting = ghost;
        else if (ghost->place != GHOST_ABSENT)
            break;
    }
    if (counting)
        count_up(&counting->dots);
}

void house_release_by_dots(struct game *game, const struct game_rules *rules)
{
    for (int name = PINKY; name <= SUE; name++) {
        struct ghost *ghost = &game->ghosts[name];
        if (ghost->place != GHOST_WAITING)
            continue;
        if (game->counts_globally ? game->global_dots != GLOBAL_DOTS[name]
                                  : ghost->dots < rules->release_dots[name])
            continue;
        if (game->counts_globally && name == SUE)
            game->counts_globally = false;
        else
            ghost->place = GHOST_LEAVING;
    }
}

void house_release_by_time(struct game *game, const struct game_rules *rules)
{
    game->idle_frames = game->idle_held ? 0 : (uint16_t)(game->idle_frames + 1);
    if (game->idle_frames < rules->idle_frames)
        return;
    game->idle_frames = 0;
    for (int name = PINKY; name <= SUE; name++)
        if (game->ghosts[name].place == GHOST_WAITING) {
            game->ghosts[name].place = GHOST_LEAVING;
            return;
        }
}

static void bob(struct ghost *ghost)
{
    const bool rising = ghost->direction == DIR_UP ? ghost->y > BOB_TOP_Y : ghost->y >= BOB_BOTTOM_Y;
    step(ghost, rising ? DIR_UP : DIR_DOWN);
}

static void leave(struct ghost *ghost)
{
    step(ghost, ghost->x == DOOR_X ? DIR_UP : ghost->x < DOOR_X ? DIR_RIGHT : DIR_LEFT);
    if (ghost->y <= DOOR_Y)
        emerge(ghost);
}

static void leave_suddenly(struct ghost *ghost)
{
    ghost->leaving_frames += 2;
    if (ghost->leaving_frames < SUDDEN_EXIT_FRAMES)
        return;
    ghost->x = DOOR_X;
    ghost->y = DOOR_Y;
    ghost->must_reverse = false;
    emerge(ghost);
}

void house_move_ghosts(struct game *game, const struct game_rules *rules)
{
    for (int name = 0; name < GHOSTS; name++)
        if (game->ghosts[name].place == GHOST_WAITING)
            bob(&game->ghosts[name]);
        else if (game->ghosts[name].place == GHOST_LEAVING)
            (rules->variant.sudden_exits ? leave_suddenly : leave)(&game->ghosts[name]);
}
