/* Cuts tiles and sprites out of a picture, for each source of art. */
#pragma once

#include "shapes.h"

/* The code of a wall tile of this shape, which is added if it is new; -1 if the codes have run out. */
int art_wall_code(struct art *art, const struct tile_shape *shape);

/* These take each pixel of `picture`, from (x, y) on, as the nearest pen of the set. */
struct tile_shape art_cut_tile(const struct art *art, const struct picture *picture, int x, int y,
                               enum pen_set pens);
void art_cut_sprite(struct art *art, enum sprite_code code, const struct picture *picture, int x, int y);
void art_cut_icon(struct art *art, enum tile_code first, const struct picture *picture, int x, int y,
                  enum pen_set pens);
