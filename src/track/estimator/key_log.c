#include "key_log.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "ledger.h"
#include "mspacbot/base/numbers.h"

enum { MAME_LAG_FRAMES = 2 };
static const float LEAST_SHARE = 0.01F, SURPRISE_PX = 0.4F, LEAST_LEARNING_RATE = 0.1F;

void key_log_init(struct key_log *log)
{
    *log = (struct key_log){.earlier_key = DIR_NONE};
    log->delay_shares[MAME_LAG_FRAMES - 1] = 0.2F;
    log->delay_shares[MAME_LAG_FRAMES] = 0.5F;
    log->delay_shares[MAME_LAG_FRAMES + 1] = 0.3F;
}

void key_log_add(struct key_log *log, int64_t frame, enum direction key)
{
    if (key == (log->count > 0 ? log->changes[log->count - 1].key : log->earlier_key))
        return;
    if (log->count == KEPT_KEY_CHANGES) {
        log->earlier_key = log->changes[0].key;
        memmove(log->changes, log->changes + 1, (size_t)--log->count * sizeof log->changes[0]);
    }
    log->changes[log->count++] = (struct key_change){frame, key, key_log_usual_delay(log), false};
}

enum direction key_log_at(const struct key_log *log, int64_t frame)
{
    for (int i = log->count - 1; i >= 0; i--)
        if (log->changes[i].frame + log->changes[i].delay < frame)
            return log->changes[i].key;
    return log->earlier_key;
}

int key_log_usual_delay(const struct key_log *log)
{
    int usual = 0;
    for (int delay = 1; delay < DELAYS; delay++)
        if (log->delay_shares[delay] > log->delay_shares[usual])
            usual = delay;
    return usual;
}

float key_log_late_share(const struct key_log *log)
{
    float share = 0;
    for (int delay = key_log_usual_delay(log) + 1; delay < DELAYS; delay++)
        share += log->delay_shares[delay];
    return share;
}

float key_log_surprise(const struct key_log *log, int delay)
{
    return -SURPRISE_PX * logf(log->delay_shares[delay] + LEAST_SHARE);
}

bool key_log_learn(struct key_log *log, const int errors[DELAYS])
{
    int least = INT_MAX;
    for (int delay = 0; delay < DELAYS; delay++)
        least = min_int(least, errors[delay]);
    float odds[DELAYS];
    float total = 0;
    int fitting = 0;
    for (int delay = 0; delay < DELAYS; delay++) {
        /* Where even the best delay fits badly, a few pixels more say little. */
        const float excess = (float)(errors[delay] - least) / (1 + 0.15F * (float)least);
        odds[delay] = (log->delay_shares[delay] + LEAST_SHARE) * expf(-excess);
        total += odds[delay];
        fitting += excess < 2;
    }
    const bool singled_out = fitting <= 3;
    const bool usual_refuted = errors[key_log_usual_delay(log)] > least + 4;
    if (!singled_out && !usual_refuted)
        return false;
    const float rate = fmaxf(1.0F / (float)(log->delays_measured + 2), LEAST_LEARNING_RATE);
    for (int delay = 0; delay < DELAYS; delay++)
        blend(&log->delay_shares[delay], odds[delay] / total, rate);
    log->delays_measured += singled_out;
    return singled_out;
}
