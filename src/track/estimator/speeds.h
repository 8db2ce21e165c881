/* Each pace's speed as it is measured. The level table is only a prior. */
#pragma once

#include "traits.h"

enum { PACES = PLAYER_PACES + GHOST_PACES };

/* Speeds here are in pixels a frame, and paces are hers followed by the ghosts'. */
struct speeds {
    int first_level, level;
    bool level_is_known;
    float tables[DIFFICULTIES][PACES];
    float factors[DIFFICULTIES][PACES]; /* by which the last level's speeds were off; 0 if never measured */
    struct measure measures[PACES];     /* on this level */
};

/* The level whose row of the table the difficulty has. */
int speeds_table_level(const struct speeds *speeds, enum difficulty difficulty);

void speeds_enter_level(struct speeds *speeds, int level, bool level_is_known, const struct maze *maze);

/* An actor was seen to go so far in so many frames. */
void speeds_observe(struct speeds *speeds, struct belief *difficulty, int pace, int pixels, float frames);

float speeds_expected(const struct speeds *speeds, enum difficulty difficulty, int pace);

/* A speed is one of the arcade's patterns for as long as it could be. */
void speeds_apply(const struct speeds *speeds, enum difficulty difficulty, struct game_rules *rules);
