/* From the command line's texts to a cabinet's options. */
#pragma once

#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/options/game_options.h"

struct cabinet_setup {
    struct cabinet_options options; /* may be copied, and given another seed */
    struct art *art;
    struct maze_source *mazes;
};

/* Returns EXIT_SUCCESS, or logs the cause and returns the status to exit with, leaving nothing to destroy.
 * A seed that was not given is taken from the clock. */
int cabinet_setup_init(struct cabinet_setup *setup, const struct game_options *given);
void cabinet_setup_destroy(struct cabinet_setup *setup);
