/* Measures of the pixels in an area of the screen. */
#pragma once

#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/maze/tile.h"
#include "mspacbot/picture/picture.h"

enum { FIRST_ROW = -BOARD_TOP_PX / TILE_PX, END_ROW = FIRST_ROW + SCREEN_HEIGHT / TILE_PX };
enum { BOARD_END_PX = BOARD_TOP_PX + BOARD_ROWS * TILE_PX };

/* Gaps between colours: the widest that is only rounding, and the widest that may be blur or compression. */
enum { SAME_COLOUR_GAP = 8, NOISE_GAP = 64 };

/* Rows above and below the board are allowed. */
static inline struct rectangle area_of_tile(int col, int row)
{
    return (struct rectangle){col * TILE_PX, BOARD_TOP_PX + row * TILE_PX, TILE_PX, TILE_PX};
}

/* In the channel in which they differ most. */
static inline int colour_gap(uint32_t a, uint32_t b)
{
    return max_int(abs(pixel_red(a) - pixel_red(b)),
                   max_int(abs(pixel_green(a) - pixel_green(b)), abs(pixel_blue(a) - pixel_blue(b))));
}

/* The colour behind everything on the board. */
uint32_t background_of(const struct screen *screen);

/* Pixels further than `gap` from the colour. */
int area_count_unlike(const struct screen *screen, struct rectangle area, uint32_t colour, int gap);

/* Pixels that stand out from the background. */
static inline int area_count_lit(const struct screen *screen, struct rectangle area, uint32_t background)
{
    return area_count_unlike(screen, area, background, NOISE_GAP);
}

bool area_is_identical(const struct screen *a, const struct screen *b, struct rectangle area);
/* Pixels that differ by more than `gap`. */
int area_count_changes(const struct screen *a, const struct screen *b, struct rectangle area, int gap);

/* Pixels that stood out from the background, and have changed to something that does not. */
int area_count_darkened(const struct screen *before, const struct screen *now, struct rectangle area,
                        uint32_t background);

/* Whether something was drawn there, and still is, if brighter or dimmer. */
bool area_keeps_drawing(const struct screen *before, const struct screen *now, struct rectangle area,
                        uint32_t background);
