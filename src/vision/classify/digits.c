#include "digits.h"

#include <math.h>

#include "mspacbot/vision/sighting.h"

enum { MOST_CORNERS = 12, SCORE_DIGITS = 6, UNITS_COL = 6, SCORE_TOP_PX = 8, BLANK = -2 };

static const float LEAST_MATCH = 0.62F, LEAST_LEAD = 0.06F;

/* The pen's path through a box from (0,0) to (5,6). */
static const struct {
    int corners;
    struct spot path[MOST_CORNERS];
} PATHS[DIGITS] = {
    {9, {{1.7F, 0}, {3.3F, 0}, {5, 2}, {5, 4}, {3.3F, 6}, {1.7F, 6}, {0, 4}, {0, 2}, {1.7F, 0}}},
    {5, {{2, 1}, {3, 0}, {3, 6}, {1, 6}, {5, 6}}},
    {8, {{0, 1}, {1, 0}, {4, 0}, {5, 1}, {4.5F, 2.2F}, {0.5F, 4.8F}, {0, 6}, {5, 6}}},
    {9, {{1, 0}, {5, 0}, {2.3F, 3}, {4, 3}, {5, 4}, {5, 5}, {4, 6}, {1, 6}, {0, 5}}},
    {6, {{4, 6}, {4, 0}, {3, 0}, {0, 3}, {0, 4}, {5, 4}}},
    {9, {{4.5F, 0}, {0, 0}, {0, 2}, {4, 2}, {5, 3}, {5, 5}, {4, 6}, {1, 6}, {0, 5}}},
    {10, {{4, 0}, {2, 0}, {0, 2}, {0, 5}, {1, 6}, {4, 6}, {5, 5}, {5, 4}, {4, 3}, {0, 3}}},
    {6, {{0, 1}, {0, 0}, {5, 0}, {5, 1}, {2, 4}, {2, 6}}},
    {11,
     {{1, 0},
      {3.6F, 0},
      {4.6F, 1.5F},
      {1, 3},
      {-0.2F, 4.6F},
      {1, 6},
      {4, 6},
      {5.1F, 4.6F},
      {3.6F, 3},
      {0, 1.5F},
      {1, 0}}},
    {10, {{1, 6}, {3, 6}, {5, 4}, {5, 1}, {4, 0}, {1, 0}, {0, 1}, {0, 2}, {1, 3}, {5, 3}}},
};

/* Returns false if it is all one shade. */
static bool normalise(struct glyph *glyph)
{
    enum { PIXELS = GLYPH_PX * GLYPH_PX };
    float total = 0, squares = 0;
    for (int i = 0; i < PIXELS; i++)
        total += glyph->pixels[i];
    for (int i = 0; i < PIXELS; i++) {
        glyph->pixels[i] -= total / PIXELS;
        squares += glyph->pixels[i] * glyph->pixels[i];
    }
    const float scale = squares > 0 ? 1 / sqrtf(squares) : 0;
    for (int i = 0; i < PIXELS; i++)
        glyph->pixels[i] *= scale;
    return squares > 0;
}

/* With a nib twice as wide as it is high, as in most bold fonts this small. */
static float ink_at(int digit, float x, float y)
{
    float nearest = GLYPH_PX;
    const struct spot *path = PATHS[digit].path;
    for (int i = 1; i < PATHS[digit].corners; i++)
        nearest = fminf(nearest, distance_to_stroke((struct spot){x / 2, y},
                                                    (struct spot){path[i - 1].x / 2, path[i - 1].y},
                                                    (struct spot){path[i].x / 2, path[i].y}));
    return fminf(fmaxf((0.8F - nearest) * 2, 0), 1);
}

void digits_init(struct digits *digits)
{
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int y = 0; y < GLYPH_PX; y++)
            for (int x = 0; x < GLYPH_PX; x++)
                digits->glyphs[digit].pixels[y * GLYPH_PX + x] = ink_at(digit, (float)x - 1.5F, (float)y - 1);
        normalise(&digits->glyphs[digit]);
    }
}

static float likeness(const struct glyph *a, const struct glyph *b)
{
    float columns[GLYPH_PX] = {0}, sum = 0;
    for (int y = 0; y < GLYPH_PX; y++)
        for (int x = 0; x < GLYPH_PX; x++)
            columns[x] += a->pixels[y * GLYPH_PX + x] * b->pixels[y * GLYPH_PX + x];
    for (int x = 0; x < GLYPH_PX; x++)
        sum += columns[x];
    return sum;
}

/* A digit, BLANK or UNREADABLE. */
static int read_digit(const struct digits *digits, const struct layers *layers, int left, int top,
                      float *match)
{
    *match = 0;
    if (plane_count(&layers->lit, (struct rectangle){left + 2, top + 2, GLYPH_PX - 3, GLYPH_PX - 3}) == 0)
        return BLANK;
    struct glyph glyph;
    for (int y = 0; y < GLYPH_PX; y++)
        for (int x = 0; x < GLYPH_PX; x++)
            glyph.pixels[y * GLYPH_PX + x] = layers->light[top + y][left + x];
    normalise(&glyph);
    int best = 0;
    float second = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        const float like = likeness(&glyph, &digits->glyphs[digit]);
        second = fmaxf(second, fminf(*match, like));
        if (like > *match) {
            *match = like;
            best = digit;
        }
    }
    return *match >= LEAST_MATCH && *match - second >= LEAST_LEAD ? best : UNREADABLE;
}

/* Every score ends in 0, which shows just where the line of digits stands. */
static bool find_units(const struct digits *digits, const struct layers *layers, int *left, int *top)
{
    float best = 0, match;
    for (int y = SCORE_TOP_PX - 1; y <= SCORE_TOP_PX + 1; y++)
        for (int x = UNITS_COL * TILE_PX - 1; x <= UNITS_COL * TILE_PX + 1; x++)
            if (read_digit(digits, layers, x, y, &match) == 0 && match > best) {
                best = match;
                *left = x;
                *top = y;
            }
    return best > 0;
}

int digits_read_score(const struct digits *digits, const struct layers *layers)
{
    int left = 0, top = 0, score = 0;
    if (!find_units(digits, layers, &left, &top))
        return UNREADABLE;
    bool begun = false;
    for (int place = SCORE_DIGITS - 1; place > 0; place--) {
        float match;
        const int digit = read_digit(digits, layers, left - place * GLYPH_PX, top, &match);
        if (digit == UNREADABLE || (digit == BLANK && begun))
            return UNREADABLE;
        begun = digit != BLANK;
        score = begun ? (score + digit) * 10 : 0;
    }
    return score;
}
