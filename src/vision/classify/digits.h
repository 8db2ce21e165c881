/* Reads numbers by the strokes that their digits are written with. */
#pragma once

#include "layers.h"

enum { DIGITS = 10, GLYPH_PX = 8 };

/* Brightness with a mean of 0 and a sum of squares of 1. */
struct glyph {
    float pixels[GLYPH_PX * GLYPH_PX];
};

struct digits {
    struct glyph glyphs[DIGITS];
};

void digits_init(struct digits *digits);

/* The player's score, or UNREADABLE unless every digit is beyond doubt. */
int digits_read_score(const struct digits *digits, const struct layers *layers);
