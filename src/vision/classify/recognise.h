/* Decides what sprite, if any, a patch of one hue belongs to. */
#pragma once

#include "fit.h"

enum found_kind { FOUND_GHOST, FOUND_PLAYER, FOUND_FRUIT, FOUND_POINTS };

/* Sprites that show most are in front, and are sought first. Fruit is behind all others, and a scrap
 * that could also be a ghost is more safely taken for one. */
enum round { ROUND_MOST, ROUND_HALF, ROUND_LITTLE, ROUND_FRUIT, ROUNDS };

enum { MOST_SPRITES = GHOSTS + 3 };

struct found_sprite {
    enum found_kind kind;
    enum ghost_look look;
    enum direction facing;
    bool doubtful; /* too little of it shows for its place to be exact */
    int shown;     /* pixels in its own colours */
    struct fit fit;
    union mask pixels; /* those that it explains */
};

struct sprites {
    int count;
    struct found_sprite found[MOST_SPRITES];
};

struct patch {
    const struct scene *scene;
    const struct figures *figures;
    const struct sprites *known; /* it is none of these */
    enum round round;
    enum hue hue;
    int x, y; /* of one of its pixels */
};

/* Fills in all of `sprite` but its pixels. */
bool recognise(const struct patch *patch, struct found_sprite *sprite);
