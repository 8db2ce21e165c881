#include "veils.h"

#include <string.h>

#include "areas.h"

/* Wider than the maker's logo, and taller than a line of text. */
enum { LEAST_WIDTH_PX = 32, PICTURE_HEIGHT_PX = 11 };
/* Rows of text or icons between two bare rows of one veil. */
enum { MOST_CONTENT_PX = 32 };

/* Pure black is what the lens gives beyond a window's edge. */
static bool is_background(uint32_t pixel, uint32_t background)
{
    return (pixel & 0xffffff) == 0 || colour_gap(pixel, background) <= SAME_COLOUR_GAP;
}

static bool is_flat(const uint32_t *pixels)
{
    for (int i = 1; i < LEAST_WIDTH_PX; i++)
        if (((pixels[i] ^ pixels[0]) & 0xffffff) != 0)
            return false;
    return true;
}

static bool is_solid(const struct screen *screen, int left, int top, uint32_t background)
{
    for (int y = top; y < top + PICTURE_HEIGHT_PX; y++)
        for (int x = left; x < left + LEAST_WIDTH_PX; x++)
            if (is_background(screen->pixels[y][x], background))
                return false;
    return true;
}

/* How many rows from this one on are seen to be a veil's: one of a flat colour, or those of a picture. */
static int veiled_rows_at(const struct screen *screen, int y, int end_y, uint32_t background)
{
    const uint32_t *row = screen->pixels[y];
    int rows = 0;
    for (int left = 0, x = LEAST_WIDTH_PX - 1; x < SCREEN_WIDTH;) {
        int first = x;
        while (first >= left && !is_background(row[first], background))
            first--;
        if (first < left && y + PICTURE_HEIGHT_PX <= end_y && is_solid(screen, left, y, background))
            return PICTURE_HEIGHT_PX;
        rows |= first < left && is_flat(&row[left]);
        left = max_int(first, left) + 1;
        x = left + LEAST_WIDTH_PX - 1;
    }
    return rows;
}

bool veil_lies_in(const struct screen *screen, int first_y, int end_y, uint32_t background)
{
    enum { LEAST_ROWS = 3 };
    int rows = 0;
    for (int y = first_y; y < end_y && rows < LEAST_ROWS; y++)
        rows += veiled_rows_at(screen, y, end_y, background);
    return rows >= LEAST_ROWS;
}

void blacken_rows(struct screen *screen, int first_y, int end_y)
{
    memset(screen->pixels + first_y, 0, (size_t)(end_y - first_y) * sizeof screen->pixels[0]);
}

void veils_blacken(struct screen *screen, uint32_t background)
{
    int end_y = 0; /* of the rows found so far */
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const int rows = veiled_rows_at(screen, y, SCREEN_HEIGHT, background);
        if (rows > 0 && end_y < y && y - end_y <= MOST_CONTENT_PX)
            blacken_rows(screen, end_y, y);
        if (rows > 0)
            end_y = max_int(end_y, y + rows);
        if (y < end_y)
            blacken_rows(screen, y, y + 1);
    }
    if (end_y > 0 && SCREEN_HEIGHT - end_y <= MOST_CONTENT_PX)
        blacken_rows(screen, end_y, SCREEN_HEIGHT);
}
