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

bool area_keeps_drawing(const struct screen *before, const struct screen *now, struct rectangle area,
                        uint32_t background)
{
    enum { LEAST_DRAWN_PIXELS = 8, DRAWN_PIXELS_A_CHANGE = 5 };
    const int drawn = area_count_lit(before, area, background);
    return drawn >= LEAST_DRAWN_PIXELS
           && area_count_changes(before, now, area, NOISE_GAP) * DRAWN_PIXELS_A_CHANGE <= drawn;
}
