/* Tells deaths and won levels from what the actors and the dots do, so that it needs no text or HUD. */
#pragma once

#include "trail.h"

struct life {
    bool caught;     /* a dangerous ghost was touching her when ghosts were last seen */
    int no_ghost_us; /* since then */
    int no_dot_us;
    int game_over_us;
    int last_dot_count; /* before there were none */
    bool ready_seen;    /* in the last sighting */
    bool away_seen;     /* likewise, her away from the start */
};

/* Whether everyone has gone back to the start. Call before the actors are updated. */
bool life_begins(struct life *life, const struct board *board, const struct sighting *sighting);

/* Counts the death that ended the last life, if that has not been done. */
void life_restart(struct life *life, struct progress *progress);

void life_win_level(struct progress *progress);

/* Call once the board is up to date. */
void life_update(struct life *life, struct board *board, const struct sighting *sighting, int elapsed_us);
