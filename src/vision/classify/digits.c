#include "digits.h"

#include <math.h>

#include "mask.h"

enum { MOST_CORNERS = 17, SHIFTS = 4 };

/* The pen's path through a box from (0,0) to (5,6). Some digits have a round form and a square one. */
static const struct {
    int digit, corners;
    struct spot path[MOST_CORNERS];
    int hairlines; /* so many of the last strokes are thin */
} FORMS[DIGIT_FORMS] = {
    {0, 9, .path = {{1.7F, 0}, {3.3F, 0}, {5, 2}, {5, 4}, {3.3F, 6}, {1.7F, 6}, {0, 4}, {0, 2}, {1.7F, 0}}},
    {0, 9, .path = {{1, 0}, {4, 0}, {5, 1}, {5, 5}, {4, 6}, {1, 6}, {0, 5}, {0, 1}, {1, 0}}},
    {1, 5, .path = {{2, 1}, {3, 0}, {3, 6}, {1, 6}, {5, 6}}},
    {2, 8, .path = {{0, 1}, {1, 0}, {4, 0}, {5, 1}, {4.5F, 2.2F}, {0.5F, 4.8F}, {0, 6}, {5, 6}}},
    {3, 9, .path = {{1, 0}, {5, 0}, {2.3F, 3}, {4, 3}, {5, 4}, {5, 5}, {4, 6}, {1, 6}, {0, 5}}},
    {3, 11, .path = {{0, 0}, {4, 0}, {5, 1}, {5, 2}, {4, 3}, {2, 3}, {4, 3}, {5, 4}, {5, 5}, {4, 6}, {0, 6}}},
    {4, 6, .path = {{4, 6}, {4, 0}, {3, 0}, {0, 3}, {0, 4}, {5, 4}}},
    {4, 6, .path = {{4, 6}, {4, 0}, {3, 0}, {0, 3}, {0, 5}, {5, 5}}},
    {5, 9, .path = {{4.5F, 0}, {0, 0}, {0, 2}, {4, 2}, {5, 3}, {5, 5}, {4, 6}, {1, 6}, {0, 5.5F}}},
    {6, 10, .path = {{4, 0}, {1.6F, 0}, {0, 1.6F}, {0, 5}, {1, 6}, {4, 6}, {5, 5}, {5, 4}, {4, 3}, {0, 3}}},
    {7, 6, .path = {{0, 1}, {0, 0}, {5, 0}, {5, 1}, {2, 4}, {2, 6}}},
    {7, 4, .path = {{0, 0}, {5, 0}, {5, 1}, {1.7F, 6}}},
    {8, 17,
     .path = {{3, 0},
              {1, 0},
              {0, 1},
              {0.4F, 2},
              {1, 3},
              {2.7F, 3},
              {3.5F, 4},
              {5, 4},
              {5, 5},
              {4, 6},
              {1, 6},
              {-0.5F, 5},
              {-0.5F, 4},
              {0.5F, 3},
              {4, 3},
              {4.6F, 2},
              {4.5F, 0.6F}},
     .hairlines = 6},
    {8, 12,
     .path = {{1, 3},
              {0, 1.5F},
              {0.7F, 0},
              {4.3F, 0},
              {5, 1.5F},
              {4, 3},
              {5, 4.5F},
              {4.3F, 6},
              {0.7F, 6},
              {0, 4.5F},
              {1, 3},
              {4, 3}}},
    {9, 10, .path = {{1, 6}, {3, 6}, {5, 4}, {5, 1}, {4, 0}, {1, 0}, {0, 1}, {0, 2}, {1, 3}, {5, 3}}},
    {9, 10, .path = {{1, 6}, {4, 6}, {5, 5}, {5, 1}, {4, 0}, {1, 0}, {0, 1}, {0, 2}, {1, 3}, {5, 3}}},
};

float glyph_likeness(const struct glyph *a, const struct glyph *b)
{
    float columns[GLYPH_PX] = {0}, sum = 0;
    for (int y = 0; y < GLYPH_PX; y++)
        for (int x = 0; x < GLYPH_PX; x++)
            columns[x] += a->pixels[y * GLYPH_PX + x] * b->pixels[y * GLYPH_PX + x];
    for (int x = 0; x < GLYPH_PX; x++)
        sum += columns[x];
    return sum;
}

struct glyph glyph_normalised(struct glyph glyph)
{
    enum { PIXELS = GLYPH_PX * GLYPH_PX };
    float total = 0;
    for (int i = 0; i < PIXELS; i++)
        total += glyph.pixels[i];
    for (int i = 0; i < PIXELS; i++)
        glyph.pixels[i] -= total / PIXELS;
    const float squares = glyph_likeness(&glyph, &glyph), scale = squares > 0 ? 1 / sqrtf(squares) : 0;
    for (int i = 0; i < PIXELS; i++)
        glyph.pixels[i] *= scale;
    return glyph;
}

/* With a nib twice as wide as it is high, as in most bold fonts this small. */
static float ink_at(int form, float squeeze, float x, float y)
{
    float nearest = GLYPH_PX;
    const struct spot *path = FORMS[form].path;
    for (int i = 1; i < FORMS[form].corners; i++) {
        const float nib = i < FORMS[form].corners - FORMS[form].hairlines ? 2 : 1;
        const struct spot from = {path[i - 1].x / nib, path[i - 1].y * squeeze};
        const struct spot to = {path[i].x / nib, path[i].y * squeeze};
        nearest = fminf(nearest, distance_to_stroke((struct spot){x / nib, y}, from, to));
    }
    return fminf(fmaxf((0.8F - nearest) * 2, 0), 1);
}

/* By half a pixel, so each pixel is the mean of itself and the one `step` before it. */
static struct glyph shifted(struct glyph glyph, int step)
{
    for (int i = GLYPH_PX * GLYPH_PX - 1; i >= 0; i--) {
        const bool inside = step == 1 ? i % GLYPH_PX > 0 : i >= step;
        glyph.pixels[i] = (glyph.pixels[i] + (inside ? glyph.pixels[i - step] : 0)) / 2;
    }
    return glyph;
}

static struct glyph written(int form, float squeeze)
{
    struct glyph glyph;
    for (int y = 0; y < GLYPH_PX; y++)
        for (int x = 0; x < GLYPH_PX; x++)
            glyph.pixels[y * GLYPH_PX + x] = ink_at(form, squeeze, (float)x - 0.5F, (float)y);
    return glyph;
}

void digits_init(struct digits *digits)
{
    /* Seven rows, or the sizes near that to which a browser may fit them. */
    static const float SQUEEZES[DIGIT_HEIGHTS] = {1, 5.5F / 6, 5.0F / 6};
    for (int height = 0; height < DIGIT_HEIGHTS; height++)
        for (int form = 0; form < DIGIT_FORMS; form++) {
            const struct glyph glyph = written(form, SQUEEZES[height]), right = shifted(glyph, 1);
            const struct glyph shifts[SHIFTS] = {glyph, right, shifted(glyph, GLYPH_PX),
                                                 shifted(right, GLYPH_PX)};
            for (int shift = 0; shift < SHIFTS; shift++)
                digits->glyphs[height * 2 + shift / 2][shift % 2][form] = glyph_normalised(shifts[shift]);
        }
}

int digit_of_form(int form)
{
    return FORMS[form].digit;
}
