#include "areas.h"

#include <string.h>

/* Over a third of every screen of the game is background, and all else is brighter. */
uint32_t background_of(const struct screen *screen)
{
    enum { STEP_PX = 3, CHANNELS = 3 };
    int histograms[CHANNELS][256] = {0}, samples = 0;
    for (int y = BOARD_TOP_PX; y < BOARD_END_PX; y += STEP_PX)
        for (int x = 0; x < SCREEN_WIDTH; x += STEP_PX, samples++)
            for (int channel = 0; channel < CHANNELS; channel++)
                histograms[channel][screen->pixels[y][x] >> 8 * channel & 255]++;
    uint32_t colour = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        uint32_t level = 0;
        for (int darker = 0; (darker += histograms[channel][level]) * 3 < samples;)
            level++;
        colour |= level << 8 * channel;
    }
    return colour;
}

int area_count_unlike(const struct screen *screen, struct rectangle area, uint32_t colour, int gap)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += screen->pixels[y][x] != colour && colour_gap(screen->pixels[y][x], colour) > gap;
    return count;
}

bool area_is_identical(const struct screen *a, const struct screen *b, struct rectangle area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        if (memcmp(&a->pixels[y][area.x], &b->pixels[y][area.x], (size_t)area.width * sizeof(uint32_t)) != 0)
            return false;
    return true;
}

int area_count_changes(const struct screen *a, const struct screen *b, struct rectangle area, int gap)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += a->pixels[y][x] != b->pixels[y][x] && colour_gap(a->pixels[y][x], b->pixels[y][x]) > gap;
    return count;
}

int area_count_darkened(const struct screen *before, const struct screen *now, struct rectangle area,
                        uint32_t background)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += colour_gap(now->pixels[y][x], background) <= NOISE_GAP
                     && colour_gap(now->pixels[y][x], before->pixels[y][x]) > NOISE_GAP;
    return count;
}

static int brightness_of(uint32_t pixel)
{
    return colour_gap(pixel, 0);
}

static bool is_same_hue(uint32_t before, uint32_t now)
{
    const int from = max_int(brightness_of(before), 1), to = brightness_of(now);
    const uint32_t scaled = pixel_of(pixel_red(before) * to / from, pixel_green(before) * to / from,
                                     pixel_blue(before) * to / from);
    return colour_gap(scaled, now) <= to / 4;
}

bool area_keeps_drawing(const struct screen *before, const struct screen *now, struct rectangle area,
                        uint32_t background)
{
    enum { LEAST_KEPT_PIXELS = 8, KEPT_PIXELS_A_CHANGE = 4, DRAWN_GAP = NOISE_GAP / 2 };
    int kept = 0, changed = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            const uint32_t old = before->pixels[y][x], pixel = now->pixels[y][x];
            const int old_gap = colour_gap(old, background), gap = colour_gap(pixel, background);
            if (max_int(old_gap, gap) <= DRAWN_GAP)
                continue;
            const bool is_kept = min_int(old_gap, gap) > SAME_COLOUR_GAP && is_same_hue(old, pixel);
            kept += is_kept;
            changed += !is_kept;
        }
    return kept >= LEAST_KEPT_PIXELS && changed * KEPT_PIXELS_A_CHANGE <= kept;
}
