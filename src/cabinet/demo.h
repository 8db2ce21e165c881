/* The player of the attract loop's demo. */
#pragma once

#include "mspacbot/game/game.h"

/* All zero to start with. */
struct demo {
    struct tile tile; /* where the stick was last moved */
    enum direction stick;
};

enum direction demo_stick(struct demo *demo, const struct game *game, const struct maze *maze,
                          struct rng *rng);
