#include "probes.h"

#include "mspacbot/game/motion.h"

enum { LAG_PROBE_FRAMES = 88, LAG_LEG_FRAMES = 22, TAP_FRAMES = 2, HANDS_OFF_FRAMES = 18, SAFE_TILES = 14 };

enum direction probe_lag(const struct estimate *estimate)
{
    if (estimate->lag_measured || estimate->game.scatter_frames >= LAG_PROBE_FRAMES)
        return DIR_NONE;
    return estimate->game.scatter_frames / LAG_LEG_FRAMES % 2 ? DIR_RIGHT : DIR_LEFT;
}

bool probe_stick(struct probes *probes, const struct board *board, const struct player *landing,
                 enum direction key, int64_t held_frames)
{
    if (probes->stick_tried)
        return board->estimate.frame < probes->hands_off_until;
    const struct maze *maze = &board->maze;
    const struct tile here = player_tile(landing);
    const struct tile next = tile_step(here, landing->direction);
    /* At a junction, not a corner: with no key at a wall, the arcade can stop her off centre. */
    const bool before_junction = maze_is_floor(maze, next) && !maze_is_open(maze, here, key)
                                 && maze_is_open(maze, next, key)
                                 && maze_is_open(maze, next, landing->direction);
    if (!before_junction || held_frames < TAP_FRAMES
        || past_centre(landing->x, landing->y, landing->direction) > 0
        || board->nearest_ghost.distance < SAFE_TILES || board->edible_count > 0)
        return false;
    *probes = (struct probes){true, board->estimate.frame + HANDS_OFF_FRAMES};
    return true;
}
