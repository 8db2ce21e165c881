/* Many games on many threads, with a progress bar. */
#pragma once

#include "mspacbot/lab/trial.h"

/* Each trial is played on each seed. */
struct batch {
    const struct trial *trials;
    int trial_count;
    int64_t first_seed;
    int games;
    int jobs;          /* one for each core unless it is above 0 */
    const char *title; /* before the progress bar; may be nullptr */
    /* Called as each game ends, for one game at a time; may be nullptr. False fails the batch. */
    bool (*on_outcome)(void *context, int trial, const struct outcome *outcome);
    void *context;
};

/* Fills `results`, trial after trial and in the order of the seeds. A game that was not played to its end
 * has END_INTERRUPTED. Returns false after a failure or an interruption. */
bool batch_run(const struct batch *batch, struct game_result *results);
