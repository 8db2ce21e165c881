#include "snap.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"

/* What the fit of a blurred picture is good to, in game pixels. */
#define FIT_ERROR_PX 0.1
/* A screen that ends this near to both of the picture's edges fills it, even if its walls are drawn askew. */
#define FILLING_ERROR_PX 0.6
/* In the picture's pixels. */
#define TIE_SLACK 0.001

enum { LINE_SPACING_PX = 5, INSET_PX = 2, MOST_SNAP = 3 };
/* The game has fewer shades than this even with scanlines, and a filter makes far more. */
enum { MOST_CRISP_SHADES = 20 };

/* For each pixel along an axis, whether on some scan line it differs from the one before. */
struct steps {
    int first, count;
    bool *found;
    bool shades_seen[UINT8_MAX + 1];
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
            steps.found[i] |= shade != before;
            steps.shades_seen[shade] = true;
            before = shade;
        }
    }
    return steps;
}

static bool is_crisp(const struct steps *steps)
{
    int shades = 0;
    for (int i = 0; i < COUNT_OF(steps->shades_seen); i++)
        shades += steps->shades_seen[i];
    return shades <= MOST_CRISP_SHADES;
}

/* The steps that lie on no border between two game pixels. A scaler rounds all ties one way or the other. */
static int stray_steps(struct extent extent, int side, const struct steps *steps)
{
    double scale = extent.length / side;
    int strays = 0, early_ties = 0, late_ties = 0;
    for (int i = 0; i < steps->count && strays <= MOST_SNAP; i++) {
        if (!steps->found[i])
            continue;
        double place = steps->first + i - extent.start;
        double late = place - floor(place / scale + 0.5) * scale;
        strays += fabs(late) > 0.5 + TIE_SLACK;
        early_ties += fabs(late + 0.5) <= TIE_SLACK;
        late_ties += fabs(late - 0.5) <= TIE_SLACK;
    }
    return strays + (early_ties > 0 && late_ties > 0);
}

static double extent_distance(struct extent a, struct extent b)
{
    return fmax(fabs(a.start - b.start), fabs(a.start + a.length - b.start - b.length));
}

/* Scalers that sample at a pixel's corner, and not at its centre, shift the screen by half a pixel. */
static struct extent crisp_extent(struct extent measured, int side, const struct steps *steps)
{
    struct extent best = measured;
    double least = MOST_SNAP + 1;
    for (int halves = -2 * MOST_SNAP; halves <= 2 * MOST_SNAP; halves++) {
        for (int longer = -MOST_SNAP; longer <= MOST_SNAP; longer++) {
            struct extent extent = {round(measured.start) + halves / 2.0, round(measured.length) + longer};
            double cost = extent_distance(extent, measured) + (halves % 2 != 0 ? 0.5 : 0);
            if (cost < least)
                cost += stray_steps(extent, side, steps);
            if (cost < least) {
                least = cost;
                best = extent;
            }
        }
    }
    return best;
}

static struct extent snapped(struct extent measured, const struct steps *steps, int side, int picture_length)
{
    double scale = measured.length / side;
    struct extent filling = {0, picture_length};
    if (picture_length % side == 0 && extent_distance(filling, measured) <= FILLING_ERROR_PX * scale)
        return filling;
    if (is_crisp(steps) && round(measured.length) > side)
        return crisp_extent(measured, side, steps);
    struct extent whole = {round(measured.start),
                           round(measured.start + measured.length) - round(measured.start)};
    return extent_distance(whole, measured) <= FIT_ERROR_PX * scale ? whole : measured;
}

bool snap_placement(const struct picture *picture, struct placement *placement)
{
    bool crisp = true;
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        int side = screen_side(axis);
        struct extent extent = {placement->origin[axis], placement->scale[axis] * side};
        struct steps steps = find_steps(picture, placement, axis);
        extent = snapped(extent, &steps, side, picture_side(picture, axis));
        crisp = crisp && (is_crisp(&steps) || (extent.length == side && extent.start == floor(extent.start)));
        free(steps.found);
        placement->origin[axis] = extent.start;
        placement->scale[axis] = extent.length / side;
    }
    return crisp;
}
