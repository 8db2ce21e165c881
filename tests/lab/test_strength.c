/* Whole games from pixels: their signatures catch any change to play, and their floors a large loss.
 * `mspacbot compare` judges what lies between. */
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/lab/outcome_json.h"
#include "mspacbot/lab/trial.h"
#include "mspacbot/text/output_file.h"
#include "mspacbot/text/text.h"
#include "support/programs.h"
#include "support/scratch.h"

#define SIGNATURES SOURCE_FOLDER "/tests/lab/signatures.txt"

enum { FIRST_SEED = 1000, MAX_SIGNATURES_BYTES = 65536, ANY_DEATHS = INT_MAX };

/* A floor is about three standard errors below the mean, so that new luck does not break it. */
static const struct suite {
    const char *agent;
    int level, levels, games;
    int least_mean_score, most_deaths;
} SUITES[] = {
    {"rules", 1, 5, 3, 28000, ANY_DEATHS},
    {"astar", 1, 2, 2, 5000, 4},
    {"planner", 1, 1, 2, 11500, 1},
    {"planner", 21, 1, 1, 2500, 0},
};

static struct {
    int score, deaths;
} totals[COUNT_OF(SUITES)];

static char *signatures;

static void note_key(void *keys, const struct cabinet *, const struct moment *moment)
{
    fputc(direction_name(moment->key)[0], keys);
}

static struct game_result play_and_sign(const struct suite *suite, int seed, const struct art *art, FILE *out)
{
    struct text_builder keys;
    const struct agent_type *agent = agent_find(suite->agent);
    const struct trial trial = {.agent = agent,
                                .cabinet = {.level = suite->level, .lives = 3, .art = art},
                                .period_ms = agent->period_ms,
                                .sight = SEE_PIXELS,
                                .lag_frames = 2,
                                .jitter_percent = 10,
                                .levels = suite->levels,
                                .watch = note_key,
                                .watch_context = text_builder_start(&keys)};
    struct outcome outcome;
    assert_true(trial_play(&trial, seed, &(struct trial_control){0}, &outcome));
    char hash[FINGERPRINT_SIZE], *text = text_builder_finish(&keys);
    text_fingerprint(text, hash);
    free(text);
    fprintf(out, "%s level=%d seed=%d score=%d frames=%" PRId64 " keys=%s\n", suite->agent, suite->level,
            seed, outcome.result.score, outcome.result.frames, hash);
    return outcome.result;
}

static void play_suites(void)
{
    struct art *art = art_create(nullptr);
    struct text_builder text;
    FILE *out = text_builder_start(&text);
    for (int i = 0; i < COUNT_OF(SUITES); i++)
        for (int game = 0; game < SUITES[i].games; game++) {
            const struct game_result result = play_and_sign(&SUITES[i], FIRST_SEED + game, art, out);
            totals[i].score += result.score;
            totals[i].deaths += result.deaths;
        }
    signatures = text_builder_finish(&text);
    art_destroy(art);
}

TEST(play_is_as_it_was_signed)
{
    char *signed_before = text_read_file(SIGNATURES, MAX_SIGNATURES_BYTES);
    assert_non_null(signed_before);
    const bool is_same = strcmp(signed_before, signatures) == 0;
    if (!is_same)
        fprintf(stderr, "Signed:\n%sPlayed:\n%s", signed_before, signatures);
    free(signed_before);
    if (!is_same)
        fail_msg("play has changed; if that is meant, measure it with tools/strength, then run %s --sign",
                 program_invocation_name);
}

TEST(every_agent_has_a_signature)
{
    for (int i = 0; agent_at(i); i++)
        assert_holds(signatures, agent_at(i)->name);
}

TEST(every_agent_reaches_its_floor)
{
    for (int i = 0; i < COUNT_OF(SUITES); i++) {
        const struct suite *suite = &SUITES[i];
        const int mean = totals[i].score / suite->games;
        if (mean < suite->least_mean_score || totals[i].deaths > suite->most_deaths)
            fail_msg("from level %d, %s has a mean of %d (its floor is %d) and %d deaths", suite->level,
                     suite->agent, mean, suite->least_mean_score, totals[i].deaths);
    }
}

struct games {
    const char *fingerprint;
    int first_seed, lag;
    int scores[4], deaths[4];
};

static void write_games(const char *path, struct games games)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (int i = 0; i < COUNT_OF(games.scores); i++)
        fprintf(file,
                "{\"agent\":\"rules\",\"seed\":%d,\"score\":%d,\"levels_cleared\":2,\"deaths\":%d,"
                "\"end\":\"levels\",\"setup\":{\"lag\":%d,\"fingerprint\":\"%s\"}}\n",
                games.first_seed + i, games.scores[i], games.deaths[i], games.lag, games.fingerprint);
    assert_int_equal(fclose(file), 0);
}

/* The seeds differ far more than the programs, so only pairing can tell these apart. */
TEST(a_change_is_judged_seed_by_seed)
{
    static const struct {
        struct games after;
        int status;
        const char *row, *verdict;
    } CASES[] = {
        {{"b", 1, 2, {1000, 5000, 9000, 13000}, {0}},
         0,
         " 4     7000       +0 +-     0\n",
         ": no loss is shown.\n"},
        {{"b", 1, 2, {910, 4890, 8910, 12890}, {0}}, 1, " -100 +-    18  WORSE\n", ": a loss.\n"},
        {{"b", 1, 2, {1090, 5110, 9090, 13110}, {0}}, 0, " +100 +-    18  better\n", ": a gain, and no loss"},
        {{"b", 1, 2, {990, 4970, 8990, 12970}, {0}}, 0, " -20 +-    18  perhaps worse\n", "on other seeds"},
        {{"b", 1, 2, {1090, 5110, 9090, 13110}, {2, 2, 2, 3}}, 1, " +1.12 +-  0.40  WORSE\n", ": a loss.\n"},
        {{"b", 2, 2, {5000, 9000, 13000, 0}, {0}},
         0,
         " 3     9000       +0 +-     0\n",
         ": no loss is shown.\n"},
        {{"b", 4, 2, {0}, {0}}, 1, "mspacbot: the files share fewer", "than two seeds of 'rules'"},
        {{"b", 1, 3, {0}, {0}}, 1, "mspacbot: the other file has no games", "the same commands"},
    };
    write_games("before.json", (struct games){"a", 1, 2, {1000, 5000, 9000, 13000}, {0}});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_games("after.json", CASES[i].after);
        struct program *compare = program_start(SCRIPT("tac after.json | \"$0\" compare before.json - 2>&1"));
        assert_int_equal(program_wait(compare), CASES[i].status);
        assert_holds(program_output(compare), CASES[i].row);
        assert_holds(program_output(compare), CASES[i].verdict);
    }
}

TEST(a_setting_that_harms_play_is_a_loss)
{
    struct program *compare =
        program_start(SCRIPT("options='--json --see sprites --games 6 --levels 2'\n"
                             "\"$0\" bench $options > before.json\n"
                             "\"$0\" bench $options --set tree_search=false > after.json\n"
                             "\"$0\" compare before.json after.json"));
    assert_int_equal(program_wait(compare), 1);
    assert_holds(program_output(compare), "Verdict: a loss.");
}

int main(int argc, char **argv)
{
    play_suites();
    if (argc == 2 && strcmp(argv[1], "--sign") == 0 && !output_file_save(SIGNATURES, signatures, true))
        return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_is_as_it_was_signed),        cmocka_unit_test(every_agent_has_a_signature),
        cmocka_unit_test(every_agent_reaches_its_floor),   program_test(a_change_is_judged_seed_by_seed),
        program_test(a_setting_that_harms_play_is_a_loss),
    };
    const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    free(signatures);
    return failures;
}
