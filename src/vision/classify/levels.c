#include "levels.h"

#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/picture/palette.h"

enum {
    SAMPLE_STEP_PX = 3,
    SAMPLES = SCREEN_WIDTH * SCREEN_HEIGHT / (SAMPLE_STEP_PX * SAMPLE_STEP_PX),
    /* Over half of any screen is black, and her body alone has this many bright samples. */
    BLACK_SAMPLES = SAMPLES / 3,
    BRIGHT_SAMPLES = 8,
    /* A fainter picture is taken as black, not as something to be amplified. */
    LEAST_RANGE = 56,
    /* A channel weaker than this, beside the strongest, is absent from the scene and not just tinted. */
    LEAST_CHANNEL_PERCENT = 75,
    SAME_LEVEL = 12,
};

/* Walks the histogram from `from` in steps of `step` until it has passed so many samples. */
static int level_after(const int histogram[256], int from, int step, int samples)
{
    int level = from;
    while ((samples -= histogram[level]) > 0)
        level += step;
    return level;
}

struct levels levels_measure(const struct screen *screen)
{
    int histograms[CHANNELS][256] = {0};
    for (int y = 0; y < SCREEN_HEIGHT; y += SAMPLE_STEP_PX)
        for (int x = 0; x < SCREEN_WIDTH; x += SAMPLE_STEP_PX) {
            const struct colour colour = colour_of_pixel(screen->pixels[y][x]);
            for (int c = 0; c < CHANNELS; c++)
                histograms[c][colour.channels[c]]++;
        }
    struct levels levels;
    for (int c = 0; c < CHANNELS; c++) {
        levels.black[c] = level_after(histograms[c], 0, 1, BLACK_SAMPLES);
        levels.full[c] = level_after(histograms[c], 255, -1, BRIGHT_SAMPLES);
    }
    const int peak = levels_peak(&levels);
    for (int c = 0; c < CHANNELS; c++) {
        if (levels.full[c] * 100 < peak * LEAST_CHANNEL_PERCENT)
            levels.full[c] = peak;
        levels.full[c] = max_int(levels.full[c], levels.black[c] + LEAST_RANGE);
    }
    return levels;
}

bool levels_differ(const struct levels *a, const struct levels *b)
{
    for (int c = 0; c < CHANNELS; c++)
        if (abs(a->black[c] - b->black[c]) > SAME_LEVEL / 2 || abs(a->full[c] - b->full[c]) > SAME_LEVEL)
            return true;
    return false;
}

int levels_peak(const struct levels *levels)
{
    return max_int(levels->full[0], max_int(levels->full[1], levels->full[2]));
}

struct colour levels_correct(const struct levels *levels, uint32_t pixel)
{
    struct colour colour = colour_of_pixel(pixel);
    for (int c = 0; c < CHANNELS; c++) {
        const int range = levels->full[c] - levels->black[c];
        colour.channels[c] =
            clamp_int((colour.channels[c] - levels->black[c]) * FULL_LIGHT / range, 0, FULL_LIGHT);
    }
    return colour;
}

struct colour colour_of_pixel(uint32_t pixel)
{
    return (struct colour){{pixel_red(pixel), pixel_green(pixel), pixel_blue(pixel)}};
}

int colour_light(struct colour colour)
{
    return max_int(colour.channels[0], max_int(colour.channels[1], colour.channels[2]));
}

int colour_contrast(struct colour a, struct colour b)
{
    const int light_a = max_int(colour_light(a), 1), light_b = max_int(colour_light(b), 1);
    int sum = 0;
    for (int c = 0; c < CHANNELS; c++) {
        const int step = a.channels[c] * FULL_LIGHT / light_a - b.channels[c] * FULL_LIGHT / light_b;
        sum += step * step;
    }
    return sum;
}

enum hue colour_hue(struct colour colour)
{
    static const enum hue FAMILIES[INKS] = {
        [INK_RED] = HUE_RED,       [INK_BROWN] = HUE_ORANGE,    [INK_PINK] = HUE_PINK,
        [INK_CYAN] = HUE_CYAN,     [INK_LIGHT_BLUE] = HUE_CYAN, [INK_ORANGE] = HUE_ORANGE,
        [INK_YELLOW] = HUE_YELLOW, [INK_BLUE] = HUE_BLUE,       [INK_GREEN] = HUE_GREEN,
        [INK_PEACH] = HUE_PINK,    [INK_WHITE] = HUE_WHITE,     [INK_TEAL] = HUE_CYAN,
    };
    enum hue nearest = HUE_WHITE;
    int least = colour_contrast(colour, colour_of_pixel(0xffffff));
    for (enum ink ink = INK_RED; ink < INKS; ink++) {
        const int contrast = colour_contrast(colour, colour_of_pixel(ink_pixel(ink)));
        if (contrast < least) {
            least = contrast;
            nearest = FAMILIES[ink];
        }
    }
    return nearest;
}
