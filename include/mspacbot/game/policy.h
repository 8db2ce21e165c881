/* How a ghost picks its exit at a junction, as data. */
#pragma once

#include <stdint.h>

enum ghost_mode { MODE_SCATTERING, MODE_CHASING, MODE_BLUE };
enum { GHOST_MODES = 3 };

enum aim {
    AIM_HER,
    AIM_TWO_AHEAD,
    AIM_FOUR_AHEAD,
    AIM_MIRRORED, /* Blinky's place, mirrored in the tile two ahead of her */
    AIM_SHY,      /* her from afar, and the bottom left corner from near */
    AIM_AWAY,
    AIM_TOP_RIGHT, /* the corners are in the order of the ghosts that have them in plain Pac-Man */
    AIM_TOP_LEFT,
    AIM_BOTTOM_RIGHT,
    AIM_BOTTOM_LEFT,
    AIM_ANY_CORNER, /* drawn anew at each junction */
    /* The rest have no target. */
    AIM_NOTHING,   /* each exit is as likely */
    AIM_CLOCKWISE, /* a random direction, or the first open one clockwise from it */
    AIM_LEANINGS,  /* the exit that its leanings favour */
    AIM_LOOKAHEAD, /* the way that ends nearest to her two junctions on */
    AIM_KINDS,
};

enum metric {
    METRIC_LINE,      /* between tiles */
    METRIC_FINE_LINE, /* to her very pixel */
    METRIC_MANHATTAN,
    METRIC_PATH,
    METRICS,
};

/* What an exit may have in its favour. */
enum leaning { LEAN_STRAIGHT_ON, LEAN_PATH_TO_HER, LEAN_LINE_TO_HER, LEAN_PATH_AHEAD_OF_HER, LEANINGS };

struct policy {
    uint8_t aim;          /* enum aim */
    uint8_t metric;       /* enum metric */
    uint8_t whim_percent; /* of its turns, which are random all the same */
    int8_t leanings[LEANINGS];
};

static inline bool policy_has_target(const struct policy *policy)
{
    return policy->aim <= AIM_ANY_CORNER;
}

enum { POLICY_TEXT_SIZE = 80 };

/* Such as "the shortest path to her, 12% at random". */
void policy_to_text(const struct policy *policy, char text[POLICY_TEXT_SIZE]);
