/* Finds pairs of words with the proportions of HIGH SCORE, in any font of fixed pitch. */
#pragma once

#include "placement.h"

enum { MAX_HEADERS = 16 };

struct header {
    struct rectangle box;
    int limit; /* the shade that parts its letters from the black */
};

/* From the top down. Returns their number. */
int words_find_headers(const struct picture *picture, struct header headers[MAX_HEADERS]);
