/* The board as the rules see it: as it will be when the key lands, less the ideas that are switched off. */
#pragma once

#include "rule_limits.h"

struct view {
    struct board board;
    struct maze measured_maze;   /* the one that `manhattan` is for */
    struct distances *manhattan; /* NULL until it is needed */
};

void view_update(struct view *view, const struct board *board, const struct rule_limits *limits);
void view_destroy(struct view *view);
