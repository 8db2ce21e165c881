#include "frame_clock.h"

#include <math.h>

#include "belief.h"
#include "mspacbot/base/arcade.h"

static const double SHORTEST_FRAME = 0.55, LONGEST_GAP_FRAMES = 6.5;
/* Until it has settled, a gap that lies between two counts has the lower: few games outrun the arcade. */
static const double SETTLING_FRAMES = 40, SETTLING_BIAS = 0.25;
static const double PRIOR_FRAMES = 6, MEMORY_FRAMES = 900, LOCK_GAIN = 0.15, LOST_LOCK_FRAMES = 2.5;

void frame_clock_init(struct frame_clock *clock, int64_t time_us)
{
    *clock = (struct frame_clock){.time_us = (double)time_us,
                                  .last_picture_us = time_us,
                                  .measured_until_us = time_us,
                                  .measured_us = PRIOR_FRAMES * FRAME_US,
                                  .measured_frames = PRIOR_FRAMES,
                                  .frames_per_look = 1};
}

double frame_clock_period_us(const struct frame_clock *clock)
{
    return fmin(fmax(clock->measured_us / clock->measured_frames, FRAME_US / 3.0), FRAME_US * 4.0);
}

double frame_clock_due(const struct frame_clock *clock, int64_t time_us)
{
    return ((double)time_us - clock->time_us) / frame_clock_period_us(clock);
}

/* Pictures are whole frames apart. So a game of 25 frames a second is taken for one of 50, and one of 120 for
 * one of 60, and speeds stay near the arcade's. */
static void measure(struct frame_clock *clock, int64_t time_us)
{
    const double gap_us = (double)(time_us - clock->measured_until_us);
    const double frames = gap_us / frame_clock_period_us(clock);
    if (frames < SHORTEST_FRAME)
        return;
    clock->measured_until_us = time_us;
    if (frames > LONGEST_GAP_FRAMES)
        return;
    const bool is_settling = clock->measured_frames < SETTLING_FRAMES && frames > 2;
    const double whole = round(frames - (is_settling ? SETTLING_BIAS : 0));
    const double kept = 1 - whole / MEMORY_FRAMES;
    clock->measured_us = kept * clock->measured_us + gap_us;
    clock->measured_frames = kept * clock->measured_frames + whole;
}

static void advance(struct frame_clock *clock, int64_t time_us, int64_t frames)
{
    measure(clock, time_us);
    const double period_us = frame_clock_period_us(clock);
    const double late_frames = frame_clock_due(clock, time_us) - (double)frames;
    const double gain = fabs(late_frames) > LOST_LOCK_FRAMES ? 1 : LOCK_GAIN;
    clock->time_us += ((double)frames + gain * late_frames) * period_us;
    clock->frame += frames;
    blend(&clock->frames_per_look, fminf((float)((double)(time_us - clock->last_picture_us) / period_us), 12),
          0.03F);
    clock->last_picture_us = time_us;
}

void frame_clock_count(struct frame_clock *clock, int64_t time_us, int frames)
{
    advance(clock, time_us, frames);
}

void frame_clock_coast(struct frame_clock *clock, int64_t time_us)
{
    advance(clock, time_us, llround(fmax(frame_clock_due(clock, time_us), 0)));
}
