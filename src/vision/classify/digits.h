/* Reads numbers by the strokes that their digits are written with. */
#pragma once

#include "layers.h"

enum { DIGIT_FORMS = 16, GLYPH_PX = 8, HALF_PIXEL_SHIFTS = 4, DIGIT_HEIGHTS = 3 };

/* Brightness with a mean of 0 and a sum of squares of 1. */
struct glyph {
    float pixels[GLYPH_PX * GLYPH_PX];
};

struct digits {
    /* For each height: not shifted, right, down, and both. */
    struct glyph glyphs[DIGIT_HEIGHTS * HALF_PIXEL_SHIFTS][DIGIT_FORMS];
};

void digits_init(struct digits *digits);

/* The player's score, or UNREADABLE unless every digit is beyond doubt. */
int digits_read_score(const struct digits *digits, const struct layers *layers);
