/* How long something has been so, by the pictures' own times. */
#pragma once

#include <stdint.h>

struct stretch {
    bool holds;
    int64_t start_us;
};

/* Returns 0 unless it also held at the last call. */
static inline int64_t stretch_us(struct stretch *stretch, bool holds, int64_t time_us)
{
    if (!holds || !stretch->holds)
        stretch->start_us = time_us;
    stretch->holds = holds;
    return time_us - stretch->start_us;
}
