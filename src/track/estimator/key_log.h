/* The keys that were sent, when each took effect, and from that the lag. */
#pragma once

#include "mspacbot/board/estimate.h"

enum { KEPT_KEY_CHANGES = 16, DELAYS = MAX_LAG_FRAMES + 1 };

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
    int delays_measured;
};

void key_log_init(struct key_log *log);
void key_log_add(struct key_log *log, int64_t frame, enum direction key);

/* The key of the step that makes `frame`. */
enum direction key_log_at(const struct key_log *log, int64_t frame);

int key_log_usual_delay(const struct key_log *log);
float key_log_late_share(const struct key_log *log);
/* How unlikely the delay is, on the scale of pixels of error. */
float key_log_surprise(const struct key_log *log, int delay);

/* Learns from the pixels of error that each delay of one change would give. Returns whether they single
 * out a delay. */
bool key_log_learn(struct key_log *log, const int errors[DELAYS]);
