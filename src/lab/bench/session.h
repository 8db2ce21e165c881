/* Plays a bench's seeds for some trials, and prints each game. */
#pragma once

#include "mspacbot/lab/bench.h"

enum { MAX_CONTENDERS = 1 << GHOSTS, MAX_CAUSES = 16 };

struct cause_count {
    const char *cause;
    int deaths;
};

struct contender {
    struct trial trial;
    struct game_options game;
    const char *prefix; /* of its games' lines of text; nullptr for no lines */

    /* Filled by session_play(). */
    json_t *setup;
    const struct game_result *results;
    struct cause_count causes[MAX_CAUSES];
};

struct session {
    const struct bench *bench;
    int count;
    struct contender contenders[MAX_CONTENDERS];

    struct game_result *results;
    FILE *summary_out;
};

bool session_play(struct session *session);
void session_destroy(struct session *session);
