/* Moves the board's actors along the corridors, to work out where they are when hidden, or will be. */
#pragma once

#include "mspacbot/board/board.h"

static inline int actor_gap_px(const struct board_actor *actor, int x, int y)
{
    return gap_px(actor->x, actor->y, x, y);
}

/* The tile's exits as bits, less the way back unless that is the only one. */
static inline unsigned ways_onward(const struct maze *maze, struct tile tile, enum direction heading)
{
    const unsigned onward = maze_exits(maze, tile) & ~(1U << direction_opposite(heading));
    return onward ? onward : maze_exits(maze, tile);
}

/* How far the actor is beyond its tile's centre, going that way; negative before it. */
int actor_px_past_centre(const struct board_actor *actor, enum direction way);

/* Sets the point and the tile. A point that is just inside a wall gets the nearest floor tile. */
void actor_place(struct board_actor *actor, const struct maze *maze, int x, int y);

/* She takes `key` wherever it is open, and otherwise goes on until a wall stops her. */
void player_walk(struct board_actor *player, const struct maze *maze, enum direction key, int pixels);

/* The ghost turns as its iris shows, which it then forgets. After that it goes straight on where it can. */
void ghost_walk(struct board_ghost *ghost, const struct maze *maze, int pixels);
