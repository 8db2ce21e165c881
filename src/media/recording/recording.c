#include "mspacbot/media/recording.h"

#include "../decoder.h"
#include "format.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/text/text.h"

/* The file is open twice, so it does not matter how a tool that copied it has interleaved the streams. */
struct recording {
    char *path;
    struct recording_setup setup;
    struct demuxer steps;
    AVPacket *packet;
    struct decoder frames;
    struct screen screen;
    int64_t steps_read;
    struct recorded_step last;
};

static bool has_our_streams(const AVFormatContext *format)
{
    if (format->nb_streams <= STEP_STREAM)
        return false;
    const AVCodecParameters *video = format->streams[VIDEO_STREAM]->codecpar;
    return video->codec_id == AV_CODEC_ID_ZMBV && video->width == SCREEN_WIDTH
           && video->height == SCREEN_HEIGHT
           && format->streams[STEP_STREAM]->codecpar->codec_id == AV_CODEC_ID_SUBRIP;
}

/* A video converted from a recording keeps the tags, but is only a video. */
static int format_version(const AVFormatContext *format, struct recording_setup *setup)
{
    int version = tags_read(format->metadata, setup);
    return version > RECORDING_FORMAT_VERSION || has_our_streams(format) ? version : 0;
}

bool is_recording(const char *path)
{
    struct demuxer demuxer;
    struct recording_setup setup;
    bool found = !demuxer_open(&demuxer, path) && format_version(demuxer.format, &setup) > 0;
    demuxer_close(&demuxer);
    return found;
}

static bool open_steps(struct recording *recording)
{
    const char *fault = demuxer_open(&recording->steps, recording->path);
    int version = fault ? 0 : format_version(recording->steps.format, &recording->setup);
    if (version == 0)
        log_error("cannot read %s: %s", recording->path, fault ? fault : "it is not a recording of mspacbot");
    else if (version > RECORDING_FORMAT_VERSION)
        log_error("cannot read %s: it is a recording of format %d; install a newer mspacbot", recording->path,
                  version);
    else
        recording->packet = av_packet_alloc();
    return recording->packet != nullptr;
}

struct recording *recording_open(const char *path)
{
    struct recording *recording = memory_zeroed(1, sizeof(*recording));
    recording->path = text_format("%s", path);
    if (open_steps(recording) && decoder_open(&recording->frames, recording->path))
        return recording;
    recording_close(recording);
    return nullptr;
}

void recording_close(struct recording *recording)
{
    if (!recording)
        return;
    decoder_close(&recording->frames);
    av_packet_free(&recording->packet);
    demuxer_close(&recording->steps);
    free(recording->path);
    free(recording);
}

const struct recording_setup *recording_setup(const struct recording *recording)
{
    return &recording->setup;
}

/* Passes over steps that are damaged or out of order. */
static bool read_step(struct recording *recording, struct recorded_step *step, int64_t *file_time_us)
{
    AVPacket *packet = recording->packet;
    while (demuxer_read(&recording->steps, STEP_STREAM, packet)) {
        if (!step_from_text((const char *)packet->data, (size_t)packet->size, step))
            continue;
        *file_time_us = demuxer_time_us(&recording->steps, STEP_STREAM, packet->pts);
        if (recording->steps_read == 0
            || (step->number > recording->last.number && step->time_us >= recording->last.time_us))
            return true;
    }
    return false;
}

/* Moves on until a frame and a step have the same time. */
static enum read_status read_screen(struct recording *recording, struct recorded_step *step, int64_t step_us)
{
    struct picture picture, screen = picture_of_screen(&recording->screen);
    int64_t frame_us;
    enum read_status status = decoder_read(&recording->frames, &picture, &frame_us);
    while (status == READ_FRAME && frame_us != step_us) {
        if (frame_us < step_us)
            status = decoder_read(&recording->frames, &picture, &frame_us);
        else if (!read_step(recording, step, &step_us))
            status = READ_END;
    }
    if (status != READ_FRAME)
        return status;
    if (picture.width != SCREEN_WIDTH || picture.height != SCREEN_HEIGHT)
        return READ_END;
    picture_copy(&screen, &picture);
    return READ_FRAME;
}

enum read_status recording_read(struct recording *recording, struct recorded_step *step,
                                const struct screen **screen)
{
    int64_t step_us;
    enum read_status status = READ_END;
    if (read_step(recording, step, &step_us))
        status = screen ? read_screen(recording, step, step_us) : READ_FRAME;
    if (status == READ_END && recording->steps_read == 0) {
        log_error("cannot read %s: the recording is damaged or cut off before its first frame",
                  recording->path);
        return READ_FAILED;
    }
    if (status == READ_FRAME) {
        recording->steps_read++;
        recording->last = *step;
        if (screen)
            *screen = &recording->screen;
    }
    return status;
}
