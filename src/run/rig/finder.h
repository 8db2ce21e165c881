/* Finds the game's window: the one candidate that shows a game. */
#pragma once

#include "rig.h"

/* Attaches the rig to it. Otherwise it returns false, and the rig's state says why. */
bool finder_find(struct rig *rig);

/* Logs why a window cannot be looked at, and returns true, unless waiting may help. */
bool finder_refuses(const struct rig *rig, const struct x11_window *window, enum x11_sight sight);
