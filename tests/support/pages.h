/* What else a window may show: pages, terminals and photographs, dark and light. */
#pragma once

#include "mspacbot/picture/picture.h"

enum { PAGE_KINDS = 7 };

/* The seed picks what, and its kind goes round. Its colours are none of the game's, but for a terminal's
 * black. */
void page_paint(const struct picture *picture, uint64_t seed);

bool page_is_on_black(uint64_t seed);

/* Pixels in none of the game's colours. */
int count_foreign_pixels(const struct screen *screen);
int count_lit_pixels(const struct screen *screen);
