#include "mspacbot/media/image.h"

#include "decoder.h"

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
