/* What each kind of sprite looks like, as plain geometry that any drawing of it will roughly fill. */
#pragma once

#include "levels.h"
#include "mask.h"
#include "mspacbot/vision/sighting.h"

enum {
    MOUTH_SHAPES = 4,
    POSES = DIRECTIONS * MOUTH_SHAPES,
    GHOST_BODIES = LOOK_EYES,
    EYE_FIGURES = DIRECTIONS + 1,
    FRUIT_FIGURES = FRUIT_KINDS + 1
};

struct figure {
    enum hue hue, trim_hue;
    int variety; /* a fruit's kind, or the way that others face */
    int astray_penalty;
    int stride;         /* in pixels, of the first search for it: a thin figure is easily stepped over */
    union mask outline; /* all that it may cover */
    union mask body;    /* should be of its hue */
    union mask trim;    /* should be of the second hue */
    union mask solid;   /* should not be black */
    union mask clear;   /* should not be of its hue */
    union mask face;    /* its own, whatever the colours there */
};

struct figures {
    struct figure ghosts[GHOST_BODIES];         /* by enum ghost_look */
    struct figure hunters[GHOSTS][EYE_FIGURES]; /* the first four again, with their eyes */
    struct figure eyes[EYE_FIGURES]; /* by direction; then up again, less far, as some games draw it */
    struct figure disc;              /* her, roughly, in any pose */
    struct figure player[POSES];
    struct figure fruit[FRUIT_FIGURES];
    struct figure ghost_points;
};

void figures_init(struct figures *figures);
