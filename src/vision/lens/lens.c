#include "mspacbot/vision/lens.h"

#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "resampler.h"

struct lens {
    int width, height;
    struct playfield playfield;
    struct resampler resampler;
};

struct lens *lens_create(void)
{
    return memory_zeroed(1, sizeof(struct lens));
}

void lens_destroy(struct lens *lens)
{
    free(lens);
}

/* The whole picture, or a 3:4 picture between bars. */
static struct playfield centred_playfield(const struct picture *picture)
{
    double width = picture->width;
    double height = picture->height;
    if (picture->width % SCREEN_WIDTH != 0 || picture->height % SCREEN_HEIGHT != 0) {
        width = fmin(width, height * 3 / 4);
        height = width * 4 / 3;
    }
    return (struct playfield){(picture->width - width) / 2, (picture->height - height) / 2, width, height};
}

bool lens_look(struct lens *lens, const struct picture *picture, int64_t time_us, struct screen *screen)
{
    (void)time_us;
    if (picture->width != lens->width || picture->height != lens->height) {
        lens->width = picture->width;
        lens->height = picture->height;
        lens->playfield = centred_playfield(picture);
        resampler_init(&lens->resampler, picture, lens->playfield, picture->width % SCREEN_WIDTH == 0);
    }
    resampler_run(&lens->resampler, picture, screen);
    return true;
}

struct playfield lens_playfield(const struct lens *lens)
{
    return lens->playfield;
}
