#include "mspacbot/run/replay.h"

#include "mspacbot/base/clock.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/overlay/replay.h"
#include "timeline.h"

enum {
    REWIND_BYTES = 96 << 20,
    IDLE_US = 100000,
    LONGEST_CATCH_UP_US = 200000, /* a bot that is slower than the speed asked for sets the pace */
};

struct viewer {
    struct timeline timeline;
    struct replay_overlay *overlay;
    struct transport transport; /* as shown */
    int wanted;                 /* the frame to show */
    int64_t from_us;            /* frames before this are passed over at the start */
    int64_t shown_at_us;        /* on the clock, when the frame shown was due */
};

static void show(struct viewer *viewer, int frame)
{
    struct timeline *timeline = &viewer->timeline;
    struct transport *transport = &viewer->transport;
    transport->frame = frame;
    transport->time_us = rewind_time_us(timeline->rewind, frame);
    transport->frame_count = timeline->frame_count;
    transport->length_us = timeline->length_us;
    transport->deaths = timeline->deaths;
    transport->death_count = timeline->death_count;
    replay_overlay_show(viewer->overlay, rewind_moment(timeline->rewind, frame), transport);
}

static bool is_at_last_frame(const struct viewer *viewer)
{
    return viewer->timeline.at_end && viewer->wanted == viewer->timeline.frame_count - 1;
}

/* On the way to a far frame, the user sees how far the bot has come. */
static void show_nearest(struct viewer *viewer, bool even_if_unchanged)
{
    const struct timeline *timeline = &viewer->timeline;
    const struct transport *shown = &viewer->transport;
    int frame = min_int(viewer->wanted, rewind_end(timeline->rewind) - 1);
    bool changed = frame != shown->frame || timeline->frame_count != shown->frame_count
                   || timeline->death_count != shown->death_count;
    if ((changed || even_if_unchanged) && timeline_holds(timeline, frame))
        show(viewer, frame);
}

/* Moves on if the next frame is due. Returns the time until which there is nothing to show. */
static int64_t play_on(struct viewer *viewer)
{
    const struct timeline *timeline = &viewer->timeline;
    int64_t now_us = clock_now_us();
    if (!timeline_holds(timeline, viewer->wanted) || viewer->transport.paused)
        viewer->shown_at_us = now_us;
    if (!timeline_holds(timeline, viewer->wanted) || viewer->transport.paused
        || !timeline_holds(timeline, viewer->wanted + 1))
        return now_us + IDLE_US;
    int64_t time_us = rewind_time_us(timeline->rewind, viewer->wanted);
    int64_t gap_us = rewind_time_us(timeline->rewind, viewer->wanted + 1) - time_us;
    int64_t due_us = time_us < viewer->from_us
                         ? now_us
                         : viewer->shown_at_us + gap_us * 100 / viewer->transport.speed_percent;
    if (due_us > now_us)
        return due_us < now_us + IDLE_US ? due_us : now_us + IDLE_US;
    viewer->wanted++;
    viewer->shown_at_us = now_us - due_us > LONGEST_CATCH_UP_US ? now_us : due_us;
    return now_us;
}

static void obey(struct viewer *viewer, struct transport_command command)
{
    struct transport *transport = &viewer->transport;
    if (command.action == TRANSPORT_PLAY && is_at_last_frame(viewer))
        viewer->wanted = 0;
    else if (command.action == TRANSPORT_PAUSE)
        viewer->wanted = transport->frame;
    else if (command.action == TRANSPORT_STEP || command.action == TRANSPORT_SEEK)
        viewer->wanted = command.value;
    else if (command.action == TRANSPORT_SPEED)
        transport->speed_percent = command.value;
    if (command.action != TRANSPORT_SEEK && command.action != TRANSPORT_SPEED)
        transport->paused = command.action != TRANSPORT_PLAY;
    viewer->from_us = 0;
    viewer->shown_at_us = clock_now_us();
}

static bool serve(struct viewer *viewer)
{
    struct timeline *timeline = &viewer->timeline;
    struct transport_command command = {TRANSPORT_NOTHING, 0};
    viewer->shown_at_us = clock_now_us();
    while (command.action != TRANSPORT_QUIT && !stop_requested()) {
        if (command.action != TRANSPORT_NOTHING)
            obey(viewer, command);
        bool works = timeline_has_work(timeline, viewer->wanted);
        if (works && !timeline_work(timeline, viewer->wanted))
            return false;
        viewer->wanted = min_int(viewer->wanted, timeline->frame_count - 1);
        int64_t until_us = play_on(viewer);
        bool stops = is_at_last_frame(viewer) && !viewer->transport.paused;
        viewer->transport.paused |= stops;
        show_nearest(viewer, stops || command.action != TRANSPORT_NOTHING);
        command = replay_overlay_wait(viewer->overlay, works ? 0 : until_us);
    }
    return true;
}

bool replay_view(const struct replay_options *options)
{
    struct viewer viewer = {.transport.speed_percent = 100, .from_us = options->from_us};
    if (timeline_open(&viewer.timeline, &options->playback, REWIND_BYTES))
        viewer.overlay = replay_overlay_open(options->playback.path);
    bool succeeded = viewer.overlay && serve(&viewer);
    if (viewer.overlay)
        replay_overlay_close(viewer.overlay);
    timeline_close(&viewer.timeline);
    return succeeded;
}
