/* The system's sans-serif font at a few sizes, and the texts that were lately set in it. */
#pragma once

#include "mspacbot/picture/picture.h"

enum type { TYPE_SMALL, TYPE_SMALL_BOLD, TYPE_BODY, TYPE_BODY_BOLD, TYPE_LARGE, TYPE_HUGE, TYPES };

struct fonts;

/* nullptr if the system has no font. */
struct fonts *fonts_create(void);
void fonts_destroy(struct fonts *fonts);

/* The text, with its coverage in each pixel's top byte, until the next call. It may be 0 by 0.
 * Lines are broken at `wrap_px`, unless that is 0. */
struct picture fonts_set(struct fonts *fonts, enum type type, float scale, int wrap_px, const char *text);
