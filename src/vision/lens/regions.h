/* Parts of the screen, in game pixels, and how much of one is lit. */
#pragma once

#include "mspacbot/maze/tile.h"
#include "placement.h"

#define WHOLE_SCREEN ((struct rectangle){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})
#define BOARD_REGION ((struct rectangle){0, BOARD_TOP_PX, SCREEN_WIDTH, BOARD_ROWS * TILE_PX})
/* The words HIGH SCORE. */
#define HEADER_REGION ((struct rectangle){72, 0, 79, 7})
/* Lives, fruit or credits. */
#define FOOTER_REGION ((struct rectangle){16, 272, 192, 16})

/* From at most about a thousand samples. */
int region_lit_percent(const struct picture *picture, const struct placement *placement,
                       struct rectangle region);
