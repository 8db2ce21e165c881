/* The fruit's routes through the arcade's four mazes. Other mazes have no fruit. */
#pragma once

#include "mspacbot/game/game.h"

enum { FRUIT_PATHS = 4, FIRST_FRUIT_DOTS = 64, SECOND_FRUIT_DOTS = 176, LAST_FIXED_FRUIT_LEVEL = 7 };

/* The path of a fruit that stands, or is seen where no route leads. It stays where it is put. */
enum { FRUIT_OFF_ROUTE = FRUIT_PATHS };

static inline bool fruit_is_out(const struct fruit *fruit)
{
    return fruit->stage != FRUIT_ABSENT && fruit->stage != FRUIT_EATEN;
}

/* Puts it at the start of one of the maze's entries. */
void fruit_enter(struct fruit *fruit, int maze_number, int path);

/* One frame along its route. If the loop round the house ends, it leaves by the exit `fruit->path`. */
void fruit_advance(struct fruit *fruit, int maze_number);
