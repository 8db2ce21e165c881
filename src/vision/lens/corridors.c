#include "corridors.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"

/* The arcade's corridors are 16 wide. */
#define LEAST_CORRIDOR_PX 11.0
#define MOST_CORRIDOR_PX 20.0
/* A wall reaches its full brightness within this. */
#define WALL_RISE_PX 2.5

/* With fewer plain crossings than this, as in a small maze, the ends of corridors are used too. */
enum { ENOUGH_CROSSINGS = 40 };

/* The dark stretches between two walls, in the picture's pixels. */
struct gaps {
    int count;
    double starts[MAX_CROSSINGS / 2], ends[MAX_CROSSINGS / 2];
};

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

static void add_gap(const struct trace *trace, int before, int after, struct gaps *gaps)
{
    if (after - before - 1 < LEAST_CORRIDOR_PX * trace->scale || gaps->count == COUNT_OF(gaps->starts))
        return;
    int floor_sum = trace->sums[(before + after) / 2];
    gaps->starts[gaps->count] = wall_face(trace, before, -1, floor_sum);
    gaps->ends[gaps->count++] = wall_face(trace, after, 1, floor_sum);
}

static void find_gaps(const struct trace *trace, struct maze_shades shades, struct gaps *gaps)
{
    int limit = trace->window * (shades.floor + (shades.wall - shades.floor) / 3);
    int last_lit = -1;
    for (int i = 0; i < trace->count; i++) {
        if (trace->sums[i] < limit)
            continue;
        if (last_lit >= 0)
            add_gap(trace, last_lit, i, gaps);
        last_lit = i;
    }
}

static void cross_gaps(const struct gaps *gaps, double scale, struct crossings *crossings)
{
    double widths = 0;
    crossings->count = 0;
    for (int i = 0; i < gaps->count; i++) {
        if (gaps->ends[i] - gaps->starts[i] <= MOST_CORRIDOR_PX * scale) {
            crossings->middles[crossings->count++] = (gaps->starts[i] + gaps->ends[i]) / 2;
            widths += gaps->ends[i] - gaps->starts[i];
        }
    }
    if (crossings->count == 0 || crossings->count >= ENOUGH_CROSSINGS)
        return;
    double half_width = widths / crossings->count / 2;
    for (int i = 0; i < gaps->count; i++) {
        if (gaps->ends[i] - gaps->starts[i] > MOST_CORRIDOR_PX * scale) {
            crossings->middles[crossings->count++] = gaps->starts[i] + half_width;
            crossings->middles[crossings->count++] = gaps->ends[i] - half_width;
        }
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
    struct gaps gaps = {0};
    /* On the borders of tiles there are no pills, and the ends of walls are flat. */
    enum axis across = other_axis(axis);
    for (int line = board_start(across) + TILE_PX; line < board_end(across); line += TILE_PX) {
        trace_line(&trace, picture, placement, axis, line);
        find_gaps(&trace, shades, &gaps);
    }
    free(trace.sums);
    cross_gaps(&gaps, trace.scale, crossings);
}
