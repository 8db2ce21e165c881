/* Chooses a GIF's palette as its pictures come. The overlay is made of flat colours, so the common ones get
 * entries of their own, and nothing is dithered. An entry never changes once it is made. */
#pragma once

#include "mspacbot/picture/picture.h"

/* The last entry of a GIF's 256 is kept for "as before". */
enum { QUANTISER_COLOURS = 255 };

struct quantiser {
    uint32_t palette[QUANTISER_COLOURS];
    int count;
    uint8_t *entry_of; /* by 24-bit colour: its entry plus one, or 0 while it is new */
};

void quantiser_init(struct quantiser *quantiser);
void quantiser_destroy(struct quantiser *quantiser);

/* Writes each pixel's palette entry. */
void quantiser_map(struct quantiser *quantiser, const struct picture *picture, uint8_t *entries, int stride);
