/* Learns each ghost's policy in each mode from the turns that it takes. */
#pragma once

#include "mspacbot/game/game.h"
#include "traits.h"

enum { MAX_KINDS = MAX_CANDIDATES / 4 };

struct policy_belief {
    struct belief belief; /* over kinds, each with every share of whims */
    float leanings[LEANINGS];
    float leaning_misses; /* a running share */
};

/* The policy that all ghosts may have in common, which is learnt four times as fast. */
struct pool {
    struct policy_belief policy;
    struct belief is_shared; /* as against each having its own */
};

/* There is one for each mode, and one for scattering and chasing together. */
enum { POOL_UNLESS_BLUE = GHOST_MODES, POOLS };

struct policies {
    int kind_count;
    struct policy kinds[MAX_KINDS];
    struct policy_belief ghosts[GHOSTS][GHOST_MODES];
    struct pool pools[POOLS];
    struct belief are_fearless; /* each goes the same way when it is blue as when it chases */
};

/* A ghost's way through one junction. */
struct turn {
    enum ghost_name name;
    struct game games[CHOICE_PLACES]; /* as it came to each place where it may have chosen */
    enum direction taken;
};

void policies_init(struct policies *policies);

/* Also learns the traits that bear on turns. Returns whether `rules` foresaw it, or might have by luck. */
bool policies_observe(struct policies *policies, struct belief traits[TRAITS], const struct game_rules *rules,
                      const struct turn *turn);

/* Gives the rules the likeliest policies, and tells the chance that each mispredicts a turn. */
void policies_apply(const struct policies *policies, struct game_rules *rules,
                    float doubts[GHOSTS][GHOST_MODES]);
