/* Follows everything that moves. All zero, with no actor on the board, is the start of a life. */
#pragma once

#include "ghosts.h"

struct actors {
    struct trail player, fruit;
    struct trail ghosts[GHOSTS];
    bool fruit_touched; /* it vanished under her */
};

void actors_forget(struct actors *actors, struct board *board);

/* Whether the game has stopped, as it does for a ghost that is eaten. Eyes go on even then. */
bool actors_stand_still(const struct actors *actors, const struct sighting *sighting, int elapsed_us);

/* Also counts the ghosts and fruit that she eats. */
void actors_update(struct actors *actors, struct board *board, const struct sighting *sighting,
                   int elapsed_us);
