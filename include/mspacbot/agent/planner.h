/* Searches the game's own step for the line of play that scores most and survives. */
#pragma once

#include "mspacbot/agent/agent.h"

extern const struct agent_type PLANNER_AGENT;
