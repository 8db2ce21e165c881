#include "mspacbot/lab/tune.h"

#include <inttypes.h>
#include <stdlib.h>

#include "journal.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/lab/batch.h"
#include "mspacbot/lab/outcome_json.h"
#include "mspacbot/lab/statistics.h"
#include "mspacbot/text/output_file.h"
#include "mspacbot/text/text.h"

struct tuner {
    struct tuning *tuning;
    struct journal journal;
    int64_t next_seed; /* the first of the round under way */
    int evaluated;
};

static void make_key(const struct tuner *tuner, const struct trial *trial, char key[FINGERPRINT_SIZE])
{
    const struct bench *bench = tuner->tuning->bench;
    json_t *identity = json_pack("[s, o, I, i]", trial->agent->name, setup_to_json(trial, &bench->game),
                                 (json_int_t)tuner->next_seed, bench->games);
    char *text = json_dumps(identity, JSON_COMPACT);
    text_fingerprint(text ? text : "", key);
    free(text);
    json_decref(identity);
}

/* The caller frees the results, which are nullptr if the games were not all played. */
static struct game_result *play(const struct tuner *tuner, const struct trial *trials, int trial_count,
                                int games, const char *title)
{
    const struct batch batch = {
        trials, trial_count, tuner->next_seed, games, tuner->tuning->bench->jobs, .title = title};
    struct game_result *results = memory_zeroed((size_t)trial_count * (size_t)games, sizeof *results);
    if (batch_run(&batch, results))
        return results;
    log_info("stopped; the same command carries on from here");
    free(results);
    return nullptr;
}

static bool score_candidate(void *context, const struct settings *candidate, double *score)
{
    struct tuner *tuner = context;
    const struct bench *bench = tuner->tuning->bench;
    struct trial trial = bench->trial;
    trial.settings = candidate;
    char key[FINGERPRINT_SIZE], title[64];
    make_key(tuner, &trial, key);
    snprintf(title, sizeof title, "candidate %d/%d ", ++tuner->evaluated, tuner->tuning->evaluations);
    if (journal_find(&tuner->journal, key, score))
        return true;
    struct game_result *results = play(tuner, &trial, 1, bench->games, title);
    if (!results)
        return false;
    *score = summary_of(results, bench->games).score.value;
    free(results);
    return journal_add(&tuner->journal, key, *score);
}

/* The evaluations are shared out evenly, because a last round of a few would undo the others' work. */
static bool search(struct tuner *tuner)
{
    struct tuning *tuning = tuner->tuning;
    const struct objective objective = {score_candidate, tuner};
    const int rounds = (tuning->evaluations + ROUND_EVALUATIONS - 1) / ROUND_EVALUATIONS;
    for (int round = 0; round < rounds; round++) {
        struct round_scores scores;
        const int evaluations = (tuning->evaluations + round) / rounds;
        if (!search_round(&tuning->space, round, evaluations, &objective, &scores))
            return false;
        log_info("round %d of %d: %d candidates averaged %.0f, and the best had %.0f", round + 1, rounds,
                 evaluations, scores.mean, scores.best);
        tuner->next_seed += tuning->bench->games;
    }
    return true;
}

static json_t *mean_to_json(struct mean mean)
{
    return json_pack("{s:f, s:f}", "mean", mean.value, "margin", mean.margin);
}

/* `results` has the start's games, then the tuned ones. */
static bool publish(const struct tuner *tuner, const struct settings *tuned,
                    const struct game_result *results)
{
    const struct tuning *tuning = tuner->tuning;
    const int games = tuning->check_games;
    const struct mean before = summary_of(results, games).score,
                      after = summary_of(results + games, games).score;
    const struct comparison comparison = comparison_of(results, results + games, games);
    char texts[3][MEAN_TEXT_SIZE];
    char *check =
        text_format("On %d fresh seeds from %" PRId64 ": start %s, tuned %s, gain %s: %s", games,
                    tuner->next_seed, mean_text(before, false, texts[0]), mean_text(after, false, texts[1]),
                    mean_text(comparison.gain, true, texts[2]), comparison_verdict(&comparison));
    char *values = settings_to_commented_text(tuned, true);
    char *file = text_format("; From mspacbot tune, after %d candidates of %d games each.\n; %s.\n\n%s",
                             tuning->evaluations, tuning->bench->games, check, values);
    const bool written = output_file_save(tuning->out, file, tuning->overwrites);
    if (tuning->bench->json)
        json_print_line(json_pack("{s:I, s:i, s:o, s:o, s:o}", "first_seed", (json_int_t)tuner->next_seed,
                                  "games", games, "start", mean_to_json(before), "tuned", mean_to_json(after),
                                  "gain", mean_to_json(comparison.gain)));
    else
        puts(check);
    if (written)
        log_info("wrote %s; use it with --config", tuning->out);
    free(file);
    free(values);
    free(check);
    return written;
}

static bool check_and_publish(const struct tuner *tuner)
{
    const struct tuning *tuning = tuner->tuning;
    struct settings *tuned = search_space_centre(&tuning->space);
    struct trial trials[] = {tuning->bench->trial, tuning->bench->trial};
    trials[1].settings = tuned;
    struct game_result *results = play(tuner, trials, COUNT_OF(trials), tuning->check_games, "checking ");
    const bool published = results && publish(tuner, tuned, results);
    free(results);
    settings_destroy(tuned);
    return published;
}

bool tune(struct tuning *tuning)
{
    struct tuner tuner = {.tuning = tuning, .next_seed = tuning->bench->game.seed};
    if (!output_file_can_open(tuning->out, tuning->overwrites) || !journal_open(&tuner.journal, tuning->out))
        return false;
    const bool done = search(&tuner) && check_and_publish(&tuner);
    journal_close(&tuner.journal);
    return done;
}
