/* The keys that were sent, when each took effect, and from that the lag. */
#pragma once

#include "belief.h"
#include "mspacbot/board/estimate.h"

enum { KEPT_KEY_CHANGES = 32, DELAYS = MAX_LAG_FRAMES + 1 };

struct key_change {
    int64_t frame; /* of the picture that it answered */
    enum direction key;
    int delay; /* steps after that picture which still had the old key */
    bool settled;
};

struct key_log {
    enum direction earlier_key;
    int count;
    struct key_change changes[KEPT_KEY_CHANGES]; /* oldest first */
    float delay_shares[DELAYS];
    int usual_delay;
    float surprises[DELAYS]; /* the log of how much likelier the usual delay is */
    int delays_measured;
};

void key_log_init(struct key_log *log);
void key_log_add(struct key_log *log, int64_t frame, enum direction key);

/* How many of the changes have taken effect in the step that makes `frame`. */
int key_log_landed(const struct key_log *log, int64_t frame);

/* The key once so many have. */
static inline enum direction key_log_after(const struct key_log *log, int landed)
{
    return landed > 0 ? log->changes[landed - 1].key : log->earlier_key;
}

static inline enum direction key_log_at(const struct key_log *log, int64_t frame)
{
    return key_log_after(log, key_log_landed(log, frame));
}

float key_log_late_share(const struct key_log *log);

/* A change was seen to take this long. */
void key_log_learn(struct key_log *log, int delay);
