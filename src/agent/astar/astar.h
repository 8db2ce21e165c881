/* A controller that aims to clear the maze: A* over cells whose worth the ghosts' worst paths have changed.
 */
#pragma once

#include "mspacbot/agent/agent.h"

extern const struct agent_type ASTAR_AGENT;
