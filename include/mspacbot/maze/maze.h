/* A maze's walls and dots. Every maze has the arcade's house and starting places. */
#pragma once

#include "mspacbot/maze/tile.h"

enum { ARCADE_MAZES = 4 };

enum { HOUSE_LEFT_COL = 10, HOUSE_RIGHT_COL = 17, HOUSE_TOP_ROW = 12, HOUSE_BOTTOM_ROW = 16 };
enum { DOOR_LEFT_COL = 13, PLAYER_START_ROW = 23 };

enum maze_cell { MAZE_WALL, MAZE_FLOOR, MAZE_DOOR, MAZE_HOUSE };

struct maze {
    int number;                           /* 1 to 4 for the arcade's, else 0 */
    uint8_t cells[BOARD_ROWS][WRAP_COLS]; /* enum maze_cell */
    uint8_t exits[BOARD_ROWS][WRAP_COLS]; /* a bit for each direction that leads to floor */
    struct tile_set pills, power_pills;
};

/* Call once `cells` is filled for the 28 columns: lays the tunnels' hidden floor and fills `exits`. */
void maze_connect(struct maze *maze);

/* Arcade maze 1 to 4. */
void maze_init_arcade(struct maze *maze, int number);

bool maze_same_walls(const struct maze *a, const struct maze *b);

static inline bool maze_is_floor(const struct maze *maze, struct tile tile)
{
    return tile.row >= 0 && tile.row < BOARD_ROWS
           && maze->cells[tile.row][tile_wrapped_col(tile)] == MAZE_FLOOR;
}

/* The tile's row must be on the board. */
static inline unsigned maze_exits(const struct maze *maze, struct tile tile)
{
    return maze->exits[tile.row][tile_wrapped_col(tile)];
}

static inline bool maze_is_open(const struct maze *maze, struct tile from, enum direction direction)
{
    return (maze_exits(maze, from) >> direction & 1U) != 0;
}
