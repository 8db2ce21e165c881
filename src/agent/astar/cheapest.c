#include "cheapest.h"

#include <string.h>

enum cell_state { UNREACHED, OPEN, CLOSED };

struct frontier {
    const struct distances *distances;
    int goal;
    int open_count;
    uint16_t open[MAX_FLOOR_TILES + 1];
    uint8_t states[MAX_FLOOR_TILES + 1];
    uint8_t entered_by[MAX_FLOOR_TILES + 1]; /* enum direction */
    int costs[MAX_FLOOR_TILES + 1];
};

static int estimate_through(const struct frontier *frontier, int cell)
{
    return frontier->costs[cell] + LEAST_STEP_COST * frontier->distances->tiles[frontier->goal][cell];
}

/* In a maze of corridors so few cells are open that a heap would be slower. */
static int close_best(struct frontier *frontier)
{
    int best = 0;
    for (int i = 1; i < frontier->open_count; i++)
        if (estimate_through(frontier, frontier->open[i]) < estimate_through(frontier, frontier->open[best]))
            best = i;
    const int cell = frontier->open[best];
    frontier->open[best] = frontier->open[--frontier->open_count];
    frontier->states[cell] = CLOSED;
    return cell;
}

static void reach(struct frontier *frontier, int cell, int cost, enum direction way)
{
    if (cell == MAX_FLOOR_TILES || (frontier->states[cell] != UNREACHED && cost >= frontier->costs[cell]))
        return;
    if (frontier->states[cell] != OPEN)
        frontier->open[frontier->open_count++] = (uint16_t)cell;
    frontier->states[cell] = OPEN;
    frontier->costs[cell] = cost;
    frontier->entered_by[cell] = (uint8_t)way;
}

static void trace_back(struct route *route, const struct frontier *frontier, struct tile goal)
{
    uint8_t ways[MAX_FLOOR_TILES];
    int count = 0;
    for (struct tile tile = goal; !tile_equal(tile, route->tiles[0]); count++) {
        ways[count] = frontier->entered_by[distances_index(frontier->distances, tile)];
        tile = tile_step(tile, direction_opposite(ways[count]));
    }
    while (count > 0 && route->steps < MAX_ROUTE_STEPS)
        route_add(route, ways[--count]);
}

void find_cheapest_route(struct route *route, const struct field *field, const struct board *board,
                         struct tile goal)
{
    const struct distances *distances = board->distances;
    struct frontier frontier;
    frontier.distances = distances;
    frontier.goal = distances_index(distances, goal);
    frontier.open_count = 0;
    memset(frontier.states, UNREACHED, sizeof frontier.states);
    route_start(route, board->player.tile);
    reach(&frontier, distances_index(distances, board->player.tile), 0, DIR_NONE);
    while (frontier.open_count > 0) {
        const int cell = close_best(&frontier);
        if (cell == frontier.goal) {
            trace_back(route, &frontier, goal);
            return;
        }
        for (unsigned ways = maze_exits(&board->maze, distances->floor[cell]); ways; ways &= ways - 1) {
            const enum direction way = (enum direction)__builtin_ctz(ways);
            const int next = distances_index(distances, tile_step(distances->floor[cell], way));
            reach(&frontier, next, frontier.costs[cell] + field->costs[next], way);
        }
    }
}
