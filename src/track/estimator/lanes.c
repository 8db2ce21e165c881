#include "lanes.h"

#include <limits.h>
#include <stdlib.h>

#include "drawing.h"
#include "mspacbot/game/motion.h"

enum { SPARE_STEPS = 5, BACKWARD_STEPS = 5, ERROR_COST = 4, REVERSAL_COST = 2, OFF_GRID_PX = 2 };

struct walk {
    const struct maze *maze;
    const struct seen_actor *seen;
    int expected_steps;
    int skip_px;
    bool reversal_expected;
    struct lane_place best;
    int least_cost;
};

struct tile lane_tile_ahead(const struct lane_place *place)
{
    const struct tile tile = tile_of_point(place->x, place->y);
    if (past_centre(place->x, place->y, place->direction) <= 0)
        return tile;
    return tile_at(tile.col + direction_dx(place->direction), tile.row + direction_dy(place->direction));
}

static bool is_centred(const struct lane_place *place)
{
    return x_past_centre(place->x) == 0 && y_past_centre(place->y) == 0;
}

static struct lane_place moved(struct lane_place place, enum direction direction, int pixels)
{
    place.reversed |= direction == direction_opposite(place.direction);
    place.direction = direction;
    place.x = wrapped_x(place.x + pixels * direction_dx(direction));
    place.y += pixels * direction_dy(direction);
    place.steps += pixels;
    return place;
}

static void consider(struct walk *walk, struct lane_place place)
{
    place.error = seen_error(walk->seen, place.x, place.y);
    const int cost = ERROR_COST * place.error + abs(place.steps - walk->expected_steps)
                     + (place.reversed && !walk->reversal_expected ? REVERSAL_COST : 0);
    if (cost < walk->least_cost) {
        walk->least_cost = cost;
        walk->best = place;
    }
}

static void explore(struct walk *walk, struct lane_place place)
{
    consider(walk, place);
    if (place.steps >= walk->expected_steps + SPARE_STEPS)
        return;
    unsigned ways = 1U << place.direction;
    if (is_centred(&place))
        ways = maze_exits(walk->maze, tile_of_point(place.x, place.y))
               & ~(place.reversed ? 1U << direction_opposite(place.direction) : 0);
    for (; ways; ways &= ways - 1) {
        struct lane_place next = moved(place, (enum direction)__builtin_ctz(ways), 1);
        next.x = x_stepped(place.x, direction_dx(next.direction), walk->skip_px);
        explore(walk, next);
    }
}

struct lane_place lane_follow(const struct game_rules *rules, const struct ghost *from, int expected_steps,
                              const struct seen_actor *seen)
{
    const struct maze *maze = &rules->maze;
    const struct lane_place start = {.x = from->x, .y = from->y, .direction = from->direction};
    struct walk walk = {maze,  seen,   expected_steps, rules->variant.tunnel_skip_px, from->must_reverse,
                        start, INT_MAX};
    explore(&walk, start);
    struct lane_place behind = start;
    while (behind.steps > -BACKWARD_STEPS) {
        const enum direction back = direction_opposite(behind.direction);
        if (is_centred(&behind) && !maze_is_open(maze, tile_of_point(behind.x, behind.y), back))
            break;
        behind = moved(behind, behind.direction, -1);
        /* At a centre it may have come from the side, so it stays just past it. */
        if (!is_centred(&behind))
            consider(&walk, behind);
    }
    return walk.best;
}

/* Another game may have a corridor half a tile off the grid. */
static struct tile floor_near(const struct maze *maze, const struct seen_actor *seen)
{
    struct tile tile = tile_of_point(seen->x, seen->y);
    for (enum direction way = DIR_UP; way < DIR_NONE && !maze_is_floor(maze, tile); way++)
        tile = tile_of_point(wrapped_x(seen->x + OFF_GRID_PX * direction_dx(way)),
                             seen->y + OFF_GRID_PX * direction_dy(way));
    return tile;
}

bool lane_nearest(const struct maze *maze, const struct seen_actor *seen, enum direction heading,
                  struct lane_place *place)
{
    const struct tile tile = floor_near(maze, seen);
    if (!maze_is_floor(maze, tile))
        return false;
    const struct lane_place centre = {.x = tile_centre_x(tile), .y = tile_centre_y(tile)};
    int least = INT_MAX;
    for (enum direction arm = DIR_UP; arm < DIR_NONE; arm++) {
        if (!maze_is_open(maze, tile, arm))
            continue;
        const int past = past_centre(seen->x, seen->y, arm);
        struct lane_place on_arm = moved(centre, arm, past > 0 ? past : 0);
        if (heading != arm || past <= 0)
            on_arm.direction = direction_opposite(arm);
        on_arm.error = seen_error(seen, on_arm.x, on_arm.y);
        const int cost = 2 * on_arm.error + (on_arm.direction != heading);
        if (cost < least) {
            least = cost;
            *place = on_arm;
        }
    }
    place->reversed = false;
    return least != INT_MAX;
}
