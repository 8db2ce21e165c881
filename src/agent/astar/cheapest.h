/* A* over the field's costs. */
#pragma once

#include "field.h"

/* From her tile to `goal`, or as much of that as a route holds. With no way there it has no steps. */
void find_cheapest_route(struct route *route, const struct field *field, const struct board *board,
                         struct tile goal);
