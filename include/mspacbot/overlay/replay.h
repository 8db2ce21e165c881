/* The overlay of a replay, with transport controls. It runs on the caller's thread. */
#pragma once

#include "mspacbot/board/moment.h"

/* Where the replay stands. Frames count from 0. */
struct transport {
    int frame, frame_count;
    int64_t time_us;   /* since the first frame */
    int64_t length_us; /* from the first frame to the last; 0 if unknown */
    bool paused;
    int speed_percent;
    const int *deaths; /* their frames, in order */
    int death_count;
};

enum transport_action {
    TRANSPORT_NOTHING,
    TRANSPORT_QUIT,
    TRANSPORT_PLAY,
    TRANSPORT_PAUSE,
    TRANSPORT_STEP,  /* pause, and go to the frame `value` */
    TRANSPORT_SEEK,  /* go to the frame `value`, playing or paused as before */
    TRANSPORT_SPEED, /* play at `value` percent */
};

struct transport_command {
    enum transport_action action;
    int value; /* a frame is always within 0 to frame_count - 1 */
};

struct replay_overlay;

/* nullptr on failure. `name` goes into the window's title. */
struct replay_overlay *replay_overlay_open(const char *name);
void replay_overlay_close(struct replay_overlay *overlay);

/* Copies both; the next wait draws them. A nullptr moment keeps the last one. */
void replay_overlay_show(struct replay_overlay *overlay, const struct moment *moment,
                         const struct transport *transport);

/* Serves the window until the user gives a command or clock_now_us() reaches `until_us`, which may have
 * passed. It draws at most 60 times a second, so it is cheap to call after every frame. */
struct transport_command replay_overlay_wait(struct replay_overlay *overlay, int64_t until_us);
