#include "support/damage.h"

#include <libavcodec/avcodec.h>
#include <libswscale/swscale.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "support/test.h"

enum { JPEG_QUANTISER = 5 };

static const struct {
    const char *name;
    int width, height, filter;
} KINDS[DAMAGE_KINDS] = {
    [DAMAGE_NONE] = {"clean", SCREEN_WIDTH, SCREEN_HEIGHT, SWS_POINT},
    [DAMAGE_BILINEAR] = {"bilinear", 810, 1080, SWS_BILINEAR},
    [DAMAGE_JPEG] = {"jpeg", 2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT, SWS_BILINEAR},
    [DAMAGE_SCANLINES] = {"scanlines", 3 * SCREEN_WIDTH, 3 * SCREEN_HEIGHT, SWS_POINT},
    [DAMAGE_DIMMED] = {"dimmed", SCREEN_WIDTH, SCREEN_HEIGHT, SWS_POINT},
    [DAMAGE_OLD_PALETTE] = {"old palette", SCREEN_WIDTH, SCREEN_HEIGHT, SWS_POINT},
};

struct damage {
    enum damage_kind kind;
    struct picture picture;
    struct SwsContext *enlarger, *from_jpeg;
    AVCodecContext *encoder, *decoder;
    AVFrame *plain, *decoded;
    AVPacket *packet;
};

const char *damage_name(enum damage_kind kind)
{
    return KINDS[kind].name;
}

static void open_jpeg(struct damage *damage, int width, int height)
{
    damage->encoder = avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_MJPEG));
    damage->decoder = avcodec_alloc_context3(avcodec_find_decoder(AV_CODEC_ID_MJPEG));
    damage->plain = av_frame_alloc();
    damage->decoded = av_frame_alloc();
    damage->packet = av_packet_alloc();
    damage->plain->width = damage->encoder->width = width;
    damage->plain->height = damage->encoder->height = height;
    damage->plain->format = damage->encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    damage->plain->quality = JPEG_QUANTISER * FF_QP2LAMBDA;
    damage->encoder->flags |= AV_CODEC_FLAG_QSCALE;
    damage->encoder->strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;
    damage->encoder->time_base = (AVRational){1, 60};
    assert_int_equal(avcodec_open2(damage->encoder, NULL, NULL), 0);
    assert_int_equal(avcodec_open2(damage->decoder, NULL, NULL), 0);
    assert_int_equal(av_frame_get_buffer(damage->plain, 0), 0);
    damage->from_jpeg = sws_getContext(width, height, AV_PIX_FMT_YUV420P, width, height, AV_PIX_FMT_RGB32,
                                       SWS_BILINEAR, NULL, NULL, NULL);
}

struct damage *damage_create(enum damage_kind kind)
{
    struct damage *damage = memory_zeroed(1, sizeof *damage);
    const int width = KINDS[kind].width, height = KINDS[kind].height;
    damage->kind = kind;
    picture_init(&damage->picture, width, height);
    damage->enlarger =
        sws_getContext(SCREEN_WIDTH, SCREEN_HEIGHT, AV_PIX_FMT_RGB32, width, height,
                       kind == DAMAGE_JPEG ? AV_PIX_FMT_YUV420P : AV_PIX_FMT_RGB32,
                       KINDS[kind].filter | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP, NULL, NULL, NULL);
    if (kind == DAMAGE_JPEG)
        open_jpeg(damage, width, height);
    return damage;
}

void damage_destroy(struct damage *damage)
{
    sws_freeContext(damage->enlarger);
    sws_freeContext(damage->from_jpeg);
    avcodec_free_context(&damage->encoder);
    avcodec_free_context(&damage->decoder);
    av_frame_free(&damage->plain);
    av_frame_free(&damage->decoded);
    av_packet_free(&damage->packet);
    picture_destroy(&damage->picture);
    free(damage);
}

static void pass_through_jpeg(struct damage *damage)
{
    damage->plain->pts++;
    assert_int_equal(avcodec_send_frame(damage->encoder, damage->plain), 0);
    assert_int_equal(avcodec_receive_packet(damage->encoder, damage->packet), 0);
    assert_int_equal(avcodec_send_packet(damage->decoder, damage->packet), 0);
    assert_int_equal(avcodec_receive_frame(damage->decoder, damage->decoded), 0);
}

/* Of every `step`th row: each channel in percent, then raised by `black`. */
static void tint(struct picture *picture, int step, int red, int green, int blue, int black)
{
    for (int y = step - 1; y < picture->height; y += step)
        for (uint32_t *pixel = picture_row(picture, y); pixel < picture_row(picture, y + 1); pixel++)
            *pixel =
                pixel_of(black + pixel_red(*pixel) * red / 100, black + pixel_green(*pixel) * green / 100,
                         black + pixel_blue(*pixel) * blue / 100);
}

const struct picture *damage_apply(struct damage *damage, const struct screen *screen)
{
    struct picture *picture = &damage->picture;
    const uint8_t *const from[4] = {(const uint8_t *)screen->pixels};
    uint8_t *const to[4] = {(uint8_t *)picture->pixels};
    const int from_stride[4] = {sizeof screen->pixels[0]}, to_stride[4] = {picture->stride * 4};
    if (damage->kind == DAMAGE_JPEG) {
        sws_scale(damage->enlarger, from, from_stride, 0, SCREEN_HEIGHT, damage->plain->data,
                  damage->plain->linesize);
        pass_through_jpeg(damage);
        sws_scale(damage->from_jpeg, (const uint8_t *const *)damage->decoded->data, damage->decoded->linesize,
                  0, picture->height, to, to_stride);
    } else
        sws_scale(damage->enlarger, from, from_stride, 0, SCREEN_HEIGHT, to, to_stride);
    if (damage->kind == DAMAGE_SCANLINES)
        tint(picture, 3, 60, 60, 60, 0);
    else if (damage->kind == DAMAGE_DIMMED)
        tint(picture, 1, 50, 50, 50, 0);
    else if (damage->kind == DAMAGE_OLD_PALETTE)
        tint(picture, 1, 96, 96, 83, 10);
    return picture;
}
