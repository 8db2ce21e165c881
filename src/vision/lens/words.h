/* Finds pairs of words with the proportions of HIGH SCORE, in any font of fixed pitch. */
#pragma once

#include "placement.h"

enum { MAX_HEADERS = 16 };

/* Gives the boxes round them, from the top down, and returns their number. */
int words_find_headers(const struct picture *picture, struct rectangle headers[MAX_HEADERS]);
