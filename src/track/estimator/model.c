/* Makes the rules from what has been learnt. */
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum { STALE_FRAMES = 8, NEVER_MEET = -1 };
static const float EXACT_TRUST = 0.8F;

static const struct distances *distances_for(struct estimator *estimator, const struct board *board,
                                             int skip_px)
{
    if (skip_px != 0 && skip_px != estimator->short_skip_px) {
        estimator->short_distances = *board->distances;
        distances_shorten_tunnels(&estimator->short_distances, &board->maze, skip_px / TILE_PX);
        estimator->short_skip_px = skip_px;
    }
    return skip_px != 0 ? &estimator->short_distances : board->distances;
}

static void note_fit(struct estimator *estimator, enum difficulty difficulty)
{
    const struct speeds *speeds = &estimator->speeds;
    struct game_variant *fitted = &estimator->ledger.fidelity.fitted;
    *fitted = traits_proven(estimator->traits);
    int *percents[] = {&fitted->player_speed_percent, &fitted->ghost_speed_percent};
    for (int i = 0; i < COUNT_OF(percents); i++) {
        const int pace = i ? PLAYER_PACES + PACE_GHOST : PACE_PLAYER;
        *percents[i] = (int)lrintf(
            100 * speeds_expected(speeds, difficulty, pace) / speeds->tables[difficulty][pace] - 100);
    }
    int least = FULL_RATE, most = 0;
    for (int name = 0; name < GHOSTS; name++) {
        least = min_int(least, (int)estimator->rules.own_speeds[name].rate);
        most = max_int(most, (int)estimator->rules.own_speeds[name].rate);
    }
    fitted->own_speed_percent = 100 * (most - least) / most / (GHOSTS - 1);
    fitted->speed_up = fitted->no_pill_stall && estimator->rules.player_speeds[PACE_PLAYER].rate == FULL_RATE;
    estimator->ledger.fidelity.speeds_are_fixed = difficulty == DIFFICULTY_FIXED;
    estimator->ledger.fidelity.irises_show_heading = estimator->traits[TRAIT_FAR_IRIS_IS_HEADING].best;
}

static void make_rules(struct estimator *estimator, const struct board *board)
{
    struct game_rules *rules = &estimator->rules;
    const enum difficulty difficulty = (enum difficulty)estimator->traits[TRAIT_DIFFICULTY].best;
    const int level = difficulty == DIFFICULTY_HARDEST && !estimator->speeds.level_is_known
                          ? max_int(estimator->level, HARDEST_LEVEL)
                          : estimator->level;
    estimator->is_wary = !traits_look_like_arcade(estimator->traits) || estimator->ghost_trust < EXACT_TRUST;
    struct game_variant variant = traits_variant(estimator->traits);
    /* A meeting that is foreseen a frame out would put the whole model out of step, so the picture tells. */
    variant.reach_px = estimator->is_wary ? NEVER_MEET : variant.reach_px;
    game_rules_init(rules, level, &board->maze, distances_for(estimator, board, variant.tunnel_skip_px),
                    &variant);
    estimator->table_blue_frames = rules->blue_frames;
    rules->blue_frames = blue_time_expected(estimator, rules->blue_frames);
    speeds_apply(&estimator->speeds, difficulty, rules);
    policies_apply(&estimator->policies, rules, estimator->doubts);
    note_fit(estimator, difficulty);
    estimator->rules_frame = estimator->clock.frame;
}

void model_follow(struct estimator *estimator, const struct board *board)
{
    struct game_rules *rules = &estimator->rules;
    const int level = max_int(board->progress.level, 1);
    const int dots = tile_set_count(&board->maze.pills) + tile_set_count(&board->maze.power_pills);
    const bool same_walls = maze_same_walls(&board->maze, &rules->maze);
    const bool same_level =
        level == estimator->level && board->progress.level_is_known == estimator->speeds.level_is_known;
    if (!same_walls) {
        game_rules_init(rules, 1, &board->maze, nullptr, &(struct game_variant){0});
        estimator->tunnel_tiles = rules->slow_tiles;
        estimator->short_skip_px = 0;
        estimator->tracking = false;
    }
    if (!same_level)
        speeds_enter_level(&estimator->speeds, level, board->progress.level_is_known, &board->maze);
    estimator->level = level;
    if (!same_walls || !same_level || dots != rules->dot_count
        || estimator->clock.frame >= estimator->rules_frame + STALE_FRAMES)
        make_rules(estimator, board);
}
