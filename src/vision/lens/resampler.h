/* Turns a playfield into the 224x288 screen, at a cost that hardly depends on the playfield's size. */
#pragma once

#include "mspacbot/vision/lens.h"

enum { RESAMPLER_TAPS = 4, PIXEL_CHANNELS = 4 };

/* Where one column or row of the screen comes from. */
struct taps {
    int nearest;
    int first; /* of the pixels that are blended */
    int16_t weights[RESAMPLER_TAPS];
};

struct resampler {
    bool interpolates;
    bool copies_rows;
    int nearest_columns[SCREEN_WIDTH];
    struct taps columns[SCREEN_WIDTH], rows[SCREEN_HEIGHT];
    int16_t channel_weights[SCREEN_WIDTH][RESAMPLER_TAPS * PIXEL_CHANNELS]; /* the columns', for vectors */
    /* The part of the screen that lies inside the picture; the rest is black. */
    int left, right, top, bottom;
};

/* Each side of the picture has at least RESAMPLER_TAPS pixels. A `crisp` picture was enlarged without a
 * filter, so it holds the game's own pixels. */
void resampler_init(struct resampler *resampler, const struct picture *picture, struct playfield playfield,
                    bool crisp);

/* The picture has the size that resampler_init() saw. */
void resampler_run(const struct resampler *resampler, const struct picture *picture, struct screen *screen);
