/* A line of play as tiles and exits, and the keys that follow it.
 *
 * A turn's key goes down a tile early, where it has no effect yet. She then turns on the junction's first
 * pixel however late the key is, so that only reversals depend on timing. */
#pragma once

#include "mspacbot/game/game.h"
#include "mspacbot/game/motion.h"

enum { MAX_PLAN_TILES = 64, REVERSAL_PAST_CENTRE_PX = -1 };

struct plan_step {
    struct tile tile;
    uint8_t exit; /* enum direction */
};

struct plan {
    int length;
    struct plan_step steps[MAX_PLAN_TILES];
};

/* The key while she is in the step's tile, or is about to enter it. */
static inline enum direction plan_step_key(struct plan_step step, const struct player *player,
                                           const struct maze *maze)
{
    const struct tile here = player_tile(player);
    if (!tile_equal(here, step.tile))
        return maze_is_open(maze, here, step.exit) ? player->direction : step.exit;
    const bool too_soon = step.exit == direction_opposite(player->direction)
                          && past_centre(player->x, player->y, player->direction) < REVERSAL_PAST_CENTRE_PX;
    return too_soon ? player->direction : step.exit;
}

/* Drops the steps that she has left behind. Returns how many, or -1 if she is not on the plan. */
int plan_catch_up(struct plan *plan, const struct player *player);

/* The key for her on the plan's first tile. `frames_per_look` is how long it will stay down. */
enum direction plan_key(const struct plan *plan, const struct player *player, const struct maze *maze,
                        float frames_per_look);
