/* Each pace's speed as it is measured. The level table is only a prior. */
#pragma once

#include "traits.h"

enum { FIRST_OWN_PACE = PLAYER_PACES + GHOST_PACES, PACES = FIRST_OWN_PACE + GHOSTS };

/* All that has been timed at a pace on this level. Within a run, the errors of its parts cancel. */
struct timing {
    struct measure measure;
    float pixels, frames;
    int runs;
};

/* Speeds here are in pixels a frame, and paces are hers, then the ghosts', then each ghost's own. */
struct speeds {
    int first_level, level;
    bool level_is_known;
    float tables[DIFFICULTIES][PACES];
    float factors[DIFFICULTIES][PACES]; /* by which the last level's speeds were off; 0 if never measured */
    bool was_off_pattern[PACES];        /* on the last level */
    struct timing timings[PACES];
};

/* The level whose row of the table the difficulty has. */
int speeds_table_level(const struct speeds *speeds, enum difficulty difficulty);

void speeds_enter_level(struct speeds *speeds, int level, bool level_is_known, const struct maze *maze);

/* A part of an actor's run. */
struct leg {
    int pixels;
    float frames;
    bool is_first;
};

void speeds_observe(struct speeds *speeds, struct belief *difficulty, int pace, struct leg leg);

/* On this level, and on an earlier one. */
bool speeds_is_timed(const struct speeds *speeds, int pace);
bool speeds_was_timed(const struct speeds *speeds, int pace);

float speeds_expected(const struct speeds *speeds, enum difficulty difficulty, int pace);

/* A speed is one of the arcade's patterns for as long as it could be. */
void speeds_apply(const struct speeds *speeds, enum difficulty difficulty, struct game_rules *rules);
