/* The game's frame clock, locked to the times of the pictures. */
#pragma once

#include <stdint.h>

struct frame_clock {
    int64_t frame;
    double time_us; /* when `frame` should have been seen */
    int64_t last_picture_us;
    int64_t measured_until_us;
    double measured_us, measured_frames; /* fading sums */
    float frames_per_look;
};

void frame_clock_init(struct frame_clock *clock, int64_t time_us);
double frame_clock_period_us(const struct frame_clock *clock);

/* How many frames should have passed by then. */
double frame_clock_due(const struct frame_clock *clock, int64_t time_us);

/* For a picture after which `frames` have passed. */
void frame_clock_count(struct frame_clock *clock, int64_t time_us, int frames);
/* For one in which nothing moved. */
void frame_clock_coast(struct frame_clock *clock, int64_t time_us);
