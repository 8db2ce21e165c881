#include "pacer.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/rules.h"

enum {
    SILENCE_US = 100000, /* after which a window is taken to give no events */
    SETTLE_US = 1500,    /* for the rest of a frame that is painted in parts */
    SHORTEST_FRAME_US = FRAME_US / 2,
    BUSY_PERCENT = 70,      /* of the time between looks */
    BLAMELESS_PERCENT = 20, /* to think less than this would not make up for a slow X server */
    LEAST_WORK_PERCENT = 10,
    HARMLESS_DELAY_US = 2 * FRAME_US,
    BEHIND_US = 400000,
    FADING_LOOKS = 200,
};

static int64_t earlier(int64_t a_us, int64_t b_us)
{
    return a_us < b_us ? a_us : b_us;
}

static int64_t later(int64_t a_us, int64_t b_us)
{
    return a_us > b_us ? a_us : b_us;
}

static int64_t interval_us(const struct pacer *pacer)
{
    return pacer->period_us > 0 ? pacer->period_us : FRAME_US;
}

void pacer_init(struct pacer *pacer, int period_ms, int64_t now_us)
{
    *pacer = (struct pacer){.period_us = (int64_t)period_ms * 1000,
                            .tick_us = now_us,
                            .looked_us = now_us - FRAME_US,
                            .work_percent = 100};
}

int64_t pacer_due_us(const struct pacer *pacer, const struct x11_paint *paint)
{
    const int64_t settled_us = paint->last_us + (paint->is_complete ? 0 : SETTLE_US);
    if (pacer->period_us > 0)
        return earlier(later(pacer->tick_us, settled_us), pacer->tick_us + SETTLE_US);
    const int64_t timer_us = later(pacer->tick_us, paint->last_us + SILENCE_US);
    if (!paint->is_new)
        return timer_us;
    /* Neither a window that never stops painting nor a very fast screen may set the pace. */
    return later(earlier(settled_us, pacer->looked_us + SILENCE_US), pacer->looked_us + SHORTEST_FRAME_US);
}

void pacer_note_look(struct pacer *pacer, int64_t picture_us, int64_t start_us)
{
    const int64_t interval = interval_us(pacer);
    pacer->looked_us = picture_us;
    /* Ticks that were missed are skipped, and the rest keep their places. */
    if (start_us >= pacer->tick_us)
        pacer->tick_us += ((start_us - pacer->tick_us) / interval + 1) * interval;
}

void pacer_note_cost(struct pacer *pacer, int64_t total_us, int64_t thought_us)
{
    const int64_t interval = interval_us(pacer);
    const bool overran =
        total_us * 100 > interval * BUSY_PERCENT && thought_us * 100 > interval * BLAMELESS_PERCENT;
    pacer->work_percent =
        clamp_int(overran ? pacer->work_percent * 7 / 8 : pacer->work_percent + 1, LEAST_WORK_PERCENT, 100);
}

/* One long hitch, as when a window is moved, is not enough. */
void pacer_note_delay(struct pacer *pacer, int64_t delay_us)
{
    pacer->late_us +=
        earlier(later(delay_us - HARMLESS_DELAY_US, 0), BEHIND_US / 4) - pacer->late_us / FADING_LOOKS;
}

bool pacer_is_behind(const struct pacer *pacer)
{
    return pacer->late_us > BEHIND_US;
}
