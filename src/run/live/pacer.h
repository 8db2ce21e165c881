/* When to look at the window next, and how much thought there is time for. It reads no clock. */
#pragma once

#include "mspacbot/x11/capture.h"

struct pacer {
    int64_t period_us; /* 0 looks at every frame */
    int64_t tick_us;   /* the timer's next */
    int64_t looked_us; /* the time of the last picture */
    int work_percent;
    int64_t late_us; /* that keys have lately lost beyond a frame or two; it fades */
};

void pacer_init(struct pacer *pacer, int period_ms, int64_t now_us);

int64_t pacer_due_us(const struct pacer *pacer, const struct x11_paint *paint);

/* After each look, which began at `start_us` with a picture of `picture_us`. */
void pacer_note_look(struct pacer *pacer, int64_t picture_us, int64_t start_us);
/* What a look took in all, and the agent's part of that. */
void pacer_note_cost(struct pacer *pacer, int64_t total_us, int64_t thought_us);
/* From the picture's appearing to its key being sent. */
void pacer_note_delay(struct pacer *pacer, int64_t delay_us);

/* Whether keys have been late for long enough to cost her a life. */
bool pacer_is_behind(const struct pacer *pacer);
