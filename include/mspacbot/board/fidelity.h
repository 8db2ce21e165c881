/* How often each of our rules predicted the game that was watched, and what had to be changed to fit it. */
#pragma once

#include "mspacbot/game/rules.h"

enum model_rule {
    MODEL_HER_MOTION,
    MODEL_GHOST_MOTION,
    MODEL_BLINKY_TURNS, /* the others follow by enum ghost_name */
    MODEL_PINKY_TURNS,
    MODEL_INKY_TURNS,
    MODEL_SUE_TURNS,
    MODEL_IRISES,
    MODEL_REVERSALS,
    MODEL_HOUSE,
    MODEL_BLUE_TIME,
    MODEL_FRUIT_ROUTES,
    MODEL_READY_PAUSE,
    MODEL_KEY_LAG,
    MODEL_OPENING, /* Blinky's first moves in a life, which only the arcade's speed patterns foresee */
    MODEL_RULES,
};

enum { FIRST_MISSES = 3 };

struct rule_tally {
    int checks, misses;
    int first_miss_ms[FIRST_MISSES]; /* from the first picture */
};

struct fidelity {
    struct rule_tally tallies[MODEL_RULES];
    struct game_variant fitted; /* its speeds are measured ones, also where they were too near to be used */
    bool speeds_are_fixed;      /* from level to level */
    int odd_reversals;          /* that no rule explains */
    bool irises_show_heading;
    bool keys_known;
    int least_lag_frames, most_lag_frames; /* that the lag has settled at */
    int frames, frames_skipped;            /* while pictures came frame by frame */
};
