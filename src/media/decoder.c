#include "decoder.h"

#include <libavutil/pixdesc.h>

#include "mspacbot/base/log.h"

enum { THREAD_FOR_EACH_CORE = 0 };
static const int64_t MAX_PIXELS = (int64_t)MAX_PICTURE_SIDE * MAX_PICTURE_SIDE;

static bool fail(const struct decoder *decoder, const char *cause)
{
    log_error("cannot read %s: %s", decoder->path, cause);
    return false;
}

static bool check_size(const struct decoder *decoder, int width, int height)
{
    if (width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE)
        return true;
    log_error("cannot read %s: it is %dx%d pixels; scale it down to at most %d a side", decoder->path, width,
              height, MAX_PICTURE_SIDE);
    return false;
}

/* Some formats name their streams only in their packets, which FFmpeg then decodes to learn about them. */
static void discover_streams(AVFormatContext *format)
{
    if (format->nb_streams == 0 || format->ctx_flags & AVFMTCTX_NOHEADER)
        avformat_find_stream_info(format, nullptr);
}

static AVStream *choose_stream(AVFormatContext *format)
{
    AVStream *chosen = nullptr;
    for (unsigned i = 0; i < format->nb_streams; i++) {
        AVStream *stream = format->streams[i];
        bool is_cover_art = stream->disposition & AV_DISPOSITION_ATTACHED_PIC;
        if (!chosen && stream->codecpar->codec_type == AVMEDIA_TYPE_VIDEO && !is_cover_art)
            chosen = stream;
    }
    return chosen;
}

static bool open_codec(struct decoder *decoder)
{
    const AVCodecParameters *parameters = decoder->stream->codecpar;
    const AVCodec *codec = avcodec_find_decoder(parameters->codec_id);
    decoder->codec = avcodec_alloc_context3(codec);
    decoder->packet = av_packet_alloc();
    decoder->frame = av_frame_alloc();
    if (!decoder->codec || !decoder->packet || !decoder->frame)
        return fail(decoder, strerror(ENOMEM));
    decoder->codec->max_pixels = MAX_PIXELS;
    decoder->codec->pkt_timebase = decoder->stream->time_base;
    decoder->codec->thread_count = demuxer_holds_picture(&decoder->demuxer) ? 1 : THREAD_FOR_EACH_CORE;
    if (codec && avcodec_parameters_to_context(decoder->codec, parameters) >= 0
        && avcodec_open2(decoder->codec, codec, nullptr) >= 0)
        return true;
    log_error("cannot read %s: this FFmpeg cannot decode its %s video", decoder->path,
              avcodec_get_name(parameters->codec_id));
    return false;
}

bool decoder_open(struct decoder *decoder, const char *path)
{
    *decoder = (struct decoder){.path = path};
    const char *fault = demuxer_open(&decoder->demuxer, path);
    if (fault)
        return fail(decoder, fault);
    discover_streams(decoder->demuxer.format);
    decoder->stream = choose_stream(decoder->demuxer.format);
    if (!decoder->stream)
        return fail(decoder, "it holds no picture or video");
    const AVCodecParameters *parameters = decoder->stream->codecpar;
    return check_size(decoder, parameters->width, parameters->height) && open_codec(decoder);
}

void decoder_close(struct decoder *decoder)
{
    converter_destroy(&decoder->converter);
    av_frame_free(&decoder->frame);
    av_packet_free(&decoder->packet);
    avcodec_free_context(&decoder->codec);
    demuxer_close(&decoder->demuxer);
    *decoder = (struct decoder){0};
}

/* Gives the codec the stream's next packet, or tells it that there are no more. */
static void feed(struct decoder *decoder)
{
    if (!demuxer_read(&decoder->demuxer, decoder->stream->index, decoder->packet))
        avcodec_send_packet(decoder->codec, nullptr);
    else if (avcodec_send_packet(decoder->codec, decoder->packet) < 0)
        decoder->damaged = true;
}

static bool receive(struct decoder *decoder)
{
    for (;;) {
        int error = avcodec_receive_frame(decoder->codec, decoder->frame);
        if (error >= 0 || error == AVERROR_EOF)
            return error >= 0;
        if (error != AVERROR(EAGAIN))
            decoder->damaged = true;
        feed(decoder);
    }
}

enum read_status decoder_read(struct decoder *decoder, struct picture *picture, int64_t *time_us)
{
    if (!receive(decoder)) {
        if (decoder->frames_read > 0)
            return READ_END;
        log_error("cannot read %s: it is damaged, cut off, or larger than %d pixels a side", decoder->path,
                  MAX_PICTURE_SIDE);
        return READ_FAILED;
    }
    const AVFrame *frame = decoder->frame;
    if (!check_size(decoder, frame->width, frame->height))
        return READ_FAILED;
    const AVFrame *converted = converter_run(&decoder->converter, frame, AV_PIX_FMT_RGB32);
    if (!converted) {
        log_error("cannot read %s: this FFmpeg cannot convert its %s pixels", decoder->path,
                  av_get_pix_fmt_name(frame->format));
        return READ_FAILED;
    }
    *picture = picture_of_frame(converted);
    *time_us = demuxer_time_us(&decoder->demuxer, decoder->stream->index, frame->best_effort_timestamp);
    decoder->frames_read++;
    return READ_FRAME;
}
