/* Pictures to packets. */
#pragma once

#include <libavcodec/avcodec.h>

#include "convert.h"

struct encoding {
    const char *codec; /* FFmpeg's name of the encoder */
    enum AVPixelFormat pixels;
    const char *options; /* NAME=VALUE:NAME=VALUE */
    bool has_global_header;
};

/* Every packet's times are in milliseconds. */
#define MILLISECONDS ((AVRational){1, 1000})

struct encoder {
    AVCodecContext *codec;
    AVFrame *frame;
    AVPacket *packet;
    struct converter converter;
};

/* Logs a failure. Close it either way. */
bool encoder_open(struct encoder *encoder, const struct encoding *encoding, int width, int height);
void encoder_close(struct encoder *encoder);

/* Points `frame` at the picture, in the codec's pixel format. */
bool encoder_load(struct encoder *encoder, const struct picture *picture);
/* Encodes `frame`. */
bool encoder_send(struct encoder *encoder, int64_t time_ms);
/* Asks for the packets that the codec has held back. */
void encoder_drain(struct encoder *encoder);
/* The next packet, until the next call, or nullptr. */
AVPacket *encoder_receive(struct encoder *encoder);
