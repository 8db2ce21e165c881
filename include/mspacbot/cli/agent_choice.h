/* Turns --agent, --config, --set and --period into what a bot needs. */
#pragma once

#include "mspacbot/agent/agent.h"
#include "mspacbot/cli/command.h"

struct agent_choice {
    const struct agent_type *agent;
    struct settings *settings;
    int period_ms; /* between looks; 0 looks at every frame */
};

/* On a mistake, which calls for EXIT_USAGE, these log the cause and return false, with nothing to destroy. */
bool agent_choice_init(struct agent_choice *choice, const struct options *options);
/* Starts from what a recording holds; either text may be nullptr. A stored name never loads a plug-in. */
bool agent_choice_init_stored(struct agent_choice *choice, const struct options *options,
                              const char *stored_agent, const char *stored_ini);
/* The choice of the options, then each change of --vs. */
bool agent_choice_init_rival(struct agent_choice *choice, const struct options *options);
void agent_choice_destroy(struct agent_choice *choice);
