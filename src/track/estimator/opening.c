/* A life starts from a known state, so its first moves tell the speed tables apart exactly: the level
 * beyond what the picture shows, the hard setting, the speed-up hack, and patterns from even speeds. */
#include <limits.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum {
    OPENING_FRAMES = 26,
    LEAST_LOOKS = 5,
    LOOKS_PER_ERROR = 12,
    CANDIDATES = 8,
    LONGEST_DELAY = 7,

    FIRST_REPEATING_LEVEL = 6
};

struct candidate {
    int level;
    struct game_variant variant;
};

/* Over her place and how far Blinky has come, which so early does not depend on his turns. */
static int opening_error(struct estimator *estimator, const struct game_rules *rules,
                         const struct key_log *keys, int head_start, struct game *game)
{
    struct history *history = &estimator->history;
    *game = history_at(history, 0)->game;
    game_start_life(game, rules);
    game_skip_ready(game);
    int64_t frame = history_at(history, 0)->frame - head_start;
    int error = 0;
    for (int index = 1; index < history->count; index++) {
        const struct look *look = history_at(history, index);
        while (frame < look->frame)
            game_step(game, rules, key_log_at(keys, ++frame), &FIRST_CHOICE);
        error += look->player.obstructed ? 0 : seen_error(&look->player, game->player.x, game->player.y);
        const int blinky_px = abs(game->ghosts[BLINKY].x - DOOR_X) + abs(game->ghosts[BLINKY].y - DOOR_Y);
        if (look->blinky.seen && !look->blinky.obstructed)
            error += abs(seen_error(&look->blinky, DOOR_X, DOOR_Y) - blinky_px);
    }
    return error;
}

/* The least error over what is not known yet: the lag, and which frame was the first. */
static int candidate_error(struct estimator *estimator, const struct candidate *candidate, struct game *end)
{
    struct game_rules rules;
    game_rules_init(&rules, candidate->level, &estimator->rules.maze, estimator->rules.distances,
                    &candidate->variant);
    int least = INT_MAX;
    struct key_log keys = estimator->keys;
    for (int delay = -1; delay <= LONGEST_DELAY && least > 0; delay++) {
        for (int i = 0; i < keys.count && delay >= 0; i++)
            keys.changes[i].delay = delay;
        for (int trial = 0; trial < 3; trial++) {
            struct game game;
            const int error = opening_error(estimator, &rules, &keys, trial == 2 ? -1 : trial, &game);
            if (error < least) {
                least = error;
                *end = game;
            }
        }
    }
    return least;
}

/* The usual explanations come first, and keep a tie. */
static struct candidate candidate_at(const struct estimator *estimator, int index)
{
    struct candidate candidate = {estimator->rules.level, estimator->fit.variant};

    if ((index & 1) && candidate.level >= FIRST_REPEATING_LEVEL && candidate.level < HARDEST_LEVEL)
        candidate.level = HARDEST_LEVEL;
    candidate.variant.hard ^= (index & 2) != 0;
    candidate.variant.speed_up ^= (index & 4) != 0;
    return candidate;
}

static void take_clocks(struct game *game, const struct game *exact)
{
    game->player = exact->player;
    game->life_frames = exact->life_frames;
    game->scatter_frames = exact->scatter_frames;
    for (int pace = 0; pace < GHOST_PACES; pace++)
        game->ghosts[BLINKY].clocks[pace] = exact->ghosts[BLINKY].clocks[pace];
}

static void adopt(struct estimator *estimator, const struct candidate *candidate, const struct game *exact)
{
    struct fit *fit = &estimator->fit;
    fit->variant = candidate->variant;
    fit->least_level = candidate->level > estimator->level ? candidate->level : 0;
    fit_forget_speeds(fit);
    fit_remake_rules(fit, &estimator->rules);
    take_clocks(&estimator->game, exact);
    estimator->history.count = 0;
}

/* Returns whether it fits, with either kind of speed. */
static bool try_candidate(struct estimator *estimator, int index)
{
    const struct candidate same = candidate_at(estimator, index);
    struct candidate other = same;
    other.variant.even_speeds ^= true;
    struct game same_end;
    struct game other_end;
    const int same_error = candidate_error(estimator, &same, &same_end);
    const int other_error = candidate_error(estimator, &other, &other_end);
    if (min_int(same_error, other_error) > estimator->history.count / LOOKS_PER_ERROR)
        return false;
    if (other_error < same_error)
        adopt(estimator, &other, &other_end);
    else if (index > 0)
        adopt(estimator, &same, &same_end);
    if (other_error != same_error)
        fit_settle_speeds(&estimator->fit, estimator->fit.variant.even_speeds);
    return true;
}

void opening_judge(struct estimator *estimator)
{
    if (estimator->opening_looks < 0 || estimator->game.life_frames < OPENING_FRAMES)
        return;
    const bool whole = estimator->history.count == estimator->opening_looks;
    estimator->opening_looks = -1;
    if (!whole || estimator->history.count < LEAST_LOOKS)
        return;
    for (int index = 0; index < CANDIDATES; index++)
        if (try_candidate(estimator, index))
            return;
}
