#pragma once

#include "mspacbot/lab/bench.h"
#include "mspacbot/lab/search.h"

struct tuning {
    const struct bench *bench; /* its games are those of one candidate */
    struct search_space space;
    int evaluations;
    int check_games;
    const char *out;
    bool overwrites;
};

/* Searches, checks the outcome on fresh seeds, and writes `out`. False after a failure or an interruption. */
bool tune(struct tuning *tuning);
