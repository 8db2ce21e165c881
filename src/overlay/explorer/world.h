/* The game as the explorer plays it: everyone moves a tile at a time, with no pills and no collisions. */
#pragma once

#include "mspacbot/game/steering.h"

enum world_mode { MODE_CHASE, MODE_SCATTER, MODE_FRIGHTENED, MODES };

struct world {
    struct game game;
    struct game_rules rules;
    uint64_t seed;
    int steps;
    enum world_mode mode;
    enum world_mode stepped_mode; /* as of the last step */
    struct tile previous[GHOSTS]; /* where each was before the last step */
    int corners[GHOSTS];          /* drawn for the decisions that stand */
};

void world_init(struct world *world, const struct maze *maze, int level, uint64_t seed);
void world_restart(struct world *world);

/* Each of these has every ghost decide again. She stays where a wall is in her way; the ghosts go on. */
void world_step(struct world *world, enum direction direction);
void world_turn(struct world *world, enum direction direction);
void world_set_mode(struct world *world, enum world_mode mode);

/* Whether the ghost's exit from its next tile is the choice of its present mode. */
bool world_ghost_decides(const struct world *world, enum ghost_name name);
struct target world_target(const struct world *world, enum ghost_name name);
