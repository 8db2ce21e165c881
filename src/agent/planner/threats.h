/* Where each ghost may be, and when, if it does not turn as the model says. */
#pragma once

#include "mspacbot/board/estimate.h"
#include "weights.h"

enum { THREAT_BIN_FRAMES = 4, THREAT_BINS = 48, FULL_THREAT = 255 };

struct threats {
    uint8_t weights[MAX_FLOOR_TILES + 1][THREAT_BINS][GHOSTS];
};

/* From 0 to 1: how much an unforeseen turn of this ghost counts. */
float threat_doubt(const struct estimate *estimate, const struct planner_settings *settings,
                   enum ghost_name name);

/* Times count from `root`. */
void threats_map(struct threats *threats, const struct game *root, const struct estimate *estimate,
                 const struct planner_settings *settings);

/* For being on the tile at some time between the frames, from the ghosts in `ghosts` (bits). */
int threats_at(const struct threats *threats, int tile_index, int first_frame, int last_frame,
               unsigned ghosts);
