/* Decides what sprite, if any, a patch of one hue belongs to. */
#pragma once

#include "fit.h"

enum found_kind { FOUND_GHOST, FOUND_PLAYER, FOUND_FRUIT, FOUND_POINTS };

/* How much of a sprite must be in sight. Those that show most are in front, and are sought first. */
enum showing { SHOWING_MOST, SHOWING_HALF, SHOWING_LITTLE, SHOWINGS };

struct found_sprite {
    enum found_kind kind;
    int variety; /* enum ghost_look or enum fruit_kind */
    enum direction facing;
    bool doubtful; /* it fits too loosely for its place to be exact */
    struct fit fit;
    union mask pixels; /* those that it explains */
};

/* (x,y) is a pixel of the patch. Fills in all of `sprite` but its pixels. */
bool recognise(const struct scene *scene, const struct figures *figures, enum hue hue, int x, int y,
               enum showing showing, struct found_sprite *sprite);
