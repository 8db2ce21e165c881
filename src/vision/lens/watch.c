#include "watch.h"

#include <stdlib.h>

#include "mspacbot/maze/tile.h"

enum { LINES = 12, PROBES_A_LINE = MAX_PROBES / LINES, LEAST_PROBES = 4 };
/* A probe trips at this share of its contrast, and the watch at this share of its probes. */
enum { TRIP_PERCENT = 30, CHANGED_PERCENT = 30 };

static struct probe probe_at(const struct picture *picture, enum axis axis, int along, int across, int width)
{
    struct probe probe;
    for (int side = 0; side < 2; side++) {
        probe.x[side] = axis == AXIS_X ? along + side * width : across;
        probe.y[side] = axis == AXIS_X ? across : along + side * width;
        probe.shades[side] = shade_at(picture, probe.x[side], probe.y[side]);
    }
    return probe;
}

static int contrast_of(const struct probe *probe)
{
    return abs(probe->shades[0] - probe->shades[1]);
}

/* Takes the sharpest edge in each stretch of the line, so that the probes are spread over the region. */
static void probe_line(struct watch *watch, const struct picture *picture, const struct placement *placement,
                       enum axis axis, int start_px, int length_px, int across)
{
    int width = max_int(1, (int)lround(placement->scale[axis] * 0.7));
    int stretches = clamp_int(length_px / TILE_PX, 1, PROBES_A_LINE);
    for (int stretch = 0; stretch < stretches; stretch++) {
        int first = pixel_at(placement, axis, start_px + (double)stretch * length_px / stretches);
        int end = pixel_at(placement, axis, start_px + (stretch + 1.0) * length_px / stretches);
        struct probe sharpest = {0};
        for (int along = max_int(first, 0); along < min_int(end, picture_side(picture, axis) - width);
             along++) {
            struct probe probe = probe_at(picture, axis, along, across, width);
            if (contrast_of(&probe) > contrast_of(&sharpest))
                sharpest = probe;
        }
        if (contrast_of(&sharpest) >= LEAST_CONTRAST)
            watch->probes[axis][watch->counts[axis]++] = sharpest;
    }
}

void watch_init(struct watch *watch, const struct picture *picture, const struct placement *placement,
                struct rectangle region)
{
    const int starts[AXES] = {region.x, region.y};
    const int lengths[AXES] = {region.width, region.height};
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        enum axis other = other_axis(axis);
        watch->counts[axis] = 0;
        for (int i = 0; i < LINES; i++) {
            int line = starts[other] + (2 * i + 1) * lengths[other] / (2 * LINES);
            /* On the borders of tiles there are no pills to be eaten. */
            if (lengths[AXIS_Y] > LINES * TILE_PX)
                line -= line % TILE_PX;
            probe_line(watch, picture, placement, axis, starts[axis], lengths[axis],
                       pixel_at(placement, other, line + 0.4));
        }
    }
}

static bool has_tripped(const struct probe *probe, const struct picture *picture)
{
    int change = max_int(abs(shade_at(picture, probe->x[0], probe->y[0]) - probe->shades[0]),
                         abs(shade_at(picture, probe->x[1], probe->y[1]) - probe->shades[1]));
    return change * 100 > contrast_of(probe) * TRIP_PERCENT;
}

bool watch_has_probes(const struct watch *watch)
{
    return watch->counts[AXIS_X] >= LEAST_PROBES;
}

bool watch_holds(const struct watch *watch, const struct picture *picture)
{
    for (enum axis axis = AXIS_X; axis < AXES; axis++) {
        int tripped = 0;
        for (int i = 0; i < watch->counts[axis]; i++)
            tripped += has_tripped(&watch->probes[axis][i], picture);
        if (tripped * 100 > watch->counts[axis] * CHANGED_PERCENT)
            return false;
    }
    return watch_has_probes(watch);
}
