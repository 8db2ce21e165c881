/* Hosts a cabinet that a person or the bot plays in real time, in our window or in MAME's. It prints each
 * game's result, and acts out dropped frames and a changing lag. */
#pragma once

#include "mspacbot/cabinet/cabinet.h"

enum { LONGEST_EXTRA_LAG_FRAMES = 3 };

struct host {
    struct cabinet *cabinet;
    bool as_json;
    bool owes_result;
    struct rng rng;
    int spike_us; /* that is left */
    enum direction spiked_stick;
    int lag_frames;
    enum direction sticks[LONGEST_EXTRA_LAG_FRAMES + 1]; /* the newest first */
};

/* From now on SIGINT, SIGTERM and SIGHUP interrupt system calls and set host_must_end(). */
void host_init(struct host *host, const struct cabinet_options *options, bool as_json);
/* Prints the result of a game that is still under way. */
void host_destroy(struct host *host);

bool host_must_end(void);

/* One frame. Returns its picture, or nullptr if it is dropped. */
const struct video *host_step(struct host *host, struct cabinet_inputs inputs);
