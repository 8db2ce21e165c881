#include "outlook.h"

#include <stdlib.h>

#include "../common/lag.h"
#include "mspacbot/base/memory.h"

static const struct distances *manhattan_distances(struct outlook *outlook, const struct board *board)
{
    if (outlook->manhattan && maze_same_walls(&outlook->measured_maze, &board->maze))
        return outlook->manhattan;
    struct distances *table = outlook->manhattan = memory_resized(outlook->manhattan, 1, sizeof *table);
    *table = *board->distances;
    for (int a = 0; a < table->floor_count; a++)
        for (int b = 0; b < table->floor_count; b++)
            table->tiles[a][b] = (uint8_t)(abs(table->floor[a].col - table->floor[b].col)
                                           + abs(table->floor[a].row - table->floor[b].row));
    outlook->measured_maze = board->maze;
    return table;
}

void outlook_update(struct outlook *outlook, const struct board *board, const struct rule_limits *limits)
{
    outlook->board = *board;
    for (int name = 0; name < GHOSTS; name++) {
        struct board_ghost *ghost = &outlook->board.ghosts[name];
        if (!limits->iris || !limits->headings)
            ghost->iris = DIR_NONE;
        if (!limits->headings)
            ghost->actor.heading = DIR_NONE;
        if (!limits->teleporter_memory && ghost->actor.remembered)
            ghost->actor.present = false;
    }
    if (!limits->path_distance)
        outlook->board.distances = manhattan_distances(outlook, board);
    allow_for_lag(&outlook->board);
    board_survey(&outlook->board);
}

void outlook_destroy(struct outlook *outlook)
{
    free(outlook->manhattan);
}
