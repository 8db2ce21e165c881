#include "convert.h"

#include <libavutil/log.h>
#include <libavutil/pixdesc.h>

enum {
    QUICK_COLOURS = SWS_BILINEAR,
    EXACT_COLOURS = SWS_BILINEAR | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP,
    UNCHANGED = 1 << 16, /* contrast and saturation */
    SMALLEST_HD_WIDTH = 1280,
    SMALLEST_HD_HEIGHT = 720,
};

/* Everything that calls FFmpeg links this file. Its failures reach the user through our own log. */
__attribute__((constructor)) static void silence_ffmpeg(void)
{
    av_log_set_level(AV_LOG_QUIET);
}

static bool is_hd(const AVFrame *frame)
{
    return frame->width >= SMALLEST_HD_WIDTH && frame->height >= SMALLEST_HD_HEIGHT;
}

/* Interpolating a large video's halved colour takes several times as long as decoding it. */
static int flags_for(const AVFrame *frame)
{
    bool has_halved_colour = av_pix_fmt_desc_get(frame->format)->log2_chroma_w > 0;
    return has_halved_colour && is_hd(frame) ? QUICK_COLOURS : EXACT_COLOURS;
}

/* Where a video does not say, players go by its size. */
static int matrix_of(const AVFrame *frame)
{
    if (av_pix_fmt_desc_get(frame->format)->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL))
        return SWS_CS_ITU709; /* the way back, should the scaler pass through YUV */
    if (frame->colorspace != AVCOL_SPC_UNSPECIFIED)
        return (int)frame->colorspace;
    return is_hd(frame) ? SWS_CS_ITU709 : SWS_CS_ITU601;
}

static bool has_full_range(const AVFrame *frame)
{
    bool is_grey = av_pix_fmt_desc_get(frame->format)->nb_components <= 2;
    return frame->color_range == AVCOL_RANGE_JPEG || (is_grey && frame->color_range != AVCOL_RANGE_MPEG);
}

static bool prepare_result(struct converter *converter, const AVFrame *frame, enum AVPixelFormat format)
{
    AVFrame *result = converter->result;
    if (result && result->width == frame->width && result->height == frame->height
        && result->format == format)
        return av_frame_make_writable(result) >= 0; /* an encoder may still hold the last one */
    av_frame_free(&converter->result);
    result = converter->result = av_frame_alloc();
    if (!result)
        return false;
    result->width = frame->width;
    result->height = frame->height;
    result->format = format;
    return av_frame_get_buffer(result, 0) >= 0;
}

AVFrame *converter_run(struct converter *converter, const AVFrame *frame, enum AVPixelFormat format)
{
    converter->scaler =
        sws_getCachedContext(converter->scaler, frame->width, frame->height, frame->format, frame->width,
                             frame->height, format, flags_for(frame), nullptr, nullptr, nullptr);
    if (!converter->scaler || !prepare_result(converter, frame, format))
        return nullptr;
    sws_setColorspaceDetails(converter->scaler, sws_getCoefficients(matrix_of(frame)), has_full_range(frame),
                             sws_getCoefficients(SWS_CS_ITU709), false, 0, UNCHANGED, UNCHANGED);
    AVFrame *result = converter->result;
    int rows = sws_scale(converter->scaler, (const uint8_t *const *)frame->data, frame->linesize, 0,
                         frame->height, result->data, result->linesize);
    return rows < 0 ? nullptr : result;
}

void converter_destroy(struct converter *converter)
{
    sws_freeContext(converter->scaler);
    av_frame_free(&converter->result);
}

struct picture picture_of_frame(const AVFrame *frame)
{
    return (struct picture){frame->width, frame->height, frame->linesize[0] / (int)sizeof(uint32_t),
                            (uint32_t *)frame->data[0]};
}

void frame_point_at(AVFrame *frame, const struct picture *picture)
{
    frame->format = AV_PIX_FMT_0RGB32;
    frame->width = picture->width;
    frame->height = picture->height;
    frame->data[0] = (uint8_t *)picture->pixels;
    frame->linesize[0] = picture->stride * (int)sizeof(uint32_t);
}
