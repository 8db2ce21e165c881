/* How soon each ghost can be where, given that ghosts do not turn back, and what that means for a route. */
#pragma once

#include "route.h"

enum { CERTAIN_DANGER = 100 };

struct caution {
    int horizon_tiles;      /* how far a ghost's possible paths are followed */
    int margin_frames;      /* by which she wants to miss a ghost */
    int fading_percent;     /* of the danger, for each tile farther off that it lies */
    int aggression[GHOSTS]; /* percent by which a turn away from her is less likely than one towards her */
    bool minds_blue_time;   /* an edible ghost is a threat from when it will turn back */
    int blue_margin_frames;
};

struct threat {
    bool active;
    float first_frames; /* until the centre that it comes to next */
    float frames_per_tile;
    float harmless_frames;
    /* For each way out of a tile: 1 + the tiles from that first centre, or 0 if it cannot be in time. */
    uint8_t steps[BOARD_ROWS][WRAP_COLS][DIRECTIONS];
    uint8_t odds[BOARD_ROWS][WRAP_COLS][DIRECTIONS]; /* percent */
};

struct threats {
    const struct board *board;
    const struct caution *caution;
    struct threat ghosts[GHOSTS];
};

/* The board and the caution must outlive the threats. */
void threats_find(struct threats *threats, const struct board *board, const struct caution *caution);

/* The sum over the ghosts of the worst that each can do to her on the route, up to CERTAIN_DANGER each.
 * What lies beyond a power pill does not count. */
int threats_on_route(const struct threats *threats, const struct route *route);
