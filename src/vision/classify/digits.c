#include "digits.h"

#include <math.h>

#include "mspacbot/vision/sighting.h"

enum { MOST_CORNERS = 17, SCORE_DIGITS = 6, UNITS_X = 49, SCORE_Y = 9, ZERO_FORMS = 2, BLANK = -2 };

/* A match is a correlation. A lead of 1 is that of one form over another in a picture of the first. */
static const float LEAST_MATCH = 0.66F, LEAST_LEAD = 0.18F;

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

/* Where the units stand, to half a pixel. */
struct line {
    int left, top;
    const struct glyph *glyphs;
};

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

static struct glyph normalised(struct glyph glyph)
{
    enum { PIXELS = GLYPH_PX * GLYPH_PX };
    float total = 0;
    for (int i = 0; i < PIXELS; i++)
        total += glyph.pixels[i];
    for (int i = 0; i < PIXELS; i++)
        glyph.pixels[i] -= total / PIXELS;
    const float squares = likeness(&glyph, &glyph), scale = squares > 0 ? 1 / sqrtf(squares) : 0;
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
            const struct glyph shifts[HALF_PIXEL_SHIFTS] = {glyph, right, shifted(glyph, GLYPH_PX),
                                                            shifted(right, GLYPH_PX)};
            for (int shift = 0; shift < HALF_PIXEL_SHIFTS; shift++)
                digits->glyphs[height * HALF_PIXEL_SHIFTS + shift][form] = normalised(shifts[shift]);
        }
}

static struct glyph glyph_at(const struct layers *layers, int left, int top)
{
    struct glyph glyph;
    for (int y = 0; y < GLYPH_PX; y++)
        for (int x = 0; x < GLYPH_PX; x++)
            glyph.pixels[y * GLYPH_PX + x] = layers->light[top + y][left + x];
    return normalised(glyph);
}

static bool is_blank(const struct layers *layers, const struct line *line, int place)
{
    const struct rectangle middle = {line->left - place * GLYPH_PX + 1, line->top + 1, GLYPH_PX - 3,
                                     GLYPH_PX - 3};
    return plane_count(&layers->lit, middle) == 0;
}

/* The digit so many places left of the units; or BLANK, or UNREADABLE. */
static int read_digit(const struct layers *layers, const struct line *line, int place)
{
    if (is_blank(layers, line, place))
        return BLANK;
    const struct glyph glyph = glyph_at(layers, line->left - place * GLYPH_PX, line->top);
    float matches[DIGIT_FORMS];
    int best = 0;
    for (int form = 0; form < DIGIT_FORMS; form++) {
        matches[form] = likeness(&glyph, &line->glyphs[form]);
        best = matches[form] > matches[best] ? form : best;
    }
    for (int form = 0; form < DIGIT_FORMS; form++) {
        const float full_lead = 1 - likeness(&line->glyphs[best], &line->glyphs[form]);
        if (FORMS[form].digit != FORMS[best].digit && matches[best] - matches[form] < LEAST_LEAD * full_lead)
            return UNREADABLE;
    }
    return matches[best] >= LEAST_MATCH ? FORMS[best].digit : UNREADABLE;
}

static float best_match(const struct glyph *glyph, const struct glyph *forms, int count)
{
    float best = 0;
    for (int form = 0; form < count; form++)
        best = fmaxf(best, likeness(glyph, &forms[form]));
    return best;
}

static float line_match(const struct layers *layers, const struct line *line)
{
    float total = 0;
    for (int place = 0; place < SCORE_DIGITS && !is_blank(layers, line, place); place++) {
        const struct glyph glyph = glyph_at(layers, line->left - place * GLYPH_PX, line->top);
        total += best_match(&glyph, line->glyphs, place == 0 ? ZERO_FORMS : DIGIT_FORMS);
    }
    return total;
}

/* Every score ends in 0, which shows about where the line of digits stands. The others settle it. */
static struct line find_line(const struct digits *digits, const struct layers *layers)
{
    static const float NEAR_BEST = 0.08F;
    enum { SHIFTS = DIGIT_HEIGHTS * HALF_PIXEL_SHIFTS, SPAN_PX = 4, LINES = SPAN_PX * SPAN_PX * SHIFTS };
    struct line lines[LINES];
    float zeros[LINES], best_zero = 0;
    for (int i = 0; i < LINES; i += SHIFTS) {
        const int left = UNITS_X - 2 + i / SHIFTS % SPAN_PX, top = SCORE_Y - 2 + i / SHIFTS / SPAN_PX;
        const struct glyph glyph = glyph_at(layers, left, top);
        for (int shift = 0; shift < SHIFTS; shift++) {
            lines[i + shift] = (struct line){left, top, digits->glyphs[shift]};
            zeros[i + shift] = best_match(&glyph, digits->glyphs[shift], ZERO_FORMS);
            best_zero = fmaxf(best_zero, zeros[i + shift]);
        }
    }
    int best = 0;
    float most = 0;
    for (int i = 0; i < LINES; i++) {
        const float match = zeros[i] > fmaxf(best_zero - NEAR_BEST, 0) ? line_match(layers, &lines[i]) : 0;
        best = match > most ? i : best;
        most = fmaxf(most, match);
    }
    return lines[best];
}

int digits_read_score(const struct digits *digits, const struct layers *layers)
{
    const struct line line = find_line(digits, layers);
    int score = 0;
    bool begun = false;
    for (int place = SCORE_DIGITS - 1; place >= 0; place--) {
        const int digit = read_digit(layers, &line, place);
        if (digit == UNREADABLE || (digit == BLANK && begun))
            return UNREADABLE;
        begun = digit != BLANK;
        score = begun ? score * 10 + digit : 0;
    }
    return begun && score % 10 == 0 ? score : UNREADABLE;
}
