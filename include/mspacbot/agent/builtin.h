/* The controllers that come with the program. */
#pragma once

#include "mspacbot/agent/agent.h"

/* NULL for an unknown name. */
const struct agent_type *agent_find(const char *name);

/* NULL past the last. The first is the default. */
const struct agent_type *agent_at(int index);
