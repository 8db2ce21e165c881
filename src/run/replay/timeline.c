#include "timeline.h"

#include <limits.h>

#include "mspacbot/base/numbers.h"

static void add_death(struct timeline *timeline, int frame)
{
    bool is_new = timeline->death_count == 0 || frame > timeline->deaths[timeline->death_count - 1];
    if (is_new && timeline->death_count < MAX_TIMELINE_DEATHS)
        timeline->deaths[timeline->death_count++] = frame;
}

static void survey_recording(struct timeline *timeline)
{
    const struct playback_options *options = timeline->options;
    struct recording *recording = recording_open(options->path);
    struct recorded_step step;
    int64_t start_us = 0;
    int frame = 0;
    for (; recording && frame < INT_MAX && recording_read(recording, &step, nullptr) == READ_FRAME; frame++) {
        if (frame == 0)
            start_us = step.time_us;
        if (options->to_us > 0 && step.time_us - start_us >= options->to_us)
            break;
        timeline->length_us = step.time_us - start_us;
        if (step.died)
            add_death(timeline, frame);
    }
    recording_close(recording);
    timeline->frame_count = max_int(frame, 1);
}

static bool restart(struct timeline *timeline)
{
    timeline_close(timeline);
    timeline->at_end = false;
    timeline->rewind = rewind_create(timeline->max_bytes);
    timeline->playback = playback_open(timeline->options);
    return timeline->playback != nullptr;
}

bool timeline_open(struct timeline *timeline, const struct playback_options *options, size_t max_bytes)
{
    *timeline = (struct timeline){.options = options, .max_bytes = max_bytes};
    timeline->was_surveyed = is_recording(options->path);
    if (!restart(timeline) || !timeline_work(timeline, 0))
        return false;
    if (timeline->was_surveyed) {
        survey_recording(timeline);
    } else {
        int64_t count = video_count_frames(options->path);
        timeline->frame_count = count < 1 ? 1 : count < INT_MAX ? (int)count : INT_MAX;
    }
    return true;
}

void timeline_close(struct timeline *timeline)
{
    playback_close(timeline->playback);
    rewind_destroy(timeline->rewind);
}

bool timeline_holds(const struct timeline *timeline, int frame)
{
    return frame >= rewind_first(timeline->rewind) && frame < rewind_end(timeline->rewind);
}

bool timeline_has_work(const struct timeline *timeline, int frame)
{
    return frame < rewind_first(timeline->rewind)
           || (!timeline->at_end && rewind_has_room_after(timeline->rewind, frame));
}

bool timeline_work(struct timeline *timeline, int frame)
{
    if (frame < rewind_first(timeline->rewind) && !restart(timeline))
        return false;
    struct playback_frame next;
    enum read_status status = playback_next(timeline->playback, &next);
    if (status == READ_FRAME) {
        if (next.output.moment.died && !timeline->was_surveyed)
            add_death(timeline, rewind_end(timeline->rewind));
        rewind_add(timeline->rewind, &next.output.moment, next.time_us);
        if (!timeline->was_surveyed && next.index > 0)
            timeline->length_us = next.time_us / next.index * (timeline->frame_count - 1);
    }
    int end = rewind_end(timeline->rewind);
    timeline->at_end = status != READ_FRAME || end == INT_MAX;
    timeline->frame_count = timeline->at_end ? end : max_int(timeline->frame_count, end);
    return status != READ_FAILED;
}
