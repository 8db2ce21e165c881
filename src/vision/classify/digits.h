/* Digits, written with a pen in the forms and sizes that a game's font may have. */
#pragma once

enum { GLYPH_PX = 8, DIGIT_FORMS = 16, DIGIT_HEIGHTS = 3, DIGIT_STYLES = 2 * DIGIT_HEIGHTS };

/* The first forms are those of 0. */
enum { ZERO_FORMS = 2 };

struct glyph {
    float pixels[GLYPH_PX * GLYPH_PX];
};

/* A style is a height, on the pixel grid or half a pixel below it. In each, every form is there on the grid
 * and half a pixel to its right. All are normalised. */
struct digits {
    struct glyph glyphs[DIGIT_STYLES][2][DIGIT_FORMS];
};

void digits_init(struct digits *digits);
int digit_of_form(int form);

/* With a mean of 0 and a sum of squares of 1. */
struct glyph glyph_normalised(struct glyph glyph);
/* The correlation of two normalised glyphs. */
float glyph_likeness(const struct glyph *a, const struct glyph *b);
