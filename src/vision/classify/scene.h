/* The picture, and how much of it is explained so far. */
#pragma once

#include "layers.h"
#include "layout.h"
#include "mspacbot/vision/sighting.h"

struct scene {
    const struct layers *layers;
    struct plane open;         /* not wall, door, message, power pill or a sprite already found */
    const struct plane *lanes; /* where nothing but a sprite can have a hue */
    struct tile_set written;   /* under a message */
    bool among_walls;          /* the walls are not yet known, so they are open too */
};

/* Opens the layout's corridors, but for the door and the screen's message. */
void scene_start(struct scene *scene, const struct layout *layout, enum screen_kind screen);
