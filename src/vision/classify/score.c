#include "score.h"

#include <math.h>

#include "mspacbot/vision/sighting.h"

enum { SCORE_DIGITS = 6, UNITS_X = 49, SCORE_Y = 9, PITCH_HALVES = 2 * GLYPH_PX };

/* A match is a correlation. A lead of 1 is that of one form over another in a picture of the first. */
static const float LEAST_MATCH = 0.68F, LEAST_LEAD = 0.18F;

struct page {
    const struct digits *digits;
    const struct layers *layers;
};

/* Where a digit stands. */
struct slot {
    int half_x; /* in half pixels */
    int top, style;
};

static const struct glyph *forms_for(const struct page *page, struct slot slot)
{
    return page->digits->glyphs[slot.style][slot.half_x % 2];
}

static struct glyph glyph_in(const struct page *page, struct slot slot)
{
    const int left = slot.half_x / 2;
    struct glyph glyph;
    for (int y = 0; y < GLYPH_PX; y++)
        for (int x = 0; x < GLYPH_PX; x++)
            glyph.pixels[y * GLYPH_PX + x] = page->layers->light[slot.top + y][left + x];
    return glyph_normalised(glyph);
}

static bool is_blank(const struct page *page, struct slot slot)
{
    const struct rectangle middle = {slot.half_x / 2 + 1, slot.top + 1, GLYPH_PX - 3, GLYPH_PX - 3};
    return plane_count(&page->layers->lit, middle) == 0;
}

static float best_match(const struct glyph *glyph, const struct glyph *forms, int count)
{
    float best = 0;
    for (int form = 0; form < count; form++)
        best = fmaxf(best, glyph_likeness(glyph, &forms[form]));
    return best;
}

static float slot_match(const struct page *page, struct slot slot)
{
    const struct glyph glyph = glyph_in(page, slot);
    return best_match(&glyph, forms_for(page, slot), DIGIT_FORMS);
}

static float line_match(const struct page *page, struct slot slot)
{
    float total = 0;
    for (int place = 0; place < SCORE_DIGITS && !is_blank(page, slot); place++, slot.half_x -= PITCH_HALVES)
        total += slot_match(page, slot);
    return total;
}

/* Every score ends in 0, which shows about where the line of digits stands. The others settle it. */
static struct slot find_units(const struct page *page, int near_x, int near_y)
{
    static const float NEAR_BEST = 0.08F;
    enum { SPAN_PX = 4, PER_PIXEL = 2 * DIGIT_STYLES, SLOTS = SPAN_PX * SPAN_PX * PER_PIXEL };
    struct slot slots[SLOTS];
    float zeros[SLOTS], best_zero = 0;
    struct glyph glyph;
    for (int i = 0; i < SLOTS; i++) {
        const int pixel = i / PER_PIXEL, left = near_x - 2 + pixel % SPAN_PX;
        slots[i] = (struct slot){2 * left + i % 2, near_y - 2 + pixel / SPAN_PX, i % PER_PIXEL / 2};
        if (i % PER_PIXEL == 0)
            glyph = glyph_in(page, slots[i]);
        zeros[i] = best_match(&glyph, forms_for(page, slots[i]), ZERO_FORMS);
        best_zero = fmaxf(best_zero, zeros[i]);
    }
    int best = 0;
    float most = 0;
    for (int i = 0; i < SLOTS; i++) {
        const float match = zeros[i] > fmaxf(best_zero - NEAR_BEST, 0) ? line_match(page, slots[i]) : 0;
        best = match > most ? i : best;
        most = fmaxf(most, match);
    }
    return slots[best];
}

/* A font that is fitted to the display's pixels does not keep its pitch exactly. */
static struct slot settle(const struct page *page, struct slot slot)
{
    struct slot best = slot;
    for (int nudge = -1; nudge <= 1; nudge += 2) {
        const struct slot nudged = {slot.half_x + nudge, slot.top, slot.style};
        if (slot_match(page, nudged) > slot_match(page, best))
            best = nudged;
    }
    return best;
}

static int read_digit(const struct page *page, struct slot slot)
{
    const struct glyph glyph = glyph_in(page, slot), *forms = forms_for(page, slot);
    float matches[DIGIT_FORMS];
    int best = 0;
    for (int form = 0; form < DIGIT_FORMS; form++) {
        matches[form] = glyph_likeness(&glyph, &forms[form]);
        best = matches[form] > matches[best] ? form : best;
    }
    for (int form = 0; form < DIGIT_FORMS; form++) {
        const float full_lead = 1 - glyph_likeness(&forms[best], &forms[form]);
        if (digit_of_form(form) != digit_of_form(best)
            && matches[best] - matches[form] < LEAST_LEAD * full_lead)
            return UNREADABLE;
    }
    return matches[best] >= LEAST_MATCH ? digit_of_form(best) : UNREADABLE;
}

static int read_line(const struct page *page, int units_x, int top)
{
    struct slot slot = find_units(page, units_x, top);
    if (read_digit(page, slot) != 0)
        return UNREADABLE;
    int score = 0;
    bool ended = false;
    for (int place = 1, worth = 10; place < SCORE_DIGITS; place++, worth *= 10) {
        slot.half_x -= PITCH_HALVES;
        if (is_blank(page, slot)) {
            ended = true;
            continue;
        }
        slot = settle(page, slot);
        const int digit = read_digit(page, slot);
        if (ended || digit == UNREADABLE)
            return UNREADABLE;
        score += digit * worth;
    }
    return score;
}

static bool is_written(const struct layers *layers, struct rectangle area)
{
    return plane_count(&layers->lit, area) > 0;
}

/* Elsewhere than in the arcade's place, it is the first word of the lowest line above the maze. */
int score_read(const struct digits *digits, const struct layers *layers)
{
    enum { LOWEST_Y = 21, LAST_X = 96, SPACE_PX = 6, DIGIT_PX = 7 };
    const struct page page = {digits, layers};
    const int score = read_line(&page, UNITS_X, SCORE_Y);
    if (score != UNREADABLE)
        return score;
    int top = LOWEST_Y - DIGIT_PX, right = UNITS_X;
    while (top > SCORE_Y && !is_written(layers, (struct rectangle){0, top + DIGIT_PX - 1, LAST_X, 1}))
        top--;
    while (right < LAST_X && !is_written(layers, (struct rectangle){right, top, 1, DIGIT_PX}))
        right++;
    while (right < LAST_X && is_written(layers, (struct rectangle){right, top, SPACE_PX, DIGIT_PX}))
        right++;
    return right < LAST_X && right - DIGIT_PX >= UNITS_X - 2 ? read_line(&page, right - DIGIT_PX, top)
                                                             : UNREADABLE;
}
