#include "rule_limits.h"

#include "mspacbot/base/numbers.h"

#define NUMBER(name, field, preset, low, high, help)                                                         \
    {name, SETTING_INT, offsetof(struct rule_limits, field), #preset, low, high, help}
#define LIMIT(field, preset, low, high, help) NUMBER(#field, field, preset, low, high, help)
#define CAUTION(field, preset, low, high, help) NUMBER(#field, caution.field, preset, low, high, help)
#define SWITCH(name, field, preset, help)                                                                    \
    {name, SETTING_BOOL, offsetof(struct rule_limits, field), #preset, 0, 1, help}

static const struct setting SETTINGS[] = {
    LIMIT(ambush_max_power_tiles, 5, 0, 12, "rule 1: she waits when a power pill is this near"),
    LIMIT(ambush_min_ghost_tiles, 3, 1, 8, "rule 1: and every ghost is at least this far"),
    LIMIT(ambush_min_lead_tiles, 2, 0, 8,
          "rule 1: and the ghost by the pill is this much farther from her than the pill"),
    LIMIT(power_max_ghost_tiles, 8, 0, 16, "rule 3: she takes a power pill when a ghost is this near"),
    LIMIT(power_max_power_tiles, 6, 0, 16, "rule 3: and the pill is this near"),
    LIMIT(chase_min_ghost_tiles, 9, 0, 16,
          "rule 4: she chases when every dangerous ghost is at least this far"),
    LIMIT(chase_max_edible_tiles, 13, 0, 40, "rule 4: and an edible ghost is this near"),
    LIMIT(graze_min_ghost_tiles, 10, 0, 40,
          "rule 5: she goes for the nearest pill when every ghost is at least this far"),
    LIMIT(tree_depth, 3, 1, 5, "rule 6: junctions that the tree search looks ahead"),
    LIMIT(tree_near_tiles, 2, 0, 4,
          "rule 6: a ghost nearer than this bars its direction, whichever way it faces"),

    LIMIT(ambush_wait_tiles, 1, 1, 4, "how near to the power pill she shuttles in ambush"),
    LIMIT(ambush_max_ms, 10000, 0, 30000, "the longest ambush"),
    LIMIT(pill_benefit, 10, 0, 40, "tree search: the benefit of a pill on the route"),
    LIMIT(edible_benefit, 200, 0, 600, "tree search: the benefit of an edible ghost on the route"),
    LIMIT(heading_benefit, 4, 0, 30, "tree search: the benefit of not turning back"),
    LIMIT(approach_benefit, 2, 0, 20, "tree search: the benefit of each tile nearer to the next goal"),
    LIMIT(benefit_fading_percent, 8, 0, 30,
          "tree search: what a benefit loses for each tile on the way to it"),
    LIMIT(last_pills, 10, 0, 30, "with so few dots left, a safe route that holds them all wins; 0 for never"),
    LIMIT(tolerated_danger, 10, 0, 60, "danger up to this, of 100 for a certain meeting, costs nothing"),
    LIMIT(patience_ms, 45000, 1000, 300000, "after so long without a dot she tolerates more and more danger"),
    CAUTION(horizon_tiles, 20, 4, 40, "how far the ghosts' possible paths are followed"),
    CAUTION(margin_frames, 12, 1, 40, "by how much she wants to reach a tile before a ghost"),
    CAUTION(fading_percent, 6, 0, 20, "what a danger loses for each tile on the way to it"),

    SWITCH("iris", iris, true, "read each ghost's next turn from its iris"),
    SWITCH("headings", headings, true,
           "use the way that each ghost moves; without it the iris is not used either"),
    SWITCH("teleporter_memory", teleporter_memory, true, "remember the ghosts that are out of sight"),
    SWITCH("path_distance", path_distance, true, "measure along the corridors, not by Manhattan distance"),
    SWITCH("tree_search", tree_search, true,
           "evade by the tree search, not by a step away from the nearest ghost"),

    SWITCH("checks_routes", checks_routes, false,
           "rules 4 and 5 give way to the tree search when a ghost can cut their route"),
    SWITCH("minds_blue_time", caution.minds_blue_time, false,
           "leave a ghost alone that will turn back before she reaches it"),
    CAUTION(blue_margin_frames, 12, 0, 60, "with minds_blue_time: the blue time that she leaves unused"),
    NUMBER("blinky_aggression", caution.aggression[BLINKY], 0, 0, 100,
           "percent by which Blinky is less likely to turn away from her"),
    NUMBER("pinky_aggression", caution.aggression[PINKY], 0, 0, 100, "the same for Pinky"),
    NUMBER("inky_aggression", caution.aggression[INKY], 0, 0, 100, "the same for Inky"),
    NUMBER("sue_aggression", caution.aggression[SUE], 0, 0, 100, "the same for Sue"),
    LIMIT(fruit_reach_tiles, 0, 0, 60, "she goes for fruit that is nearer than this"),
    LIMIT(fruit_benefit, 0, 0, 600, "tree search: the benefit of fruit on the route"),
    LIMIT(power_min_crowd, 0, 0, 4, "rule 3 needs this many ghosts near her"),
    LIMIT(crowd_tiles, 14, 4, 30, "how near that is"),
};

const struct setting_group RULE_SETTINGS = {"rules", SETTINGS, COUNT_OF(SETTINGS)};
