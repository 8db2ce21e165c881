/* The cabinet inside MAME's mspacman driver, so that window, scaling, keys and lag are MAME's own. */
#pragma once

#include "../program/host.h"

/* Until MAME exits or a signal comes. `arguments`, which end with nullptr, go to MAME.
 * Logs the cause of a failure. */
bool mame_run(struct host *host, bool start_up_screens, char *const *arguments);
