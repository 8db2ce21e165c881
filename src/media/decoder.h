/* The frames of one file. */
#pragma once

#include <libavcodec/avcodec.h>

#include "convert.h"
#include "demuxer.h"
#include "mspacbot/media/video.h"

struct decoder {
    const char *path; /* not owned */
    struct demuxer demuxer;
    AVStream *stream;
    AVCodecContext *codec;
    AVPacket *packet;
    AVFrame *frame;
    struct converter converter;
    int64_t frames_read;
    bool damaged; /* a packet was passed over */
};

/* Logs a failure. Close it either way. */
bool decoder_open(struct decoder *decoder, const char *path);
void decoder_close(struct decoder *decoder);

/* The picture holds until the next call. The time is the file's own, or AV_NOPTS_VALUE. */
enum read_status decoder_read(struct decoder *decoder, struct picture *picture, int64_t *time_us);
