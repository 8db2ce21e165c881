#include "plan.h"

#include <string.h>

enum { MOST_TILES_PER_LOOK = 3, CLEAR_OF_TURN_PX = 2, GOOD_TIME_FRAMES = 2 };

int plan_catch_up(struct plan *plan, const struct player *player)
{
    for (int passed = 0; passed < plan->length && passed <= MOST_TILES_PER_LOOK; passed++)
        if (tile_equal(plan->steps[passed].tile, player_tile(player))) {
            plan->length -= passed;
            memmove(plan->steps, plan->steps + passed, (size_t)plan->length * sizeof plan->steps[0]);
            return passed;
        }
    return -1;
}

/* Whether the next key would do no harm if it took effect a few pixels sooner than expected. */
static bool is_clear_of_turns(const struct player *player, const struct maze *maze, enum direction next_key,
                              float frames_per_look)
{
    const struct tile here = player_tile(player);
    const int past = past_centre(player->x, player->y, player->direction);
    const struct tile behind = tile_step(here, direction_opposite(player->direction));
    if (maze_exits(maze, here) != (1U << player->direction | 1U << direction_opposite(player->direction)))
        return past >= CLEAR_OF_TURN_PX - (int)frames_per_look / 2;
    return !maze_is_open(maze, behind, next_key) || past >= -1;
}

enum direction plan_key(const struct plan *plan, const struct player *player, const struct game_rules *rules,
                        float frames_per_look)
{
    const struct plan_step *steps = plan->steps;
    if (plan->length > 1 && player->direction == steps[0].exit
        && is_clear_of_turns(player, &rules->maze, steps[1].exit, frames_per_look))
        return plan_step_key(steps[1], player, rules);
    /* With few looks, the next one would come too late for a reversal. */
    return frames_per_look > SPARSE_LOOK_FRAMES ? steps[0].exit : plan_step_key(steps[0], player, rules);
}

bool plan_turn_is_overdue(const struct player *player, const struct game_rules *rules, enum direction key,
                          int64_t held_frames)
{
    const int past = past_centre(player->x, player->y, player->direction);
    const int past_px = past > 0 ? past : past + TILE_PX;
    const struct tile passed = past > 0
                                   ? player_tile(player)
                                   : tile_step(player_tile(player), direction_opposite(player->direction));
    return rules->variant.no_cornering && key < DIR_NONE && past_px <= TILE_PX / 2
           && direction_is_horizontal(key) != direction_is_horizontal(player->direction)
           && maze_is_floor(&rules->maze, passed) && maze_is_open(&rules->maze, passed, key)
           && held_frames > past_px + GOOD_TIME_FRAMES;
}
