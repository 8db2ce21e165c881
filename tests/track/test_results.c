/* The bot's account of whole games against the cabinet's, from pixels and with bench's lag and lost frames.
 * Arguments give the number of games, which the agents take in turn, and the first seed. */
#include <glob.h>
#include <stdlib.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/lab/trial.h"
#include "mspacbot/text/text.h"
#include "support/scratch.h"

enum { QUICK_GAMES = 3, TRUE_PERCENT = 99 };

static int games = QUICK_GAMES, first_seed = 1;

static struct trial trial_for(int game, const struct art *art)
{
    static const struct {
        const char *agent;
        int levels, quick_levels;
    } PLAYERS[] = {{"rules", LAST_LEVEL, LAST_LEVEL}, {"astar", LAST_LEVEL, 3}, {"planner", 4, 1}};
    const int player = game % COUNT_OF(PLAYERS);
    const struct agent_type *agent = agent_find(PLAYERS[player].agent);
    const bool is_quick = games <= QUICK_GAMES;
    return (struct trial){.agent = agent,
                          .cabinet = {.level = 1, .lives = is_quick ? 1 : 3, .art = art},
                          .period_ms = agent->period_ms,
                          .lag_frames = 2,
                          .jitter_percent = 10,
                          .levels = is_quick ? PLAYERS[player].quick_levels : PLAYERS[player].levels};
}

static bool is_true(const struct game_result *seen, const struct game_result *truth)
{
    return seen->score == truth->score && seen->level == truth->level
           && seen->levels_cleared == truth->levels_cleared && seen->deaths == truth->deaths
           && seen->ghosts_eaten == truth->ghosts_eaten && seen->fruit_eaten == truth->fruit_eaten
           && seen->end == truth->end;
}

static int count_clips(const char *folder)
{
    char *pattern = text_format("%s/*.mkv", folder);
    glob_t found;
    const int count = glob(pattern, 0, nullptr, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    free(pattern);
    return count;
}

TEST(results_equal_the_truth_and_every_death_has_a_clip)
{
    struct art *art = art_create(nullptr);
    int true_games = 0, deaths = 0;
    for (int game = 0; game < games; game++) {
        struct trial trial = trial_for(game, art);
        trial.recording.deaths_folder = "clips";
        struct outcome outcome;
        assert_true(trial_play(&trial, first_seed + game, &(struct trial_control){0}, &outcome));
        deaths += outcome.result.deaths;
        true_games += is_true(&outcome.seen, &outcome.result);
        if (!is_true(&outcome.seen, &outcome.result)) {
            result_print(&outcome.result, true);
            result_print(&outcome.seen, true);
        }
    }
    art_destroy(art);
    printf("%d of %d results are true; %d clips of %d deaths\n", true_games, games, count_clips("clips"),
           deaths);
    assert_true(true_games * 100 >= games * TRUE_PERCENT && deaths > 0);
    assert_int_equal(count_clips("clips"), deaths);
}

int main(int count, char **arguments)
{
    games = count > 1 ? (int)strtol(arguments[1], nullptr, 10) : games;
    first_seed = count > 2 ? (int)strtol(arguments[2], nullptr, 10) : first_seed;
    const struct CMUnitTest tests[] = {scratch_test(results_equal_the_truth_and_every_death_has_a_clip)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
