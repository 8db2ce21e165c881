/* A way through the maze from her tile, and the key that follows it. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/board/notes.h"

enum { MAX_ROUTE_STEPS = MAX_NOTE_PATH_TILES - 1 };

struct route {
    int steps;
    struct tile tiles[MAX_ROUTE_STEPS + 1]; /* the first is where it starts */
    uint8_t ways[MAX_ROUTE_STEPS];          /* the enum direction from each tile to the next */
};

static inline void route_start(struct route *route, struct tile from)
{
    route->steps = 0;
    route->tiles[0] = from;
}

static inline struct tile route_end(const struct route *route)
{
    return route->tiles[route->steps];
}

/* The route must not be full. */
static inline void route_add(struct route *route, enum direction way)
{
    route->tiles[route->steps + 1] = tile_step(route_end(route), way);
    route->ways[route->steps++] = (uint8_t)way;
}

/* Goes on to `goal` by the distance table, or as far as fits. On a tie it keeps `heading`. */
void route_extend(struct route *route, const struct distances *distances, struct tile goal,
                  enum direction heading);

/* Her shortest way. */
struct route route_to(const struct board *board, struct tile goal);

void route_note(const struct route *route, struct notes *notes, enum path_role role, const char *label);

/* Never DIR_NONE. */
enum direction route_key(const struct route *route, const struct board *board);
