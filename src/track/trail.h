/* What is remembered of one actor's movement, from which its heading and speed come. */
#pragma once

#include "mspacbot/board/walk.h"
#include "mspacbot/vision/sighting.h"

struct trail {
    bool known;             /* it has been seen in this life */
    int x, y;               /* where it was last seen */
    int anchor_x, anchor_y; /* the farthest that it has come on its heading */
    int unseen_us;
    int still_us;
    float recent_px, recent_frames; /* fading sums */
    float owed_px;                  /* the fraction of a pixel that it has not yet been walked */
};

/* Puts the actor where it is seen, `elapsed_us` after the last sighting. */
void trail_follow(struct trail *trail, struct board_actor *actor, const struct maze *maze,
                  const struct seen_actor *seen, int elapsed_us);

/* Counts the time for an actor that is not seen. Returns how many pixels it should have gone. */
int trail_coast(struct trail *trail, struct board_actor *actor, int elapsed_us);

/* Whether the screen's edge hides half or more of the actor. */
bool is_in_teleporter(const struct board_actor *actor);

/* Whether it was last seen so near to a teleporter that it may have gone in. */
bool trail_ends_at_teleporter(const struct trail *trail, const struct maze *maze);
