/* Mazes as people type them: 31 rows of 28 marks. # is a wall, . a pill, o a power pill, a space or _ bare
 * floor, - the house's door and H its inside. Blank lines, and lines that start with ;, are left out. */
#pragma once

#include "mspacbot/maze/maze.h"

enum { MAZE_TEXT_SIZE = BOARD_ROWS * (BOARD_COLS + 1) + 1 };

struct maze_error {
    int line, column; /* from 1 */
    char message[128];
};

bool maze_from_text(struct maze *maze, const char *text, struct maze_error *error);
/* Logs the error, with its line and column. */
bool maze_load_file(struct maze *maze, const char *path);

void maze_to_text(const struct maze *maze, char text[MAZE_TEXT_SIZE]);
