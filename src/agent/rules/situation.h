/* What one decision works from. The paper's G, P and E are the board's nearest things. */
#pragma once

#include "rule_limits.h"

enum ambush { AMBUSH_NONE, AMBUSH_WAITING, AMBUSH_OVER };

struct situation {
    const struct board *board;
    const struct rule_limits *limits;
    const struct threats *threats;
    enum ambush ambush;
    int guard_tiles; /* GP: from her to the ghost that is nearest to the nearest power pill */
    int crowd;       /* dangerous ghosts near her */
    int fruit_tiles;
    struct route to_power_pill;
    int danger_to_power_pill;
};

struct situation situation_of(const struct threats *threats, const struct rule_limits *limits,
                              enum ambush ambush);
