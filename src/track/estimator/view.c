#include "view.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "ledger.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"

enum { MOST_ERROR_PX = 5, WRONG_LOOK_PX = 5, MOST_OFFSET_PX = 2 };

void draw_offsets_init(struct draw_offsets *offsets)
{
    /* MAME's shifts, which come from her and Blinky swapping sprite slots. */
    *offsets = (struct draw_offsets){.x = {[DRAWN_ENERGISED] = -1, [DRAWN_FRONT_GHOST] = 1}};
}

static enum drawn_as player_drawing(const struct game *game)
{
    return game->blue_substeps > 0 ? DRAWN_ENERGISED : DRAWN_PLAYER;
}

static enum drawn_as ghost_drawing(const struct game *game, int name)
{
    return game->blue_substeps > 0 && name == BLINKY ? DRAWN_FRONT_GHOST : DRAWN_GHOST;
}

static void learn_offset(struct draw_offsets *offsets, enum drawn_as drawing, const struct seen_actor *seen,
                         int x, int y, enum direction direction)
{
    if (!seen->seen || seen->obstructed || seen_error(seen, x, y) > 2 * MOST_OFFSET_PX)
        return;
    /* Half way between two tile centres nobody is turning. */
    const bool horizontal = direction_is_horizontal(direction);
    if (abs(horizontal ? x_past_centre(x) : y_past_centre(y)) < 3)
        return;
    const int offset = horizontal ? y_past_centre(seen->y) : x_past_centre(seen->x);
    if (abs(offset) <= MOST_OFFSET_PX && (horizontal ? y_past_centre(y) : x_past_centre(x)) == 0)
        blend(horizontal ? &offsets->y[drawing] : &offsets->x[drawing], (float)offset, 0.06F);
}

void draw_offsets_learn(struct draw_offsets *offsets, const struct view *drawn, const struct game *game)
{
    const struct player *player = &game->player;
    learn_offset(offsets, player_drawing(game), &drawn->player, player->x, player->y, player->direction);
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        if (ghost->place == GHOST_OUT)
            learn_offset(offsets, ghost_drawing(game, name), &drawn->ghosts[name].actor, ghost->x, ghost->y,
                         ghost->direction);
    }
}

int seen_error(const struct seen_actor *seen, int x, int y)
{
    return seen->seen ? abs(x_difference(seen->x, x)) + abs(seen->y - y) : 0;
}

static int naming_cost(const struct seen_ghost *seen, const struct ghost *ghost)
{
    const bool looks_right = seen->look == LOOK_EYES ? ghost->bodiless : ghost->blue && !ghost->bodiless;
    return min_int(seen_error(&seen->actor, ghost->x, ghost->y), 60) + (looks_right ? 0 : WRONG_LOOK_PX)
           + (ghost->place == GHOST_ABSENT ? 60 : 0);
}

/* Gives the nameless ghosts the names in `free` at the least cost, which it returns. */
static int name_the_rest(const struct seen_ghost *const *nameless, int count, unsigned free,
                         const struct game *expected, int *names)
{
    if (count == 0)
        return 0;
    int least = INT_MAX / 2;
    for (int name = 0; name < GHOSTS; name++) {
        if ((free >> name & 1U) == 0)
            continue;
        int rest[GHOSTS] = {0};
        const int cost = naming_cost(nameless[0], &expected->ghosts[name])
                         + name_the_rest(nameless + 1, count - 1, free & ~(1U << name), expected, rest);
        if (cost >= least)
            continue;
        least = cost;
        names[0] = name;
        for (int i = 1; i < count; i++)
            names[i] = rest[i - 1];
    }
    return least;
}

struct view view_as_drawn(const struct sighting *sighting, const struct game *expected)
{
    struct view view = {.player = sighting->player};
    const struct seen_ghost *nameless[GHOSTS] = {0};
    int count = 0;
    unsigned free = (1U << GHOSTS) - 1;
    for (int i = 0; i < sighting->ghost_count; i++) {
        const struct seen_ghost *seen = &sighting->ghosts[i];
        if (!seen->actor.seen)
            continue;
        if (seen->look > LOOK_ORANGE)
            nameless[count++] = seen;
        else {
            view.ghosts[seen->look] = *seen;
            free &= ~(1U << seen->look);
        }
    }
    int names[GHOSTS] = {0};
    name_the_rest(nameless, count, free, expected, names);
    for (int i = 0; i < count; i++)
        view.ghosts[names[i]] = *nameless[i];
    return view;
}

static void undo_offset(struct seen_actor *seen, const struct draw_offsets *offsets, enum drawn_as drawing)
{
    seen->x = wrapped_x(seen->x - (int)lrintf(offsets->x[drawing]));
    seen->y -= (int)lrintf(offsets->y[drawing]);
}

struct view view_for(const struct view *drawn, const struct draw_offsets *offsets, const struct game *game)
{
    struct view view = *drawn;
    undo_offset(&view.player, offsets, player_drawing(game));
    for (int name = 0; name < GHOSTS; name++)
        undo_offset(&view.ghosts[name].actor, offsets, ghost_drawing(game, name));
    return view;
}

static float weighed_error(const struct seen_actor *seen, int x, int y)
{
    return (float)min_int(seen_error(seen, x, y), MOST_ERROR_PX) * (seen->obstructed ? 0.4F : 1);
}

float view_error(const struct view *view, const struct game *game)
{
    float error = weighed_error(&view->player, game->player.x, game->player.y);
    for (int name = 0; name < GHOSTS; name++)
        error += weighed_error(&view->ghosts[name].actor, game->ghosts[name].x, game->ghosts[name].y);
    return error;
}
