/* A line of play as tiles and exits, and the keys that follow it.
 *
 * A turn's key goes down a tile early, where it has no effect yet. She then turns on the junction's first
 * pixel however late the key is, so that only reversals depend on timing. */
#pragma once

#include "mspacbot/game/game.h"
#include "mspacbot/game/motion.h"

enum { MAX_PLAN_TILES = 64 };
static const float SPARSE_LOOK_FRAMES = 2.5F;

struct plan_step {
    struct tile tile;
    uint8_t exit; /* enum direction */
};

struct plan {
    int length;
    struct plan_step steps[MAX_PLAN_TILES];
};

/* She turns back once the tile's dot is surely eaten. */
static inline int reversal_past_centre_px(const struct player *player, const struct game_rules *rules)
{
    return !rules->variant.dots_at_centre
               ? -1
               : maze_is_open(&rules->maze, player_tile(player), player->direction);
}

/* Whether she must go back to the centre of the step's tile for its turn. */
static inline bool plan_step_overshoots(struct plan_step step, const struct player *player,
                                        const struct game_rules *rules)
{
    return rules->variant.no_cornering
           && direction_is_horizontal(step.exit) != direction_is_horizontal(player->direction)
           && tile_equal(player_tile(player), step.tile)
           && past_centre(player->x, player->y, player->direction) > 0;
}

/* The key while she is in the step's tile, or is about to enter it. */
static inline enum direction plan_step_key(struct plan_step step, const struct player *player,
                                           const struct game_rules *rules)
{
    const struct maze *maze = &rules->maze;
    const struct tile here = player_tile(player);
    const bool is_reversal = step.exit == direction_opposite(player->direction);
    if (!tile_equal(here, step.tile))
        return is_reversal || maze_is_open(maze, here, step.exit) ? player->direction : step.exit;
    if (plan_step_overshoots(step, player, rules))
        return direction_opposite(player->direction);
    const bool too_soon =
        is_reversal && !rules->variant.centre_reversals
        && past_centre(player->x, player->y, player->direction) < reversal_past_centre_px(player, rules);
    return too_soon ? player->direction : step.exit;
}

/* Drops the steps that she has left behind. Returns how many, or -1 if she is not on the plan. */
int plan_catch_up(struct plan *plan, const struct player *player);

/* The key for her on the plan's first tile. `frames_per_look` is how long it will stay down. */
enum direction plan_key(const struct plan *plan, const struct player *player, const struct game_rules *rules,
                        float frames_per_look);

/* Whether she has just run past a turn whose key took effect in good time, `held_frames` ago. It may lie a
 * little off the grid, and then going back for it would never end. */
bool plan_turn_is_overdue(const struct player *player, const struct game_rules *rules, enum direction key,
                          int64_t held_frames);
