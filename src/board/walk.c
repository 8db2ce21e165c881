#include "mspacbot/board/walk.h"

#include <limits.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"

enum { BOARD_BOTTOM_Y = BOARD_TOP_PX + BOARD_ROWS * TILE_PX - 1 };

int actor_px_past_centre(const struct board_actor *actor, enum direction way)
{
    return wrapped_dx(tile_centre_x(actor->tile), actor->x) * direction_dx(way)
           + (actor->y - tile_centre_y(actor->tile)) * direction_dy(way);
}

static struct tile nearest_floor(const struct maze *maze, struct tile wall, int x, int y)
{
    struct tile nearest = wall;
    int least = INT_MAX;
    for (int row = wall.row - 1; row <= wall.row + 1; row++)
        for (int col = wall.col - 1; col <= wall.col + 1; col++) {
            const struct tile tile = tile_at(col, row);
            const int gap = abs(x - tile_centre_x(tile)) + abs(y - tile_centre_y(tile));
            if (gap < least && maze_is_floor(maze, tile)) {
                least = gap;
                nearest = tile;
            }
        }
    return nearest;
}

void actor_place(struct board_actor *actor, const struct maze *maze, int x, int y)
{
    actor->x = wrapped_x(x);
    actor->y = clamp_int(y, BOARD_TOP_PX, BOARD_BOTTOM_Y);
    actor->tile = tile_of_point(actor->x, actor->y);
    if (maze->cells[actor->tile.row][tile_wrapped_col(actor->tile)] == MAZE_WALL)
        actor->tile = nearest_floor(maze, actor->tile, actor->x, actor->y);
}

/* One pixel ahead, and one towards the corridor's centre line. */
static void step_ahead(struct board_actor *actor, const struct maze *maze)
{
    const enum direction way = actor->heading;
    if (!maze_is_open(maze, actor->tile, way) && actor_px_past_centre(actor, way) >= 0)
        return;
    if (direction_is_horizontal(way))
        actor_place(actor, maze, actor->x + direction_dx(way),
                    actor->y - sign_of(actor_px_past_centre(actor, DIR_DOWN)));
    else
        actor_place(actor, maze, actor->x - sign_of(actor_px_past_centre(actor, DIR_RIGHT)),
                    actor->y + direction_dy(way));
}

void player_walk(struct board_actor *player, const struct maze *maze, enum direction key, int pixels)
{
    for (; pixels > 0; pixels--) {
        if (maze_is_open(maze, player->tile, key))
            player->heading = key;
        step_ahead(player, maze);
    }
}

static enum direction likely_exit(const struct board_ghost *ghost, const struct maze *maze)
{
    const enum direction heading = ghost->actor.heading;
    const unsigned choices = ways_onward(maze, ghost->actor.tile, heading);
    if (choices >> ghost->iris & 1U)
        return ghost->iris;
    return choices == 0 || choices >> heading & 1U ? heading : (enum direction)__builtin_ctz(choices);
}

void ghost_walk(struct board_ghost *ghost, const struct maze *maze, int pixels)
{
    struct board_actor *actor = &ghost->actor;
    if (ghost->in_house || actor->heading == DIR_NONE)
        return;
    for (; pixels > 0; pixels--) {
        if (actor_px_past_centre(actor, actor->heading) == 0) {
            actor->heading = likely_exit(ghost, maze);
            ghost->iris = DIR_NONE;
        }
        step_ahead(actor, maze);
    }
}
