/* Plays another program's game in lockstep: raw frames on standard input, a line for each on standard output.
 */
#pragma once

#include "mspacbot/bot/bot.h"
#include "mspacbot/media/recorder.h"

enum pixel_format { PIXELS_RGB24, PIXELS_BGRA };

struct frame_layout {
    int width, height;
    enum pixel_format format;
};

struct pipe_options {
    struct frame_layout layout;
    double frames_per_second;

    struct bot_options bot;
    int period_ms; /* 0 looks at every frame */
    struct recorder_options recording;
    bool fidelity, timings;
};

/* Prints the results once the input ends. Returns false after a failure, which it has logged. */
bool pipe_play(const struct pipe_options *options);
