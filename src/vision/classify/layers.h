/* The screen as bit planes, one for each hue. Only what has changed since the last frame is sorted anew. */
#pragma once

#include "levels.h"
#include "plane.h"

enum { SHADE_BITS = 5 };

/* What a pixel of some colour is taken for. */
struct shade {
    uint8_t light;
    uint8_t hue_after; /* its enum hue plus 1; HUES + 1 if it is too dark to have one; 0 if not yet known */
};

/* All zero to start with. */
struct layers {
    struct screen screen;
    struct levels levels;
    int frames;              /* counts round, to space out work that is done now and then */
    struct plane hues[HUES]; /* at about half strength or more */
    struct plane lit;        /* not black, whatever the hue: blurred edges are here too */
    uint8_t light[SCREEN_HEIGHT][SCREEN_WIDTH];
    int first_changed_y;
    struct shade shades[1 << (CHANNELS * SHADE_BITS)];
};

void layers_update(struct layers *layers, const struct screen *screen);
