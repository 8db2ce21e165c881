#include "probes.h"

#include "mspacbot/game/motion.h"

enum {
    LAG_TRIES = 6,
    LAG_LEG_FRAMES = 20,
    LAG_SAFE_TILES = 10,
    TAP_FRAMES = 2,
    HANDS_OFF_FRAMES = 18,
    SAFE_TILES = 14
};

enum direction probe_lag(struct probes *probes, const struct board *board)
{
    const struct estimate *estimate = &board->estimate;
    const struct player *player = &estimate->game.player;
    if (board->nearest_ghost.distance < LAG_SAFE_TILES)
        return DIR_NONE;
    if (estimate->frame < probes->lag_key_until)
        return probes->lag_key;
    const enum direction back = direction_opposite(player->direction);
    if (estimate->lag_measured || probes->lag_tries == LAG_TRIES
        || estimate->game.life_frames < LAG_LEG_FRAMES / 2
        || !maze_is_open(&board->maze, player_tile(player), back))
        return DIR_NONE;
    probes->lag_tries++;
    probes->lag_key_until = estimate->frame + LAG_LEG_FRAMES;
    return probes->lag_key = back;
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
    probes->stick_tried = true;
    probes->hands_off_until = board->estimate.frame + HANDS_OFF_FRAMES;
    return true;
}
