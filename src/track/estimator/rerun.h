/* Plays her alone through the last looks again, and finds the cheapest story that fits them: which keys were
 * late, where she slipped a pixel, and where she was in her speed pattern. Costs are logs of odds. */
#pragma once

#include "history.h"
#include "key_log.h"

enum { MAX_RERUN_FRAMES = 60 };

struct rerun {
    struct history *history;
    int from; /* the look to start at */
    const struct game_rules *rules;
    struct key_log *keys;
    float exactness;  /* from 0 to 1: how far pictures and model have agreed to the pixel */
    bool tries_clock; /* her place in her speed pattern is in doubt too */
};

struct story {
    float cost;
    uint16_t clock_shift;
    uint64_t gains, losses;             /* a bit for each frame in which she slipped */
    uint8_t landings[KEPT_KEY_CHANGES]; /* the frame, from 1, of each key that took effect; else 0 */
};

struct story rerun_find_story(const struct rerun *rerun);

/* Writes it into the looks and the key log. */
void rerun_adopt(const struct rerun *rerun, const struct story *story);

/* Draws that always give 0, for guesses that the pictures will correct. */
extern const struct game_chance FIRST_CHOICE;
