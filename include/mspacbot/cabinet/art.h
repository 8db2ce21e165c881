/* What tiles, sprites and pens look like. Art never changes once made, so threads may share it. */
#pragma once

#include "mspacbot/cabinet/video.h"

struct art;

/* Our own art if `folder` is nullptr, else that of its sprites.png and font.png.
 * Logs the cause and returns nullptr if they cannot be used. */
struct art *art_create(const char *folder);
void art_destroy(struct art *art);

/* SPRITE_PX rows with a bit for each pixel that the sprite covers; bit 0 is the leftmost. */
void art_sprite_mask(const struct art *art, const struct sprite *sprite, uint16_t rows[SPRITE_PX]);
