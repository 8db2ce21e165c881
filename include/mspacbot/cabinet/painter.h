/* Tiles and sprites to pixels. */
#pragma once

#include "mspacbot/cabinet/art.h"

struct painter;

/* The art must outlive the painter. */
struct painter *painter_create(const struct art *art);
void painter_destroy(struct painter *painter);

/* Redraws only what differs from the last call, so the caller must not write to the screen.
 * It is the same screen each time, and the painter owns it. */
const struct screen *painter_paint(struct painter *painter, const struct video *video);
