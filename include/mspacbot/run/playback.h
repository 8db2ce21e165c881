/* The bot, run over the frames of a file. Failures are logged. */
#pragma once

#include "mspacbot/bot/bot.h"
#include "mspacbot/media/recording.h"

struct playback_options {
    const char *path;       /* a recording, any other video, or a folder of pictures */
    struct bot_options bot; /* its settings must outlive the playback */
    int64_t period_us;      /* between frames in place of a video's own times, or 0 */
    int64_t to_us;          /* it ends before this time; 0 for the file's end */
};

/* The pointers hold until the next frame. */
struct playback_frame {
    const char *file;
    int64_t index;
    int64_t time_us;                      /* since the first frame */
    const struct recorded_step *recorded; /* nullptr unless the file is a recording */
    struct bot_output output;
};

struct playback;

/* nullptr on failure. */
struct playback *playback_open(const struct playback_options *options);
void playback_close(struct playback *playback);

enum read_status playback_next(struct playback *playback, struct playback_frame *frame);

struct game_result playback_result(const struct playback *playback);
