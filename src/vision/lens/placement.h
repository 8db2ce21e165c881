/* Where the game's screen lies in a picture, and how bright the picture is there. */
#pragma once

#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/picture/picture.h"

enum axis { AXIS_X, AXIS_Y, AXES };

/* A game coordinate g is at origin + g * scale in the picture, whose pixel n covers n to n + 1. */
struct placement {
    double origin[AXES], scale[AXES];
};

/* Smaller than this, nothing can be read. */
#define LEAST_SCALE 0.55
/* How much taller than wide a game pixel may be; a 21:9 screen filled edge to edge gives 0.33. */
#define LEAST_ASPECT 0.3
#define MOST_ASPECT 1.8

enum {
    LEAST_CONTRAST = 28, /* between a line and the black behind it, of 255 */
    BLACK_LIMIT = 48,    /* the brightest that passes for black where nothing better is known */
};

static inline enum axis other_axis(enum axis axis)
{
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static inline int screen_side(enum axis axis)
{
    return axis == AXIS_X ? SCREEN_WIDTH : SCREEN_HEIGHT;
}

static inline int picture_side(const struct picture *picture, enum axis axis)
{
    return axis == AXIS_X ? picture->width : picture->height;
}

static inline struct placement placement_of(double x, double y, double width, double height)
{
    return (struct placement){{x, y}, {width / SCREEN_WIDTH, height / SCREEN_HEIGHT}};
}

static inline double to_picture(const struct placement *placement, enum axis axis, double game)
{
    return placement->origin[axis] + game * placement->scale[axis];
}

static inline double to_game(const struct placement *placement, enum axis axis, double place)
{
    return (place - placement->origin[axis]) / placement->scale[axis];
}

static inline int pixel_at(const struct placement *placement, enum axis axis, double game)
{
    double place = to_picture(placement, axis, game);
    int whole = (int)place;
    return whole - (place < whole);
}

/* How far from `game` the second placement puts what the first has there, in game pixels. */
static inline double placement_shift(const struct placement *a, const struct placement *b, enum axis axis,
                                     double game)
{
    return fabs(to_game(b, axis, to_picture(a, axis, game)) - game);
}

/* The most that any point of the screen shifts. */
static inline double placement_distance(const struct placement *a, const struct placement *b)
{
    double most = 0;
    for (enum axis axis = AXIS_X; axis < AXES; axis++)
        most =
            fmax(most, fmax(placement_shift(a, b, axis, 0), placement_shift(a, b, axis, screen_side(axis))));
    return most;
}

/* The strongest channel, so that a wall's outline and its fill are alike in every colouring. */
static inline int shade_of(uint32_t pixel)
{
    return max_int(pixel_red(pixel), max_int(pixel_green(pixel), pixel_blue(pixel)));
}

/* Black outside the picture. */
static inline uint32_t colour_at(const struct picture *picture, int x, int y)
{
    bool inside = x >= 0 && x < picture->width && y >= 0 && y < picture->height;
    return inside ? picture_row(picture, y)[x] : 0;
}

static inline int shade_at(const struct picture *picture, int x, int y)
{
    return shade_of(colour_at(picture, x, y));
}

static inline int shade_along(const struct picture *picture, enum axis axis, int along, int across)
{
    return axis == AXIS_X ? shade_at(picture, along, across) : shade_at(picture, across, along);
}

static inline uint32_t colour_in_game(const struct picture *picture, const struct placement *placement,
                                      double x, double y)
{
    return colour_at(picture, pixel_at(placement, AXIS_X, x), pixel_at(placement, AXIS_Y, y));
}

static inline int shade_in_game(const struct picture *picture, const struct placement *placement, double x,
                                double y)
{
    return shade_of(colour_in_game(picture, placement, x, y));
}
