#include "drawing.h"

#include <math.h>
#include <stdlib.h>

#include "belief.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"

enum { MOST_ERROR_PX = 5, MOST_OFFSET_PX = 2 };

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

void draw_offsets_learn(struct draw_offsets *offsets, const struct cast *drawn, const struct game *game)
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
    return seen->seen ? gap_px(x, y, seen->x, seen->y) : 0;
}

static void undo_offset(struct seen_actor *seen, const struct draw_offsets *offsets, enum drawn_as drawing)
{
    seen->x = wrapped_x(seen->x - (int)lrintf(offsets->x[drawing]));
    seen->y -= (int)lrintf(offsets->y[drawing]);
}

struct cast cast_as_placed(const struct cast *drawn, const struct draw_offsets *offsets,
                           const struct game *game)
{
    struct cast cast = *drawn;
    undo_offset(&cast.player, offsets, player_drawing(game));
    for (int name = 0; name < GHOSTS; name++)
        undo_offset(&cast.ghosts[name].actor, offsets, ghost_drawing(game, name));
    return cast;
}

static float weighed_error(const struct seen_actor *seen, int x, int y)
{
    return (float)min_int(seen_error(seen, x, y), MOST_ERROR_PX) * (seen->obstructed ? 0.4F : 1);
}

float cast_error(const struct cast *cast, const struct game *game)
{
    float error = weighed_error(&cast->player, game->player.x, game->player.y);
    for (int name = 0; name < GHOSTS; name++)
        error += weighed_error(&cast->ghosts[name].actor, game->ghosts[name].x, game->ghosts[name].y);
    return error;
}
