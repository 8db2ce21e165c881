#include "view.h"

#include <stdlib.h>

#include "../common/lag.h"
#include "mspacbot/base/memory.h"

static const struct distances *manhattan_distances(struct view *view, const struct board *board)
{
    if (view->manhattan && maze_same_walls(&view->measured_maze, &board->maze))
        return view->manhattan;
    struct distances *table = view->manhattan = memory_resized(view->manhattan, 1, sizeof *table);
    *table = *board->distances;
    for (int a = 0; a < table->floor_count; a++)
        for (int b = 0; b < table->floor_count; b++)
            table->tiles[a][b] = (uint8_t)(abs(table->floor[a].col - table->floor[b].col)
                                           + abs(table->floor[a].row - table->floor[b].row));
    view->measured_maze = board->maze;
    return table;
}

void view_update(struct view *view, const struct board *board, const struct rule_limits *limits)
{
    view->board = *board;
    for (int name = 0; name < GHOSTS; name++) {
        struct board_ghost *ghost = &view->board.ghosts[name];
        if (!limits->iris || !limits->headings)
            ghost->iris = DIR_NONE;
        if (!limits->headings)
            ghost->actor.heading = DIR_NONE;
        if (!limits->teleporter_memory && ghost->actor.remembered)
            ghost->actor.present = false;
    }
    if (!limits->path_distance)
        view->board.distances = manhattan_distances(view, board);
    allow_for_lag(&view->board);
    board_survey(&view->board);
}

void view_destroy(struct view *view)
{
    free(view->manhattan);
}
