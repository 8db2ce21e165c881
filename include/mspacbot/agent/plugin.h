/* The one header for a controller of your own; see docs/laboratory.md. Define `mspacbot_agent`, build a
 * shared object, and give its path to --agent. It may call what these headers declare. */
#pragma once

#include "mspacbot/agent/agent.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/steering.h"

extern const struct agent_type mspacbot_agent;
