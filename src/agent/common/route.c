#include "route.h"

void route_extend(struct route *route, const struct distances *distances, struct tile goal,
                  enum direction heading)
{
    for (int left = distance_between(distances, route_end(route), goal);
         left > 0 && route->steps < MAX_ROUTE_STEPS; left--) {
        heading = distances_step_towards(distances, route_end(route), goal, heading);
        if (heading == DIR_NONE)
            return;
        route_add(route, heading);
    }
}

struct route route_to(const struct board *board, struct tile goal)
{
    struct route route;
    route_start(&route, board->player.tile);
    route_extend(&route, board->distances, goal, board->player.heading);
    return route;
}

void route_note(const struct route *route, struct notes *notes, enum path_role role, const char *label)
{
    notes_path(notes, role, route->tiles, route->steps + 1, label);
}

enum direction route_key(const struct route *route, const struct board *board)
{
    const struct board_actor *player = &board->player;
    if (route->steps == 0)
        return player->heading == DIR_NONE ? DIR_LEFT : player->heading;
    /* A turn needs its key down while she is in the junction, and gains most at the first pixel. Against
     * a wall the key does nothing, so the next tile's turn can be held already. */
    const bool on_course = route->ways[0] == player->heading;
    if (on_course && route->steps > 1 && !maze_is_open(&board->maze, player->tile, route->ways[1]))
        return route->ways[1];
    return route->ways[0];
}
