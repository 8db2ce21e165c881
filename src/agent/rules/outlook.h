/* The board as the rules see it: as it will be when the key lands, less the ideas that are switched off. */
#pragma once

#include "rule_limits.h"

struct outlook {
    struct board board;
    struct maze measured_maze;   /* the one that `manhattan` is for */
    struct distances *manhattan; /* nullptr until it is needed */
};

void outlook_update(struct outlook *outlook, const struct board *board, const struct rule_limits *limits);
void outlook_destroy(struct outlook *outlook);
