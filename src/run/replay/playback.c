#include "mspacbot/run/playback.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"

struct playback {
    struct playback_options options;
    struct recording *recording; /* one of these two */
    struct video_reader *video;
    struct bot *bot;
    struct recorded_step step;
    struct video_frame video_frame;
    int64_t frames_read, start_us;
};

struct playback *playback_open(const struct playback_options *options)
{
    struct playback *playback = memory_zeroed(1, sizeof(*playback));
    playback->options = *options;
    if (is_recording(options->path))
        playback->recording = recording_open(options->path);
    else
        playback->video = video_open(options->path);
    if (!playback->recording && !playback->video) {
        free(playback);
        return nullptr;
    }
    if (playback->video)
        video_set_period(playback->video, options->period_us);
    playback->bot = bot_create(&options->bot);
    return playback;
}

void playback_close(struct playback *playback)
{
    if (!playback)
        return;
    bot_destroy(playback->bot);
    recording_close(playback->recording);
    video_close(playback->video);
    free(playback);
}

static enum read_status read_recording(struct playback *playback, struct bot_input *input)
{
    const struct screen *screen = nullptr;
    enum read_status status = recording_read(playback->recording, &playback->step, &screen);
    const struct recorded_step *step = &playback->step;
    *input = (struct bot_input){.screen = screen,
                                .time_us = step->time_us,
                                .key_down = step->key_down,
                                .limits = step->limits,
                                .work_percent = step->work_percent};
    return status;
}

/* Nobody knows which keys were down. */
static enum read_status read_video(struct playback *playback, struct bot_input *input)
{
    enum read_status status = video_read(playback->video, &playback->video_frame);
    const struct video_frame *frame = &playback->video_frame;
    *input = (struct bot_input){
        .picture = &frame->picture, .time_us = frame->time_us, .key_down = DIR_NONE, .work_percent = 100};
    return status;
}

enum read_status playback_next(struct playback *playback, struct playback_frame *frame)
{
    struct bot_input input;
    enum read_status status =
        playback->recording ? read_recording(playback, &input) : read_video(playback, &input);
    if (status != READ_FRAME)
        return status;
    if (playback->frames_read == 0)
        playback->start_us = input.time_us;
    int64_t time_us = input.time_us - playback->start_us;
    if (playback->options.to_us > 0 && time_us >= playback->options.to_us)
        return READ_END;

    frame->file = playback->recording ? playback->options.path : playback->video_frame.file;
    frame->index = playback->frames_read++;
    frame->time_us = time_us;
    frame->recorded = playback->recording ? &playback->step : nullptr;
    bot_step(playback->bot, &input, &frame->output);
    if (playback->recording) {
        frame->output.has_playfield = frame->output.sighting->screen != SCREEN_NONE;
        frame->output.playfield = (struct playfield){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    }
    return READ_FRAME;
}

struct game_result playback_result(const struct playback *playback)
{
    return bot_result(playback->bot);
}
