/* Finds the game's window: the one candidate that shows a game. */
#pragma once

#include "rig.h"

/* How the window was chosen. All zero to start with. */
struct choice {
    bool is_ours; /* we started its program */
    int candidates;
    bool is_withdrawn;
    int64_t reconsidered_us;
};

/* Attaches the rig to it. Otherwise it returns false, and the rig's state says why. */
bool finder_find(struct rig *rig, struct choice *choice);

/* Now and then, lets go of the window if there may be a better one: the command's own, or any new one while
 * this has not proved to be a running game. */
void finder_reconsider(struct rig *rig, struct choice *choice, bool is_proven);

/* Logs why a window cannot be looked at, and returns true, unless waiting may help. */
bool finder_refuses(const struct rig *rig, const struct x11_window *window, enum x11_sight sight);
