#include "mspacbot/maze/maze.h"

#include <string.h>

extern const char asset_mazes_maze1_txt[], asset_mazes_maze2_txt[], asset_mazes_maze3_txt[],
    asset_mazes_maze4_txt[];

void maze_connect(struct maze *maze)
{
    for (int row = 0; row < BOARD_ROWS; row++) {
        const bool tunnel =
            maze->cells[row][0] == MAZE_FLOOR && maze->cells[row][BOARD_COLS - 1] == MAZE_FLOOR;
        memset(&maze->cells[row][BOARD_COLS], tunnel ? MAZE_FLOOR : MAZE_WALL, WRAP_COLS - BOARD_COLS);
    }
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < WRAP_COLS; col++) {
            unsigned exits = 0;
            for (enum direction way = DIR_UP; way < DIR_NONE; way++)
                if (maze_is_floor(maze, tile_step(tile_at(col, row), way)))
                    exits |= 1U << way;
            maze->exits[row][col] = (uint8_t)exits;
        }
}

void maze_init_arcade(struct maze *maze, int number)
{
    static const char *const TEXTS[ARCADE_MAZES] = {asset_mazes_maze1_txt, asset_mazes_maze2_txt,
                                                    asset_mazes_maze3_txt, asset_mazes_maze4_txt};
    *maze = (struct maze){.number = number};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const char mark = TEXTS[number - 1][row * (BOARD_COLS + 1) + col];
            maze->cells[row][col] = mark == '#'   ? MAZE_WALL
                                    : mark == '-' ? MAZE_DOOR
                                    : mark == 'H' ? MAZE_HOUSE
                                                  : MAZE_FLOOR;
            if (mark == '.' || mark == 'o')
                tile_set_add(mark == '.' ? &maze->pills : &maze->power_pills, tile_at(col, row));
        }
    maze_connect(maze);
}

bool maze_same_walls(const struct maze *a, const struct maze *b)
{
    return memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}
