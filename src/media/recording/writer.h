/* Encodes each screen once, for the whole recording and for the clips of deaths. */
#pragma once

#include <stdatomic.h>

#include "deaths.h"
#include "mspacbot/media/recorder.h"

struct writer {
    struct recording_setup setup; /* owns its texts */
    struct encoder encoder;
    struct reel reel;
    struct death_clips clips;
    bool writes_file, saves_deaths;
    bool failed;
    atomic_bool is_cut_short; /* any thread may set it */
    int64_t start_us;
    int64_t last_ms, key_frame_ms, flushed_ms;
};

/* Logs a failure. Close it either way. */
bool writer_open(struct writer *writer, const struct recorder_options *options);
/* False if anything failed since it was opened. */
bool writer_close(struct writer *writer);

void writer_add(struct writer *writer, const struct screen *screen, const struct recorded_step *step);
void writer_flush(struct writer *writer);
