/* Where along the corridors a ghost has got to. */
#pragma once

#include "mspacbot/game/game.h"
#include "mspacbot/vision/sighting.h"

struct lane_place {
    int x, y;
    enum direction direction;
    int steps;     /* pixels from where the ghost was; below 0 if it is behind that */
    bool reversed; /* on the way */
    int error;     /* pixels from where it is seen */
};

/* The place nearest to `seen` that the ghost can reach in about `expected_steps`. */
struct lane_place lane_follow(const struct game_rules *rules, const struct ghost *from, int expected_steps,
                              const struct seen_actor *seen);

/* The place on a corridor's centre line nearest to `seen`, facing `heading` if the corridor allows.
 * Returns false if there is no corridor there. */
bool lane_nearest(const struct maze *maze, const struct seen_actor *seen, enum direction heading,
                  struct lane_place *place);

/* The tile whose centre comes next. */
struct tile lane_tile_ahead(const struct lane_place *place);
