/* Finds ledges: lit places with dark below them. Walls and words of any size and brightness end in one. */
#pragma once

#include "placement.h"

enum { LEDGE_SPACING_PX = 8 };

struct ledge {
    int x, y;  /* the last row that is still at nearly full brightness */
    int shade; /* its brightness */
};

typedef void ledge_visitor(void *context, struct ledge ledge);

/* From the top down, in one column of every LEDGE_SPACING_PX. */
void ledges_scan(const struct picture *picture, ledge_visitor *visit, void *context);

/* The pixels of the ledge's row, round it, that are at least as bright as `least`. */
struct rectangle ledge_run(const struct picture *picture, struct ledge ledge, int least);
