/* The three experiments of `bench`. Each returns false after a failure or an interruption, having printed
 * what is done. With `json`, standard output has only the games, and the summary goes to standard error. */
#pragma once

#include "mspacbot/lab/trial.h"
#include "mspacbot/options/game_options.h"

struct bench {
    struct trial trial;
    struct game_options game; /* as typed; it has the first seed */
    int games;
    int jobs;
    bool json;
};

bool bench_score(const struct bench *bench);
/* `changes` says how the rival differs. */
bool bench_compare(const struct bench *bench, const struct trial *rival, const char *changes);
/* One level against each subset of the ghosts. */
bool bench_ghost_table(const struct bench *bench);
