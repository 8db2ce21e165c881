/* The dark panel that a screen with no maze lies in, and the ways in which programs lay a screen in one. */
#pragma once

#include "placement.h"

enum { PANEL_LAYOUTS = 4 };

/* Grows a mostly dark rectangle until it meets a frame, a bezel or the picture's edge on each side. */
struct rectangle panel_around(const struct picture *picture, struct rectangle inside);

/* Centred: at the largest whole scale, filling the panel, at 3:4, and with square pixels. */
void panel_layouts(struct rectangle panel, struct placement layouts[PANEL_LAYOUTS]);
