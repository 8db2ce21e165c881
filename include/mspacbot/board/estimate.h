/* The game's hidden state as the tracker has worked it out, and how far to believe it. */
#pragma once

#include "mspacbot/board/fidelity.h"
#include "mspacbot/game/game.h"

enum { MAX_LAG_FRAMES = 15 };

struct estimate {
    bool valid;
    bool is_wary;     /* the game has not behaved just as the arcade does, so the rules err towards danger */
    struct game game; /* as of the sprites in the newest picture */
    struct game_rules rules; /* fitted to what has been seen */
    int64_t frame;           /* counts the game's frames, seen or not */
    double frame_us;
    bool turn_seen[GHOSTS]; /* if not, the ghost's `next` is only a guess */

    /* A key chosen now follows `lag_frames` steps of `game`, which will have these keys. */
    int lag_frames;
    uint8_t keys_in_flight[MAX_LAG_FRAMES]; /* enum direction */
    bool lag_measured;
    float late_share;      /* of key changes that came a frame later still */
    float frames_per_look; /* how long a key stays before it can be changed */

    float turn_doubts[GHOSTS][GHOST_MODES]; /* the chance that its policy mispredicts a turn */
    float ghost_turn_trust[GHOSTS];         /* the chance that it does not, in a chase */
    /* Running shares, 0 to 1, of predictions that came true. */
    float ghost_motion_trust;
    float player_motion_trust;
    float wave_trust;     /* that ghosts turned round when a wave was to change; it starts at 0 */
    float reversal_doubt; /* from 0 to 1, as ghosts turn round when no rule says so */

    float drift_px; /* by which she and a dangerous ghost together stray from the model in 24 frames, on
                       average */
    int likeliest_reach_px; /* where the rules have a wary one */

    struct fidelity fidelity;
};
