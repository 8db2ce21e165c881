/* Tells cheaply whether a part of the screen is still where it was, from pixels on its edges. */
#pragma once

#include "placement.h"

enum { MAX_PROBES = 96 };

/* Two pixels on either side of an edge, and their shades when they were chosen. */
struct probe {
    int x[2], y[2];
    int shades[2];
};

/* Upright edges show a move along x, level ones a move along y. */
struct watch {
    int counts[AXES];
    struct probe probes[AXES][MAX_PROBES];
};

void watch_init(struct watch *watch, const struct picture *picture, const struct placement *placement,
                struct rectangle region);

bool watch_has_probes(const struct watch *watch);

/* False if the region had nothing in it to watch. Sprites that pass over it do not count as a change. */
bool watch_holds(const struct watch *watch, const struct picture *picture);
