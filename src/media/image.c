#include "mspacbot/media/image.h"

#include "decoder.h"
#include "mspacbot/media/movie.h"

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

bool image_write_png(const char *path, const struct picture *picture)
{
    struct movie *movie = movie_create(path, MOVIE_PNG, picture->width, picture->height, true);
    if (!movie)
        return false;
    movie_add(movie, picture, 0);
    return movie_finish(movie);
}
