/* What each kind of sprite looks like, as plain geometry that any drawing of it will roughly fill. */
#pragma once

#include "levels.h"
#include "mask.h"
#include "mspacbot/vision/sighting.h"

enum { MOUTHS = 3, POSES = DIRECTIONS * MOUTHS, GHOST_BODIES = LOOK_EYES };

struct figure {
    enum hue hue, trim_hue;
    union mask outline; /* all that it may cover */
    union mask body;    /* should be of its hue */
    union mask trim;    /* should be of the second hue */
    union mask solid;   /* should not be black */
    union mask clear;   /* should not be of its hue */
    union mask face;    /* its own, whatever the colours there */
};

struct figures {
    struct figure ghosts[GHOST_BODIES]; /* by enum ghost_look */
    struct figure eyes[DIRECTIONS];
    struct figure disc;          /* her, roughly, in any pose */
    struct figure player[POSES]; /* MOUTHS for each direction */
    struct figure fruit[FRUIT_KINDS];
    struct figure ghost_points;
};

void figures_init(struct figures *figures);
