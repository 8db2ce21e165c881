/* What each cell is worth to her, and what it costs to cross. */
#pragma once

#include "../common/route.h"

enum { STEP_COST = 10, LEAST_STEP_COST = 7 };

struct field_weights {
    int pill_value, power_pill_value, fruit_value;
    int half_value_tiles;
    int path_tiles, path_shortening_tiles;
    int ghost_loss, ghost_cost, edible_value;
};

/* Cells are numbered as in the board's distance table. */
struct field {
    float values[MAX_FLOOR_TILES + 1];
    int costs[MAX_FLOOR_TILES + 1];
    struct route worst_paths[GHOSTS]; /* as far as each counts; with no steps for a ghost that does not */
};

void field_init(struct field *field, const struct board *board, const struct field_weights *weights);

/* Of the cells after the first. */
float field_route_value(const struct field *field, const struct board *board, const struct route *route);
