/* What the tracker makes of one sighting, beside the board. It assumes none of the game's rules. */
#pragma once

#include "mspacbot/vision/sighting.h"

/* A sighting's actors by name, where they are drawn. */
struct cast {
    struct seen_actor player;
    struct seen_ghost ghosts[GHOSTS]; /* by enum ghost_name */
};

struct account {
    bool in_game;    /* a real game, not the demo */
    bool is_doomed;  /* she has been caught with no life to spare, so the game's end is only to be shown */
    bool shows_play; /* the sighting was believed, and the rest is up to date */
    bool is_paused;  /* a game that should be moving has stood still for seconds, or is dimmed */

    struct cast cast;
    uint8_t former_names[GHOSTS]; /* a colour may show that blue ghosts were mistaken for each other */
    uint8_t hiders[GHOSTS];       /* for a ghost that is behind another, the bit of that one */

    /* For how long nobody but eyes has moved. */
    int still_looks, still_us;
    /* For how long no power pill has blinked either: a game that waits for her may only blink. */
    int frozen_us;
    /* Since the last power pill, without the time for which the game stood still. */
    int blue_us;
};
