#include "support/damage.h"

#include <libavcodec/avcodec.h>
#include <libswscale/swscale.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "support/staging.h"
#include "support/test.h"

enum { JPEG_QUANTISER = 5 };

#define FILLING(width, height)                                                                               \
    width, height,                                                                                           \
    {                                                                                                        \
        0, 0, width, height                                                                                  \
    }

static const struct {
    const char *name;
    struct staging staging;
} KINDS[DAMAGE_KINDS] = {
    [DAMAGE_NONE] = {"clean", {FILLING(SCREEN_WIDTH, SCREEN_HEIGHT), .blur_px = 0}},
    [DAMAGE_BILINEAR] = {"bilinear", {FILLING(810, 1080), .blur_px = 1}},
    [DAMAGE_JPEG] = {"jpeg", {FILLING(2 * SCREEN_WIDTH, 2 * SCREEN_HEIGHT), .blur_px = 1}},
    [DAMAGE_SCANLINES] = {"scanlines",
                          {FILLING(3 * SCREEN_WIDTH, 3 * SCREEN_HEIGHT), .scanline_percent = 40}},
    [DAMAGE_DIMMED] = {"dimmed", {FILLING(SCREEN_WIDTH, SCREEN_HEIGHT), .dimming_percent = 50}},
    [DAMAGE_OLD_PALETTE] = {"old palette", {FILLING(SCREEN_WIDTH, SCREEN_HEIGHT), .blur_px = 0}},
};

struct damage {
    enum damage_kind kind;
    struct picture picture;
    struct SwsContext *to_jpeg, *from_jpeg;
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
    assert_int_equal(avcodec_open2(damage->encoder, nullptr, nullptr), 0);
    assert_int_equal(avcodec_open2(damage->decoder, nullptr, nullptr), 0);
    assert_int_equal(av_frame_get_buffer(damage->plain, 0), 0);
    damage->to_jpeg = sws_getContext(width, height, AV_PIX_FMT_RGB32, width, height, AV_PIX_FMT_YUV420P,
                                     SWS_BILINEAR | SWS_FULL_CHR_H_INP, nullptr, nullptr, nullptr);
    damage->from_jpeg = sws_getContext(width, height, AV_PIX_FMT_YUV420P, width, height, AV_PIX_FMT_RGB32,
                                       SWS_BILINEAR, nullptr, nullptr, nullptr);
}

struct damage *damage_create(enum damage_kind kind)
{
    struct damage *damage = memory_zeroed(1, sizeof *damage);
    damage->kind = kind;
    if (kind == DAMAGE_JPEG)
        open_jpeg(damage, KINDS[kind].staging.width, KINDS[kind].staging.height);
    return damage;
}

void damage_destroy(struct damage *damage)
{
    sws_freeContext(damage->to_jpeg);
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
    const struct picture *picture = &damage->picture;
    uint8_t *const planes[4] = {(uint8_t *)picture->pixels};
    const int strides[4] = {picture->stride * 4};
    sws_scale(damage->to_jpeg, (const uint8_t *const *)planes, strides, 0, picture->height,
              damage->plain->data, damage->plain->linesize);
    damage->plain->pts++;
    assert_int_equal(avcodec_send_frame(damage->encoder, damage->plain), 0);
    assert_int_equal(avcodec_receive_packet(damage->encoder, damage->packet), 0);
    assert_int_equal(avcodec_send_packet(damage->decoder, damage->packet), 0);
    assert_int_equal(avcodec_receive_frame(damage->decoder, damage->decoded), 0);
    sws_scale(damage->from_jpeg, (const uint8_t *const *)damage->decoded->data, damage->decoded->linesize, 0,
              picture->height, planes, strides);
}

static void use_old_palette(struct picture *picture)
{
    enum { BLACK = 10, RED_GREEN_PERCENT = 96, BLUE_PERCENT = 83 };
    for (uint32_t *pixel = picture->pixels; pixel < picture_row(picture, picture->height); pixel++)
        *pixel = pixel_of(BLACK + pixel_red(*pixel) * RED_GREEN_PERCENT / 100,
                          BLACK + pixel_green(*pixel) * RED_GREEN_PERCENT / 100,
                          BLACK + pixel_blue(*pixel) * BLUE_PERCENT / 100);
}

const struct picture *damage_apply(struct damage *damage, const struct screen *screen)
{
    picture_destroy(&damage->picture);
    damage->picture = staging_show(&KINDS[damage->kind].staging, screen);
    if (damage->kind == DAMAGE_JPEG)
        pass_through_jpeg(damage);
    else if (damage->kind == DAMAGE_OLD_PALETTE)
        use_old_palette(&damage->picture);
    return &damage->picture;
}
