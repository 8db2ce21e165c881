#include "lag.h"

#include "mspacbot/board/walk.h"

enum { USUAL_LAG_FRAMES = 3 };

static int pixels_in(const struct board_actor *actor, int frames)
{
    return (int)(actor->speed * (float)frames + 0.5F);
}

void allow_for_lag(struct board *board)
{
    const struct estimate *estimate = &board->estimate;
    const int lag_frames = estimate->valid ? estimate->lag_frames : USUAL_LAG_FRAMES;
    struct board_actor *player = &board->player;
    for (int frame = 0; frame < lag_frames; frame++) {
        /* The pill of the tile where she ends stays: turning back there might come a pixel too soon. */
        tile_set_remove(&board->pills, player->tile);
        const enum direction key = estimate->valid ? estimate->keys_in_flight[frame] : board->key_down;
        player_walk(player, &board->maze, key, pixels_in(player, frame + 1) - pixels_in(player, frame));
    }
    for (int name = 0; name < GHOSTS; name++) {
        struct board_ghost *ghost = &board->ghosts[name];
        /* In a game whose irises do not look ahead, one that points straight on promises nothing. */
        if (estimate->fidelity.irises_show_heading && ghost->iris == ghost->actor.heading)
            ghost->iris = DIR_NONE;
        if (ghost->actor.present)
            ghost_walk(ghost, &board->maze, pixels_in(&ghost->actor, lag_frames));
    }
    board->edible_frames_left -=
        board->edible_frames_left > lag_frames ? lag_frames : board->edible_frames_left;
}
