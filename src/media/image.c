#include "mspacbot/media/image.h"

#include "decoder.h"
#include "mspacbot/base/log.h"

bool image_read(const char *path, struct picture *picture)
{
    struct decoder decoder;
    struct picture first;
    int64_t time_us;
    bool read = decoder_open(&decoder, path) && decoder_read(&decoder, &first, &time_us) == READ_FRAME;
    if (read) {
        picture_init(picture, first.width, first.height);
        picture_copy(picture, &first);
    }
    decoder_close(&decoder);
    return read;
}

static bool encode_png(const struct picture *picture, AVPacket *packet)
{
    AVCodecContext *codec = avcodec_alloc_context3(avcodec_find_encoder(AV_CODEC_ID_PNG));
    AVFrame *frame = av_frame_alloc();
    struct converter converter = {0};
    bool encoded = false;
    if (codec && frame && packet) {
        codec->width = picture->width;
        codec->height = picture->height;
        codec->pix_fmt = AV_PIX_FMT_RGB24;
        codec->time_base = AV_TIME_BASE_Q;
        frame_point_at(frame, picture);
        const AVFrame *converted = converter_run(&converter, frame, codec->pix_fmt);
        encoded = converted && avcodec_open2(codec, NULL, NULL) >= 0
                  && avcodec_send_frame(codec, converted) >= 0 && avcodec_receive_packet(codec, packet) >= 0;
    }
    converter_destroy(&converter);
    av_frame_free(&frame);
    avcodec_free_context(&codec);
    return encoded;
}

static bool write_packet(const char *path, const AVPacket *packet)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        return false;
    bool written = fwrite(packet->data, (size_t)packet->size, 1, file) == 1;
    return fclose(file) == 0 && written;
}

bool image_write_png(const char *path, const struct picture *picture)
{
    AVPacket *packet = av_packet_alloc();
    bool encoded = encode_png(picture, packet);
    bool written = encoded && write_packet(path, packet);
    if (!written)
        log_error("cannot write %s: %s", path, encoded ? strerror(errno) : "this FFmpeg cannot encode PNG");
    av_packet_free(&packet);
    return written;
}
