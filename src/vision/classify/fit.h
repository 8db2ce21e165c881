/* Lays figures over the picture, and finds where they fit best. */
#pragma once

#include "figures.h"
#include "scene.h"

/* An actor's point within its cell. */
enum { POINT_X = 7, POINT_Y = 8 };

struct fit {
    const struct figure *figure; /* nullptr if nothing fits */
    int left, top;               /* of the cell */
    int score;
};

/* How a figure's open pixels bear it out. */
struct evidence {
    int expected, found; /* of the body, and those in its hue */
    int trim_found;
    int shown;  /* in either hue, or on its face */
    int black;  /* where it is solid */
    int astray; /* in its hue, where it is clear */
};

/* The best place for the figure among those whose cell holds the point, or near them. */
struct fit fit_over(const struct scene *scene, const struct figure *figure, int x, int y);

/* The best of some figures that share their two hues, within `reach` pixels of a fit and on from there while
 * that is better. */
struct fit fit_near(const struct scene *scene, const struct figure *figures, int count,
                    const struct fit *start, int reach);

struct evidence fit_evidence(const struct scene *scene, const struct fit *fit);

/* The open pixels of one hue in the fit's cell. */
static inline union mask fit_pixels(const struct scene *scene, const struct fit *fit, enum hue hue)
{
    return mask_and(plane_cell(&scene->layers->hues[hue], fit->left, fit->top),
                    plane_cell(&scene->open, fit->left, fit->top));
}
