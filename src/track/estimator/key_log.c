#include "key_log.h"

#include <math.h>
#include <string.h>

enum { MAME_LAG_FRAMES = 2 };
static const float LEAST_SHARE = 0.004F, LEAST_LEARNING_RATE = 0.06F, FIRST_FALL = 0.6F;

static void weigh_delays(struct key_log *log)
{
    const float *shares = log->delay_shares;
    for (int delay = 0; delay < DELAYS; delay++)
        log->usual_delay = shares[delay] > shares[log->usual_delay] ? delay : log->usual_delay;
    for (int delay = 0; delay < DELAYS; delay++) {
        /* The lag may have moved by a frame. */
        const float beside =
            (delay > 0 ? shares[delay - 1] : 0) + (delay + 1 < DELAYS ? shares[delay + 1] : 0);
        log->surprises[delay] =
            logf(shares[log->usual_delay]
                 / fminf(shares[delay] + beside / 30 + LEAST_SHARE, shares[log->usual_delay]));
    }
}

void key_log_init(struct key_log *log)
{
    *log = (struct key_log){.earlier_key = DIR_NONE};
    for (int delay = 0; delay < DELAYS; delay++)
        log->delay_shares[delay] = 0.3F * powf(FIRST_FALL, (float)abs(delay - MAME_LAG_FRAMES));
    weigh_delays(log);
}

void key_log_add(struct key_log *log, int64_t frame, enum direction key)
{
    if (key == key_log_after(log, log->count))
        return;
    if (log->count == KEPT_KEY_CHANGES) {
        log->earlier_key = log->changes[0].key;
        memmove(log->changes, log->changes + 1, (size_t)--log->count * sizeof log->changes[0]);
    }
    log->changes[log->count++] = (struct key_change){frame, key, log->usual_delay, false};
}

int key_log_landed(const struct key_log *log, int64_t frame)
{
    int landed = log->count;
    while (landed > 0 && log->changes[landed - 1].frame + log->changes[landed - 1].delay >= frame)
        landed--;
    return landed;
}

float key_log_late_share(const struct key_log *log)
{
    float share = 0;
    for (int delay = log->usual_delay + 1; delay < DELAYS; delay++)
        share += log->delay_shares[delay];
    return share;
}

void key_log_learn(struct key_log *log, int delay)
{
    const float rate = fmaxf(1.0F / (float)(log->delays_measured++ + 2), LEAST_LEARNING_RATE);
    for (int other = 0; other < DELAYS; other++)
        blend(&log->delay_shares[other], (float)(other == delay), rate);
    weigh_delays(log);
}
