/* Shortest paths in tiles between all pairs of floor tiles, through tunnels too. */
#pragma once

#include "mspacbot/maze/maze.h"

enum { MAX_FLOOR_TILES = 640, DISTANCE_UNREACHABLE = 255 };

/* About 400 KB: keep it off the stack. */
struct distances {
    int floor_count;
    struct tile floor[MAX_FLOOR_TILES];
    /* Into `floor`. Every other tile has the index MAX_FLOOR_TILES, which is far from everything. */
    uint16_t index[BOARD_ROWS][WRAP_COLS];
    uint8_t tiles[MAX_FLOOR_TILES + 1][MAX_FLOOR_TILES + 1];
};

/* Floor beyond MAX_FLOOR_TILES, which no maze of corridors has, is unreachable. */
void distances_init(struct distances *distances, const struct maze *maze);

/* For a game whose tunnels skip so many of their hidden tiles. */
void distances_shorten_tunnels(struct distances *distances, const struct maze *maze, int skipped_tiles);

/* The tile's row must be on the board. */
static inline int distances_index(const struct distances *distances, struct tile tile)
{
    return distances->index[tile.row][tile_wrapped_col(tile)];
}

static inline int distance_between(const struct distances *distances, struct tile a, struct tile b)
{
    return distances->tiles[distances_index(distances, a)][distances_index(distances, b)];
}

/* The step to the neighbour nearest to `to`; on a tie, `heading`. DIR_NONE if there is no way. */
enum direction distances_step_towards(const struct distances *distances, struct tile from, struct tile to,
                                      enum direction heading);
