#include "snap.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"

/* What the fit of a blurred picture is good to, in game pixels. */
#define FIT_ERROR_PX 0.15
/* A screen that ends this near to both of the picture's edges fills it, even if its walls are drawn askew. */
#define FILLING_ERROR_PX 0.6
/* Scalers round a tie either way, and in fixed point. In the picture's pixels. */
#define TIE_SLACK 0.03

enum { LINE_SPACING_PX = 9, LEAST_STEP = 12, INSET_PX = 2 };

/* For each pixel along an axis, whether on some scan line it differs from the one before. */
struct steps {
    int first, count;
    bool *found;
};

struct extent {
    double start, length;
};

static struct steps find_steps(const struct picture *picture, const struct placement *placement,
                               enum axis axis)
{
    struct steps steps = {.first = max_int(1, pixel_at(placement, axis, INSET_PX))};
    int end = min_int(picture_side(picture, axis), pixel_at(placement, axis, screen_side(axis) - INSET_PX));
    steps.count = max_int(0, end - steps.first);
    steps.found = memory_zeroed((size_t)steps.count + 1, sizeof *steps.found);
    for (int line = INSET_PX; line < screen_side(other_axis(axis)) - INSET_PX; line += LINE_SPACING_PX) {
        int across = pixel_at(placement, other_axis(axis), line + 0.5);
        int before = shade_along(picture, axis, steps.first - 1, across);
        for (int i = 0; i < steps.count; i++) {
            int shade = shade_along(picture, axis, steps.first + i, across);
            steps.found[i] |= abs(shade - before) >= LEAST_STEP;
            before = shade;
        }
    }
    return steps;
}

/* Whether every step lies on a border between two game pixels. */
static bool explains_steps(struct extent extent, int side, const struct steps *steps)
{
    double scale = extent.length / side;
    for (int i = 0; i < steps->count; i++) {
        double place = steps->first + i - extent.start;
        if (steps->found[i] && fabs(place - round(place / scale) * scale) > 0.5 + TIE_SLACK)
            return false;
    }
    return true;
}

static double extent_distance(struct extent a, struct extent b)
{
    return fmax(fabs(a.start - b.start), fabs(a.start + a.length - b.start - b.length));
}

/* Scalers that sample at a pixel's corner, and not at its centre, shift the screen by half a pixel. */
static bool find_crisp_extent(struct extent *measured, int side, const struct steps *steps)
{
    struct extent best = {0};
    double least = 1.5;
    for (int halves = -2; halves <= 2; halves++) {
        for (int longer = -1; longer <= 1; longer++) {
            struct extent extent = {round(measured->start) + halves / 2.0, round(measured->length) + longer};
            double distance = extent_distance(extent, *measured) + (halves % 2 != 0 ? 0.5 : 0);
            if (extent.length > side && distance < least && explains_steps(extent, side, steps)) {
                least = distance;
                best = extent;
            }
        }
    }
    if (best.length > 0)
        *measured = best;
    return best.length > 0;
}

static bool snap_extent(struct extent *extent, const struct steps *steps, int side, int picture_length)
{
    double scale = extent->length / side;
    struct extent filling = {0, picture_length};
    struct extent whole = {round(extent->start),
                           round(extent->start + extent->length) - round(extent->start)};
    if (picture_length % side == 0 && extent_distance(filling, *extent) <= FILLING_ERROR_PX * scale)
        whole = *extent = filling;
    /* At scale 1 any picture would pass for crisp, and only the measurement can tell. */
    if (whole.length != side && find_crisp_extent(extent, side, steps))
        return true;
    if (extent_distance(whole, *extent) > FIT_ERROR_PX * scale)
        return false;
    *extent = whole;
    return whole.length == side;
}

bool snap_placement(const struct picture *picture, struct placement *placement)
{
    bool crisp = true;
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        int side = screen_side(axis);
        struct extent extent = {placement->origin[axis], placement->scale[axis] * side};
        struct steps steps = find_steps(picture, placement, axis);
        crisp = snap_extent(&extent, &steps, side, picture_side(picture, axis)) && crisp;
        free(steps.found);
        placement->origin[axis] = extent.start;
        placement->scale[axis] = extent.length / side;
    }
    return crisp;
}
