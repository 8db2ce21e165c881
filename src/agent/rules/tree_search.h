/* The benefit-influenced tree search: the cheapest route, and among equals the most rewarding. */
#pragma once

#include "rule_limits.h"

enum { NEAR_GHOST_COST = 1000, LAST_PILLS_BENEFIT = 100000 };

struct branch {
    struct route route;
    int cost, benefit;
};

/* The best branch in each direction from her tile. Where a wall is, its route has no steps. */
void tree_search(const struct threats *threats, const struct rule_limits *limits,
                 struct branch branches[DIRECTIONS]);

const struct branch *best_branch(const struct branch branches[DIRECTIONS]);

void note_branches(const struct branch branches[DIRECTIONS], struct notes *notes);
