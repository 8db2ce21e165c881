/* A game may have fewer than four ghosts. */
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum { ABSENT_FRAMES = 150 };

/* One ghost can hide behind another for as long as they go the same way. */
static bool may_be_hidden(const struct game *game, int name)
{
    const struct ghost *ghost = &game->ghosts[name];
    for (int other = 0; other < GHOSTS; other++)
        if (other != name && game->ghosts[other].place != GHOST_ABSENT
            && abs(game->ghosts[other].x - ghost->x) < TILE_PX
            && abs(game->ghosts[other].y - ghost->y) < TILE_PX)
            return true;
    return false;
}

void presence_correct(struct estimator *estimator)
{
    for (int name = 0; name < GHOSTS; name++) {
        int *unseen_frames = &estimator->ghosts[name].unseen_frames;
        if (may_be_hidden(&estimator->game, name))
            *unseen_frames = min_int(*unseen_frames, ABSENT_FRAMES / 2);
        if (*unseen_frames > ABSENT_FRAMES) {
            estimator->game.ghosts[name].place = GHOST_ABSENT;
            estimator->game.ghosts[name].blue = false;
        }
    }
}
