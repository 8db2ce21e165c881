/* The options that describe a game in the cabinet, which its own program, `demo` and the laboratory share. */
#pragma once

#include "mspacbot/options/options.h"

enum { MAX_SEED = 2000000000 };

/* Texts are nullptr where they were not given. */
struct game_options {
    int seed; /* OPTION_UNSET in the cabinet and `demo`, unless given */
    int level;
    int lives;
    const char *art;
    const char *ghosts;
    const char *ghost_ai;
    const char *maze;
    const char *differences;
};

/* The cabinet's program is the command "cabinet" here. */
struct option_table game_options_table(struct game_options *options);

enum { MAX_GAME_ARGUMENTS = 8 };

/* The options as "--name=value" for the cabinet's program. Returns how many; the caller frees each. */
int game_options_to_arguments(const struct game_options *options, char *arguments[MAX_GAME_ARGUMENTS]);
