#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "parts.h"

void ghosts_reverse(struct game *game)
{
    for (int name = 0; name < GHOSTS; name++)
        game->ghosts[name].must_reverse = true;
}

bool ghost_leave_centre(struct ghost *ghost)
{
    if (ghost->must_reverse)
        ghost->next = (uint8_t)direction_opposite(ghost->direction);
    ghost->must_reverse = false;
    ghost->direction = ghost->next;
    const struct tile tile = ghost_tile(ghost);
    ghost->ahead =
        tile_at(tile.col + direction_dx(ghost->direction), tile.row + direction_dy(ghost->direction));
    return !is_tunnel_col(tile.col);
}

static void ask(struct requests *requests, const struct ghost *ghost, enum ghost_name name)
{
    int index = 0;
    while (index < requests->count && requests->asked[index].name != name)
        index++;
    requests->count += index == requests->count;
    requests->asked[index].name = name;
    requests->asked[index].blue = ghost->blue;
}

/* Between two centres. It may reach the next before its decision is made, so it takes any exit for now. */
static void turn_round(struct ghost *ghost, const struct maze *maze)
{
    ghost->must_reverse = false;
    ghost->direction = (uint8_t)direction_opposite(ghost->direction);
    ghost->ahead = tile_at(ghost->ahead.col + direction_dx(ghost->direction),
                           ghost->ahead.row + direction_dy(ghost->direction));
    ghost->next = (uint8_t)__builtin_ctz(ghost_choices(ghost, maze));
}

/* What only other games do, once the ghost has moved a pixel from `from_x`. */
static void move_otherwise(struct ghost *ghost, enum ghost_name name, int from_x,
                           const struct game_rules *rules, struct requests *requests)
{
    const int16_t x = x_stepped(from_x, direction_dx(ghost->direction), rules->variant.tunnel_skip_px);
    if (x != ghost->x)
        ghost->ahead.col = (int8_t)(ghost->ahead.col + (x - ghost->x) / TILE_PX);
    ghost->x = x;
    const int past = past_centre(ghost->x, ghost->y, ghost->direction);
    const bool reverses = ghost->must_reverse && rules->variant.instant_reversals && past != 0;
    if (reverses)
        turn_round(ghost, &rules->maze);
    if (reverses || (past != 0 && (-past & (TILE_PX - 1)) == rules->variant.choice_px))
        ask(requests, ghost, name);
}

/* `pixels` is 0 or 1. It is multiplied in because the processor cannot predict the speed patterns. */
static inline void move(struct ghost *ghost, enum ghost_name name, int pixels, const struct game_rules *rules,
                        struct requests *requests)
{
    static const int8_t DX[DIRECTIONS] = {0, -1, 0, 1};
    static const int8_t DY[DIRECTIONS] = {-1, 0, 1, 0};
    /* No tunnel of the arcade's ends at a wall, but a user's may. */
    if ((x_past_centre(ghost->x) | y_past_centre(ghost->y) | (pixels ^ 1)) == 0
        && (ghost_leave_centre(ghost) || !maze_is_open(&rules->maze, ghost->ahead, ghost->direction)))
        ask(requests, ghost, name);
    const int from_x = ghost->x;
    ghost->x = wrapped_x(ghost->x + pixels * DX[ghost->direction]);
    ghost->y = (int16_t)(ghost->y + pixels * DY[ghost->direction]);
    ghost->emerging &= !pixels;
    const struct game_variant *variant = &rules->variant;
    if ((variant->tunnel_skip_px | variant->choice_px | variant->instant_reversals) && pixels)
        move_otherwise(ghost, name, from_x, rules, requests);
}

void eyes_move(struct game *game, const struct game_rules *rules, struct requests *requests)
{
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        struct ghost *ghost = &game->ghosts[name];
        if (ghost->place == GHOST_ENTERING)
            house_take_in(game, name);
        else if (ghost->place == GHOST_EYES) {
            move(ghost, name, 1, rules, requests);
            if (ghost->x == DOOR_X && ghost->y == DOOR_Y)
                ghost->place = GHOST_ENTERING;
        }
    }
}

static void update_elroy(struct game *game, const struct game_rules *rules)
{
    if (game->ghosts[SUE].place == GHOST_WAITING || game->ghosts[BLINKY].place != GHOST_OUT)
        return;
    while (game->elroy < 2 && game->dots_eaten >= rules->elroy_dots[game->elroy])
        game->elroy++;
}

void ghosts_move(struct game *game, const struct game_rules *rules, struct requests *requests)
{
    update_elroy(game, rules);
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        struct ghost *ghost = &game->ghosts[name];
        if (ghost->place != GHOST_OUT)
            continue;
        const enum ghost_pace pace = ghost_pace(game, rules, name);
        move(ghost, name, clock_tick(&ghost->clocks[pace], ghost_speed(rules, name, pace)), rules, requests);
    }
}
