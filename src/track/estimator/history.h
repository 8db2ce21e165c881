/* The last second of looks, over which her motion is played again to test an explanation. */
#pragma once

#include "mspacbot/game/game.h"
#include "mspacbot/vision/sighting.h"

enum { KEPT_LOOKS = 64 };

struct look {
    int64_t frame;
    struct game game; /* as estimated then */
    struct seen_actor player;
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

static inline void history_add(struct history *history, int64_t frame, const struct game *game,
                               const struct seen_actor *player)
{
    if (history->count > 0 && history_at(history, history->count - 1)->frame == frame)
        history->count--;
    if (history->count == KEPT_LOOKS) {
        history->first = (history->first + 1) % KEPT_LOOKS;
        history->count--;
    }
    *history_at(history, history->count++) = (struct look){frame, *game, *player};
}

/* The oldest look that is no earlier than `frame`. */
static inline int history_since(struct history *history, int64_t frame)
{
    int index = history->count - 1;
    while (index > 0 && history_at(history, index - 1)->frame >= frame)
        index--;
    return index;
}
