/* Two small experiments early in a game, while no ghost is near, which show the tracker how keys behave. */
#pragma once

#include "mspacbot/board/board.h"

struct probes {
    int lag_tries;
    enum direction lag_key;
    int64_t lag_key_until;
    bool stick_tried;
    int64_t hands_off_until; /* a frame */
};

/* Only a reversal shows the lag, so she runs to and fro. Returns DIR_NONE when that is not called for. */
enum direction probe_lag(struct probes *probes, const struct board *board);

/* Whether to let go of `key`, held for `held_frames`, to see if the game remembers a turn. */
bool probe_stick(struct probes *probes, const struct board *board, const struct player *landing,
                 enum direction key, int64_t held_frames);
