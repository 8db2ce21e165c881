#include "levels.h"

#include <stdlib.h>

#include "mspacbot/base/numbers.h"

enum {
    SAMPLE_STEP_PX = 3,
    SAMPLES = SCREEN_WIDTH * SCREEN_HEIGHT / (SAMPLE_STEP_PX * SAMPLE_STEP_PX),
    /* Over half of any screen is black, and her body alone has this many bright samples. */
    BLACK_SAMPLES = SAMPLES / 3,
    BRIGHT_SAMPLES = 8,
    /* A fainter picture is taken as black, not as something to be amplified. */
    LEAST_RANGE = 56,
    /* Beside the strongest channel, a weaker one than this is absent from the scene, and not just tinted;
     * and a stronger one is better left as it is. */
    LEAST_TINTED_PERCENT = 50,
    MOST_TINTED_PERCENT = 85,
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
        if (levels.full[c] * 100 < peak * LEAST_TINTED_PERCENT
            || levels.full[c] * 100 > peak * MOST_TINTED_PERCENT)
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

/* Round the colour wheel from red, through yellow at 60. */
static int degrees_of(struct colour colour, int spread)
{
    const int *channels = colour.channels, light = colour_light(colour);
    const int top = channels[0] == light ? 0 : channels[1] == light ? 1 : 2;
    return (360 + 120 * top + 60 * (channels[(top + 1) % CHANNELS] - channels[(top + 2) % CHANNELS]) / spread)
           % 360;
}

/* By its angle above all, as blur and compression fade a colour sooner than they turn it. */
enum hue colour_hue(struct colour colour)
{
    static const struct {
        int end_degrees;
        int pale_percent, white_percent; /* saturations below which it is pink, and white */
        enum hue hue;
    } SECTORS[] = {
        {16, 55, 17, HUE_RED},   {24, 48, 20, HUE_ORANGE}, {47, 0, 28, HUE_ORANGE}, {85, 0, 28, HUE_YELLOW},
        {155, 0, 35, HUE_GREEN}, {212, 0, 35, HUE_CYAN},   {255, 0, 45, HUE_BLUE},  {280, 50, 17, HUE_BLUE},
        {330, 0, 15, HUE_PINK},  {360, 55, 17, HUE_RED},
    };
    const int light = colour_light(colour);
    const int spread = light - min_int(colour.channels[0], min_int(colour.channels[1], colour.channels[2]));
    if (spread == 0)
        return HUE_WHITE;
    const int degrees = degrees_of(colour, spread), saturation = 100 * spread / light;
    int sector = 0;
    while (degrees >= SECTORS[sector].end_degrees)
        sector++;
    if (saturation < SECTORS[sector].white_percent)
        return HUE_WHITE;
    return saturation < SECTORS[sector].pale_percent ? HUE_PINK : SECTORS[sector].hue;
}
