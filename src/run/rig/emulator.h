/* Starts the user's command so that its window is one that we can play. */
#pragma once

#include "mspacbot/run/live.h"
#include "mspacbot/run/xvfb.h"

/* `private_display` is nullptr for the user's own. Its messages go to our standard error. */
bool emulator_start(struct child *emulator, const struct live_options *options,
                    const struct xvfb *private_display);
