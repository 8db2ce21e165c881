/* The way between game and bot, as live play has it: looks come on a timer, frames go unseen, times wobble,
 * and keys arrive late. Frames count the cabinet's steps, from 1. */
#pragma once

#include "mspacbot/base/rng.h"
#include "mspacbot/maze/tile.h"

enum { LINK_SLOTS = 32, UNSEEN_PERCENT = 1, WOBBLE_US = 2000 };

struct link_options {
    int frame_us;
    int period_us; /* 0 looks at every frame */
    int dropped_percent;
    int lag_frames;
    int jitter_percent;
    bool changing_lag, lag_spikes;
};

struct link {
    struct link_options options;
    struct rng look_rng, key_rng, lag_rng;
    int64_t start_us, next_look_us, last_time_us;
    int lag_frames;
    int64_t lag_change_frame;
    enum direction key_sent;
    int64_t arrival_frame;    /* of that key */
    uint8_t keys[LINK_SLOTS]; /* enum direction, for this frame and the coming ones */
};

void link_init(struct link *link, const struct link_options *options, uint64_t seed);

/* Call for every frame, in this order. The stick that the step reads: */
enum direction link_stick(struct link *link, int64_t frame);
/* Whether the bot looks at the picture after the step, and the time that it is told: */
bool link_looks(struct link *link, int64_t frame, int64_t *time_us);
/* And if it does, its answer: */
void link_send(struct link *link, int64_t frame, enum direction key);
