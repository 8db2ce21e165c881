#pragma once

#include "mspacbot/agent/agent.h"

/* Whether an --agent names a file, and not one of ours. */
bool plugin_is_path(const char *name);

/* Logs the cause and returns nullptr on failure. The file stays loaded until the program ends. */
const struct agent_type *plugin_load(const char *path);

/* The file that a loaded agent came from; nullptr for one of ours. */
const char *plugin_file(const struct agent_type *agent);
