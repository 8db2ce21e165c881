/* What `replay` prints of its frames, and whether they agree with the recording. */
#pragma once

#include "mspacbot/run/playback.h"

static inline double seconds_of(int64_t time_us)
{
    return (double)time_us / 1e6;
}

void print_frame_json(const struct playback_frame *frame);

/* Starts zeroed. */
struct last_change {
    char text[256];
};

/* Prints a line when the key, the status or the agent's reason differs from the last line's. */
void print_frame_change(struct last_change *last, const struct playback_frame *frame);

/* Logs why the frame's decision is not known to be the recorded one. */
bool check_frame(const struct playback_frame *frame);
