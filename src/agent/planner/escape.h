/* The chance that she has no escape, if ghosts do not turn as the model says.
 *
 * She sees a ghost turn soon after it does, so an unforeseen turn kills her only where every way is then
 * shut. A way is shut by a ghost that can be there in time, with the chance that it takes each turn that it
 * needs. */
#pragma once

#include "corridors.h"
#include "mspacbot/board/estimate.h"
#include "weights.h"

enum { MAX_CHOICES_COUNTED = 8 };

/* What a corridor is like for her in one search. */
struct going {
    float frames_per_px;
    int power_pill_px; /* of the first in it, or -1 */
};

/* The terms of one search. */
struct escapes {
    const struct game_rules *rules;
    struct corridors corridors;
    struct going *goings;
    float horizon_frames, delay_frames, meeting_px, reach_px;
    float surprises[GHOSTS][GHOST_MODES];                  /* how much a turn that is not foreseen counts */
    float takes[GHOSTS][GHOST_MODES][MAX_CHOICES_COUNTED]; /* the chance of so many turns towards her */
    float least_surprise;                                  /* that is worth the work */
    struct tile known_turns[GHOSTS];                       /* whose irises have shown the exit */
};

/* They start as all zero. `spread_px` is how far out the places of her and a ghost may be. */
void escapes_prepare(struct escapes *escapes, const struct game *root, const struct game_rules *rules,
                     const struct estimate *estimate, const struct planner_settings *settings,
                     float spread_px);
void escapes_destroy(struct escapes *escapes);

/* From 0 to 1, for her on her way into `tile`. */
float escapes_risk(const struct escapes *escapes, const struct game *game, struct tile tile,
                   bool is_first_tiles);
