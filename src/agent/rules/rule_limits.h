/* The rules agent's settings. `RULE_SETTINGS` says what each one means. */
#pragma once

#include "../common/threats.h"
#include "mspacbot/settings/settings.h"

struct rule_limits {
    int ambush_max_power_tiles, ambush_min_ghost_tiles, ambush_min_lead_tiles;
    int ambush_wait_tiles, ambush_max_ms;
    int power_max_ghost_tiles, power_max_power_tiles;
    int chase_min_ghost_tiles, chase_max_edible_tiles;
    int graze_min_ghost_tiles;

    int tree_depth, tree_near_tiles;
    int pill_benefit, edible_benefit, heading_benefit, approach_benefit, benefit_fading_percent;
    int last_pills;
    int tolerated_danger, patience_ms;
    struct caution caution;

    bool iris, headings, teleporter_memory, path_distance, tree_search;

    bool checks_routes;
    int fruit_reach_tiles, fruit_benefit;
    int power_min_crowd, crowd_tiles;
};

extern const struct setting_group RULE_SETTINGS;
