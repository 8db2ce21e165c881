/* The controllers that come with the program. */
#pragma once

#include "mspacbot/agent/agent.h"

/* nullptr for an unknown name. */
const struct agent_type *agent_find(const char *name);

/* nullptr past the last. The first is the default. */
const struct agent_type *agent_at(int index);
