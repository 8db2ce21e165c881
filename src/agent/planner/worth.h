/* What a line of play has gained on its way, and what the state at its end promises. */
#pragma once

#include "corridors.h"
#include "mspacbot/board/estimate.h"
#include "tour.h"
#include "weights.h"

enum { MAX_PLAN_FRAMES = 2048, MAX_POWER_PILLS = 16 };

/* Whatever frame of a plan something happens in, it counts this much. */
struct fading {
    float dots[MAX_PLAN_FRAMES], prizes[MAX_PLAN_FRAMES], margins[MAX_PLAN_FRAMES], threats[MAX_PLAN_FRAMES];
};

struct lure {
    struct tile tile;
    uint16_t index; /* in the distance table */
};

/* The terms of one search. */
struct worth {
    const struct planner_settings *settings;
    const struct game_rules *rules;
    const struct fading *fading;
    bool hunting; /* power pills are left, and they make ghosts edible */
    float ghost_points[GHOSTS];
    float reserve;  /* what eating one gives up */
    float urgency;  /* from 1 up, as time passes with no dot eaten */
    float dread;    /* of being followed: 0 if she outruns the ghosts and wants them near */
    float patience; /* from 1 down to 0 */
    struct tour *tour;
    const struct corridors *corridors;
    uint32_t stops; /* of the tour, at the root */
    int tour_tiles; /* likewise */
    int power_pill_count;
    struct lure power_pills[MAX_POWER_PILLS];
};

/* Frames of play since she last ate each kind of dot. Waiting for ghosts costs little while she has dots to
 * eat, so such frames count for less towards the second. */
struct waits {
    int pill;
    double power_pill;
};

void fading_init(struct fading *fading, const struct planner_settings *settings);
void worth_init(struct worth *worth, const struct planner_settings *settings, const struct fading *fading,
                struct tour *tour, const struct corridors *corridors, const struct game_rules *rules,
                const struct game *root, struct waits waits);

/* For the events of the frame that led to `game`. */
float worth_gained(const struct worth *worth, const struct game *game, unsigned events, int frame);
/* `stops` are those of the tour that are left. Blue ghosts count for `blue_share` of what they promise. */
float worth_promised(const struct worth *worth, const struct game *game, uint32_t stops, int frame,
                     float blue_share);
/* From 0 up: how closely dangerous ghosts are following her. */
float worth_pressure(const struct worth *worth, const struct game *game);
