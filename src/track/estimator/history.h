/* The last second of looks, over which her motion is played again to test an explanation. */
#pragma once

#include <stddef.h>

#include "drawing.h"
#include "key_log.h"

enum { KEPT_LOOKS = 64 };

struct look {
    int64_t frame;
    struct game game; /* as estimated then */
    struct seen_actor player;
    struct seen_actor blinky;
};

struct history {
    int first, count;
    struct look looks[KEPT_LOOKS]; /* a ring */
};

/* 0 is the oldest. */
static inline struct look *history_at(struct history *history, int index)
{
    return &history->looks[(history->first + index) % KEPT_LOOKS];
}

void history_add(struct history *history, int64_t frame, const struct game *game, const struct cast *cast);

/* The newest look that is no later than `frame`, or -1. */
int history_find(struct history *history, int64_t frame);

struct rerun {
    int from; /* the look to start at */
    const struct game_rules *rules;
    const struct key_log *keys;
    const struct player *start; /* in place of that look's; may be NULL */
    bool keep;                  /* writes her new places into the looks */
};

/* Plays her alone up to the newest look. Returns her errors, summed. */
int history_rerun(struct history *history, const struct rerun *rerun);

/* Draws that always give 0, for guesses that the pictures will correct. */
extern const struct game_chance FIRST_CHOICE;
