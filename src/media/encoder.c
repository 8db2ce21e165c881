#include "encoder.h"

#include "mspacbot/base/arcade.h"
#include "mspacbot/base/log.h"

static void describe(AVCodecContext *codec, const struct encoding *encoding, int width, int height)
{
    codec->width = width;
    codec->height = height;
    codec->pix_fmt = encoding->pixels;
    codec->time_base = MILLISECONDS;
    codec->framerate = (AVRational){AV_TIME_BASE, FRAME_US};
    if (encoding->has_global_header)
        codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
}

bool encoder_open(struct encoder *encoder, const struct encoding *encoding, int width, int height)
{
    const AVCodec *codec = avcodec_find_encoder_by_name(encoding->codec);
    *encoder = (struct encoder){
        .codec = avcodec_alloc_context3(codec), .frame = av_frame_alloc(), .packet = av_packet_alloc()};
    bool opened = codec && encoder->codec && encoder->frame && encoder->packet;
    if (opened) {
        describe(encoder->codec, encoding, width, height);
        AVDictionary *options = nullptr;
        av_dict_parse_string(&options, encoding->options, "=", ":", 0);
        opened = avcodec_open2(encoder->codec, codec, &options) >= 0;
        av_dict_free(&options);
    }
    if (!opened)
        log_error("this FFmpeg cannot encode %s; install one that can, such as Debian's", encoding->codec);
    return opened;
}

void encoder_close(struct encoder *encoder)
{
    converter_destroy(&encoder->converter);
    av_packet_free(&encoder->packet);
    av_frame_free(&encoder->frame);
    avcodec_free_context(&encoder->codec);
}

bool encoder_load(struct encoder *encoder, const struct picture *picture)
{
    frame_point_at(encoder->frame, picture);
    const AVFrame *converted = converter_run(&encoder->converter, encoder->frame, encoder->codec->pix_fmt);
    av_frame_unref(encoder->frame);
    return converted && av_frame_ref(encoder->frame, converted) >= 0;
}

bool encoder_send(struct encoder *encoder, int64_t time_ms)
{
    encoder->frame->pts = time_ms;
    int error = avcodec_send_frame(encoder->codec, encoder->frame);
    av_frame_unref(encoder->frame);
    return error >= 0;
}

void encoder_drain(struct encoder *encoder)
{
    avcodec_send_frame(encoder->codec, nullptr);
}

AVPacket *encoder_receive(struct encoder *encoder)
{
    return avcodec_receive_packet(encoder->codec, encoder->packet) >= 0 ? encoder->packet : nullptr;
}
