#include "stick.h"

#include "mspacbot/base/numbers.h"

enum { VERTICAL = 1 << DIR_UP | 1 << DIR_DOWN, HORIZONTAL = 1 << DIR_LEFT | 1 << DIR_RIGHT };

static bool is_diagonal(unsigned keys)
{
    return (keys & VERTICAL) != 0 && (keys & HORIZONTAL) != 0;
}

unsigned stick_filter_apply(struct stick_filter *filter, unsigned held)
{
    if ((held & VERTICAL) == VERTICAL)
        held &= HORIZONTAL;
    if ((held & HORIZONTAL) == HORIZONTAL)
        held &= VERTICAL;
    if (held != filter->held) {
        const unsigned newer = is_diagonal(held) ? held & ~filter->held : held;
        filter->closed = is_diagonal(newer) ? newer & HORIZONTAL : newer;
        filter->held = held;
    }
    return filter->closed;
}

enum direction stick_direction(unsigned closed)
{
    static const enum direction PRIORITY[] = {DIR_LEFT, DIR_RIGHT, DIR_UP, DIR_DOWN};
    for (int i = 0; i < COUNT_OF(PRIORITY); i++)
        if (closed >> PRIORITY[i] & 1U)
            return PRIORITY[i];
    return DIR_NONE;
}
