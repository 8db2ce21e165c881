/* A cabinet that a person or the bot plays in real time, in our window or in MAME's. It prints each game's
 * result, and acts out dropped frames and a changing lag. */
#pragma once

#include "mspacbot/cabinet/cabinet.h"

enum { LONGEST_EXTRA_LAG_FRAMES = 3 };

struct session {
    struct cabinet *cabinet;
    bool as_json;
    bool owes_result;
    struct rng rng;
    int lag_frames;
    enum direction sticks[LONGEST_EXTRA_LAG_FRAMES + 1]; /* the newest first */
};

/* From now on SIGINT, SIGTERM and SIGHUP interrupt system calls and set session_must_end(). */
void session_init(struct session *session, const struct cabinet_options *options, bool as_json);
/* Prints the result of a game that is still under way. */
void session_destroy(struct session *session);

bool session_must_end(void);

/* One frame. Returns its picture, or NULL if it is dropped. */
const struct video *session_step(struct session *session, struct cabinet_inputs inputs);
