#include "layers.h"

#include "mspacbot/base/numbers.h"

enum {
    LEAST_LIT = 72,
    LEAST_HUED = 120,
    /* Levels are measured when this many of the screen's spans change at once, and now and then besides. */
    NEW_SCENE_SPANS = SCREEN_STRIPS * SCREEN_HEIGHT / 8,
    MEASURE_EVERY_FRAMES = 64,
};

/* A span is one row of a strip. A bit for each of a screen row's. */
typedef uint16_t span_set;

static struct shade shade_of(struct layers *layers, uint32_t pixel)
{
    struct shade *shade = &layers->shades[(pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f)];
    if (shade->hue_after == 0) {
        const uint32_t typical = (pixel & 0xf8f8f8) | (pixel >> SHADE_BITS & 0x070707);
        const struct colour colour = levels_correct(&layers->levels, typical);
        shade->light = (uint8_t)colour_light(colour);
        shade->hue_after = (uint8_t)((shade->light < LEAST_HUED ? HUES : colour_hue(colour)) + 1);
    }
    return *shade;
}

static void sort_span(struct layers *layers, int strip, int y)
{
    unsigned hues[HUES + 1] = {0}, lit = 0;
    for (int i = 0; i < CELL_PX; i++) {
        const struct shade shade = shade_of(layers, layers->screen.pixels[y][strip * CELL_PX + i]);
        layers->light[y][strip * CELL_PX + i] = shade.light;
        hues[shade.hue_after - 1] |= 1U << i;
        lit |= (unsigned)(shade.light >= LEAST_LIT) << i;
    }
    for (int hue = 0; hue < HUES; hue++)
        layers->hues[hue].strips[strip + PLANE_MARGIN_STRIPS][y] = (uint16_t)hues[hue];
    layers->lit.strips[strip + PLANE_MARGIN_STRIPS][y] = (uint16_t)lit;
}

/* Returns how many spans changed. */
COUNTS_BITS static int copy_changes(struct screen *kept, const struct screen *screen, span_set changed[])
{
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        changed[y] = 0;
        if (memcmp(kept->pixels[y], screen->pixels[y], sizeof kept->pixels[y]) == 0)
            continue;
        for (int strip = 0; strip < SCREEN_STRIPS; strip++) {
            uint32_t *old = &kept->pixels[y][strip * CELL_PX];
            const uint32_t *new = &screen->pixels[y][strip * CELL_PX];
            if (memcmp(old, new, CELL_PX * sizeof *old) != 0) {
                memcpy(old, new, CELL_PX * sizeof *old);
                changed[y] |= (span_set)(1U << strip);
                count++;
            }
        }
    }
    return count;
}

/* Returns whether they have changed. */
static bool learn_levels(struct layers *layers)
{
    const struct levels levels = levels_measure(&layers->screen);
    if (!levels_differ(&levels, &layers->levels))
        return false;
    layers->levels = levels;
    memset(layers->shades, 0, sizeof layers->shades);
    return true;
}

void layers_update(struct layers *layers, const struct screen *screen)
{
    span_set changed[SCREEN_HEIGHT];
    const bool new_scene = copy_changes(&layers->screen, screen, changed) >= NEW_SCENE_SPANS;
    const bool new_levels = (new_scene || layers->frames == 0) && learn_levels(layers);
    layers->frames = (layers->frames + 1) % MEASURE_EVERY_FRAMES;
    layers->first_changed_y = SCREEN_HEIGHT;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (unsigned spans = new_levels ? (1U << SCREEN_STRIPS) - 1 : changed[y]; spans != 0;
             spans &= spans - 1) {
            sort_span(layers, __builtin_ctz(spans), y);
            layers->first_changed_y = min_int(layers->first_changed_y, y);
        }
}
