#include "maze_choice.h"

#include "mspacbot/game/rules.h"
#include "mspacbot/maze/source.h"

bool maze_choice_init(struct maze *maze, const struct game_options *game)
{
    struct maze_source *source = maze_source_create(game->maze);
    if (!source)
        return false;
    maze_source_fill(source, game->level, level_maze_number(game->level), (uint64_t)game->seed, maze);
    maze_source_destroy(source);
    return true;
}
