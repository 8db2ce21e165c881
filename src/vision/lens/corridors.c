#include "corridors.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"

/* The arcade's corridors are 16 wide. */
#define LEAST_CORRIDOR_PX 11.0
#define MOST_CORRIDOR_PX 20.0
/* A wall reaches its full brightness within this. */
#define WALL_RISE_PX 2.5

/* The shades along one scan line. Each is the sum of `window` pixels, about one game pixel, which evens out
 * scanlines and noise. */
struct trace {
    int first, count, window;
    double scale;
    int *sums;
};

static void trace_line(struct trace *trace, const struct picture *picture, const struct placement *placement,
                       enum axis axis, double line)
{
    int before = pixel_at(placement, other_axis(axis), line - 0.25);
    int after = pixel_at(placement, other_axis(axis), line + 0.25);
    int *sums = trace->sums;
    for (int i = 0; i < trace->count + trace->window; i++)
        sums[i] = max_int(shade_along(picture, axis, trace->first + i, before),
                          shade_along(picture, axis, trace->first + i, after));
    int sum = 0;
    for (int i = 0; i < trace->window; i++)
        sum += sums[i];
    for (int i = 0; i < trace->count; i++) {
        int leaving = sums[i];
        sums[i] = sum;
        sum += sums[i + trace->window] - leaving;
    }
}

/* Where the wall that starts at `lit`, and goes on in the direction of `step`, is at half its brightness. */
static double wall_face(const struct trace *trace, int lit, int step, int floor_sum)
{
    const int *sums = trace->sums;
    int peak = lit;
    int reach = (int)ceil(WALL_RISE_PX * trace->scale);
    for (int i = lit; abs(i - lit) <= reach && i >= 0 && i < trace->count; i += step)
        peak = sums[i] > sums[peak] ? i : peak;
    double half = (sums[peak] + floor_sum) / 2.0;
    int above = lit;
    while (sums[above] < half)
        above += step;
    while (sums[above - step] >= half)
        above -= step;
    double back = (sums[above] - half) / (sums[above] - sums[above - step]);
    return trace->first + trace->window / 2.0 + above - step * back;
}

static void add_crossing(const struct trace *trace, int before, int after, struct crossings *crossings)
{
    double width = (after - before - 1) / trace->scale;
    if (width < LEAST_CORRIDOR_PX || width > MOST_CORRIDOR_PX || crossings->count == MAX_CROSSINGS)
        return;
    int floor_sum = trace->sums[(before + after) / 2];
    crossings->middles[crossings->count++] =
        (wall_face(trace, before, -1, floor_sum) + wall_face(trace, after, 1, floor_sum)) / 2;
}

static void cross_trace(const struct trace *trace, struct maze_shades shades, struct crossings *crossings)
{
    int limit = trace->window * (shades.floor + (shades.wall - shades.floor) / 3);
    int last_lit = -1;
    for (int i = 0; i < trace->count; i++) {
        if (trace->sums[i] < limit)
            continue;
        if (last_lit >= 0 && last_lit < i - 1)
            add_crossing(trace, last_lit, i, crossings);
        last_lit = i;
    }
}

static int board_start(enum axis axis)
{
    return axis == AXIS_X ? 0 : BOARD_TOP_PX;
}

static int board_end(enum axis axis)
{
    return board_start(axis) + (axis == AXIS_X ? BOARD_COLS : BOARD_ROWS) * TILE_PX;
}

void corridors_cross(const struct picture *picture, const struct placement *placement,
                     struct maze_shades shades, enum axis axis, struct crossings *crossings)
{
    struct trace trace = {.first = pixel_at(placement, axis, board_start(axis) + 1),
                          .window = max_int(1, (int)lround(placement->scale[axis])),
                          .scale = placement->scale[axis]};
    trace.count = pixel_at(placement, axis, board_end(axis) - 1) - trace.first;
    trace.sums = memory_zeroed((size_t)trace.count + (size_t)trace.window, sizeof *trace.sums);
    crossings->count = 0;
    /* On the borders of tiles there are no pills, and the ends of walls are flat. */
    enum axis across = other_axis(axis);
    for (int line = board_start(across) + TILE_PX; line < board_end(across); line += TILE_PX) {
        trace_line(&trace, picture, placement, axis, line);
        cross_trace(&trace, shades, crossings);
    }
    free(trace.sums);
}
