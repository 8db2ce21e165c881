#include "mspacbot/media/movie.h"

#include <unistd.h>

#include "mspacbot/base/arcade.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/text/text.h"
#include "muxer.h"
#include "quantiser.h"

enum { GIF_PALETTE_OFFSET = 13 };
static const uint32_t OPAQUE = 0xff000000;

static const struct movie_kind {
    const char *container;
    struct encoding encoding;
    int shortest_frame_ms;
} KINDS[] = {
    [MOVIE_PNG] = {"image2pipe", {"png", AV_PIX_FMT_RGB24, "", false}, 1},
    /* Browsers slow a GIF down if its frames are shorter than 20 ms. */
    [MOVIE_GIF] = {"gif", {"gif", AV_PIX_FMT_PAL8, "", false}, 25},
    [MOVIE_MP4] =
        {"mp4",
         {"libx264", AV_PIX_FMT_YUV420P,
          "preset=veryfast:crf=18:bf=0:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:"
          "color_range=tv",
          true},
         1},
};

struct movie {
    enum movie_format format;
    struct encoder encoder;
    struct muxer muxer;
    struct quantiser quantiser; /* for a GIF */
    uint32_t first_palette[AVPALETTE_COUNT];
    int64_t start_us, next_ms;
};

bool movie_format_of(const char *path, enum movie_format *format)
{
    const char *dot = strrchr(path, '.');
    int index = dot ? text_word_index("png gif mp4", ' ', dot + 1) : -1;
    if (index >= 0)
        *format = (enum movie_format)index;
    return index >= 0;
}

struct movie *movie_create(const char *path, enum movie_format format, int width, int height, bool overwrites)
{
    struct movie *movie = memory_zeroed(1, sizeof(*movie));
    movie->format = format;
    if (format == MOVIE_GIF)
        quantiser_init(&movie->quantiser);
    if (output_file_open(&movie->muxer.file, path, overwrites)
        && encoder_open(&movie->encoder, &KINDS[format].encoding, width, height)
        && muxer_open(&movie->muxer, KINDS[format].container, &movie->encoder))
        return movie;
    movie_finish(movie);
    return nullptr;
}

/* FFmpeg stores only what changed as long as the palette stays the same. So it is always given the first
 * picture's, and write_gif_palette() adds the later entries at the end. */
static bool load_gif_frame(struct movie *movie, const struct picture *picture)
{
    AVFrame *frame = movie->encoder.frame;
    frame->width = picture->width;
    frame->height = picture->height;
    frame->format = AV_PIX_FMT_PAL8;
    if (av_frame_get_buffer(frame, 0) < 0)
        return false;
    quantiser_map(&movie->quantiser, picture, frame->data[0], frame->linesize[0]);
    if (!movie->muxer.started)
        for (int i = 0; i < QUANTISER_COLOURS; i++)
            movie->first_palette[i] = OPAQUE | movie->quantiser.palette[i];
    memcpy(frame->data[1], movie->first_palette, AVPALETTE_SIZE);
    return true;
}

static void write_gif_palette(struct movie *movie)
{
    uint8_t bytes[QUANTISER_COLOURS][3];
    for (int i = 0; i < QUANTISER_COLOURS; i++) {
        bytes[i][0] = (uint8_t)pixel_red(movie->quantiser.palette[i]);
        bytes[i][1] = (uint8_t)pixel_green(movie->quantiser.palette[i]);
        bytes[i][2] = (uint8_t)pixel_blue(movie->quantiser.palette[i]);
    }
    struct output_file *file = &movie->muxer.file;
    if (muxer_expect(&movie->muxer, lseek(file->descriptor, GIF_PALETTE_OFFSET, SEEK_SET) >= 0))
        output_file_write(file, bytes, sizeof(bytes));
}

static bool write_packets(struct movie *movie)
{
    for (AVPacket *packet; (packet = encoder_receive(&movie->encoder));) {
        packet->duration = FFMAX(FRAME_US / 1000, KINDS[movie->format].shortest_frame_ms);
        if (!muxer_write(&movie->muxer, packet))
            return false;
    }
    return true;
}

bool movie_add(struct movie *movie, const struct picture *picture, int64_t time_us)
{
    if (movie->next_ms == 0)
        movie->start_us = time_us;
    int64_t time_ms = (time_us - movie->start_us) / 1000;
    if (time_ms < movie->next_ms)
        return true;
    movie->next_ms = time_ms + KINDS[movie->format].shortest_frame_ms;
    bool loaded =
        movie->format == MOVIE_GIF ? load_gif_frame(movie, picture) : encoder_load(&movie->encoder, picture);
    return muxer_expect(&movie->muxer, loaded && encoder_send(&movie->encoder, time_ms))
           && write_packets(movie);
}

void movie_cut_short(struct movie *movie)
{
    if (movie)
        movie->muxer.file.is_cut_short = true;
}

bool movie_finish(struct movie *movie)
{
    if (movie->next_ms > 0) {
        encoder_drain(&movie->encoder);
        write_packets(movie);
        muxer_finish(&movie->muxer);
        if (movie->format == MOVIE_GIF)
            write_gif_palette(movie);
    }
    bool written = muxer_close(&movie->muxer);
    encoder_close(&movie->encoder);
    quantiser_destroy(&movie->quantiser);
    free(movie);
    return written;
}
