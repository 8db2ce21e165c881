/* A playback in which any frame can be reached. The bot cannot run backwards, so its latest moments are
 * kept, and for an earlier one it starts again. Failures are logged. */
#pragma once

#include "mspacbot/run/playback.h"
#include "rewind.h"

enum { MAX_TIMELINE_DEATHS = 4096 };

struct timeline {
    const struct playback_options *options; /* not owned */
    size_t max_bytes;
    struct playback *playback;
    struct rewind *rewind;
    bool at_end;
    /* A recording tells the rest beforehand. For a video they are guesses, which improve as the bot goes on.
     */
    bool was_surveyed;
    int frame_count;
    int64_t length_us;
    int death_count;
    int deaths[MAX_TIMELINE_DEATHS];
};

/* It then holds frame 0. Close it either way. */
bool timeline_open(struct timeline *timeline, const struct playback_options *options, size_t max_bytes);
void timeline_close(struct timeline *timeline);

/* Whether `rewind` has the frame. */
bool timeline_holds(const struct timeline *timeline, int frame);
/* Whether timeline_work() would bring the frame nearer, or prepare those after it. */
bool timeline_has_work(const struct timeline *timeline, int frame);
/* Runs the bot over one frame. */
bool timeline_work(struct timeline *timeline, int frame);
