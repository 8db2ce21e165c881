#include "six_rules.h"

/* A sprung ambush is given up only for a ghost that is all but sure to be in the way. */
enum { HOPELESS_DANGER = 80 };

static bool may_take_power_pill(const struct board *board)
{
    return board->nearest_power_pill.distance != FAR_AWAY && board->edible_count == 0;
}

static bool wins_race_to_power_pill(const struct situation *now)
{
    return may_take_power_pill(now->board) && now->danger_to_power_pill <= now->limits->tolerated_danger;
}

static bool should_wait_in_ambush(const struct situation *now, const struct board *board,
                                  const struct rule_limits *limits)
{
    return wins_race_to_power_pill(now) && now->ambush != AMBUSH_OVER

           && board->nearest_power_pill.distance <= limits->ambush_max_power_tiles
           && board->nearest_ghost.distance >= limits->ambush_min_ghost_tiles
           && now->guard_tiles - board->nearest_power_pill.distance >= limits->ambush_min_lead_tiles;
}

/* It comes after rule 1, so something has ended her wait. */
static bool should_spring_ambush(const struct situation *now, const struct board *board,
                                 const struct rule_limits *limits)
{
    return may_take_power_pill(board) && now->ambush != AMBUSH_NONE
           && now->danger_to_power_pill < HOPELESS_DANGER
           && board->nearest_power_pill.distance <= limits->ambush_max_power_tiles;
}

static bool should_take_power_pill(const struct situation *now, const struct board *board,
                                   const struct rule_limits *limits)
{
    return wins_race_to_power_pill(now) && now->crowd >= limits->power_min_crowd
           && board->nearest_ghost.distance <= limits->power_max_ghost_tiles
           && board->nearest_power_pill.distance <= limits->power_max_power_tiles
           && now->guard_tiles >= board->nearest_power_pill.distance;
}

static bool should_chase_edible(const struct board *board, const struct rule_limits *limits)
{
    return board->edible_count > 0 && board->nearest_ghost.distance >= limits->chase_min_ghost_tiles
           && board->nearest_edible.distance <= limits->chase_max_edible_tiles;
}

static bool should_fetch_fruit(const struct situation *now, const struct board *board,
                               const struct rule_limits *limits)
{
    return now->fruit_tiles < limits->fruit_reach_tiles
           && board->nearest_ghost.distance >= limits->graze_min_ghost_tiles;
}

static bool should_graze(const struct board *board, const struct rule_limits *limits)
{
    return board->nearest_pill.distance != FAR_AWAY
           && board->nearest_ghost.distance >= limits->graze_min_ghost_tiles;
}

enum rule first_matching_rule(const struct situation *now)
{
    const struct board *board = now->board;
    const struct rule_limits *limits = now->limits;
    if (should_wait_in_ambush(now, board, limits))
        return RULE_WAIT;
    if (should_spring_ambush(now, board, limits))
        return RULE_SPRING;
    if (should_take_power_pill(now, board, limits))
        return RULE_POWER_PILL;
    if (should_chase_edible(board, limits))
        return RULE_CHASE;
    if (should_fetch_fruit(now, board, limits))
        return RULE_FRUIT;
    if (should_graze(board, limits))
        return RULE_GRAZE;
    return RULE_EVADE;
}

const char *rule_text(enum rule rule)
{
    static const char *const TEXTS[] = {
        [RULE_WAIT] = "rule 1: wait in ambush",
        [RULE_SPRING] = "rule 2: spring the ambush",
        [RULE_POWER_PILL] = "rule 3: take the power pill",
        [RULE_CHASE] = "rule 4: chase an edible ghost",
        [RULE_FRUIT] = "fetch the fruit",
        [RULE_GRAZE] = "rule 5: eat the nearest pill",
        [RULE_EVADE] = "rule 6: evade",
    };
    return TEXTS[rule];
}
