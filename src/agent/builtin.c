#include "mspacbot/agent/builtin.h"

#include <string.h>

#include "astar/astar.h"
#include "mspacbot/agent/planner.h"
#include "mspacbot/base/numbers.h"
#include "rules/rules.h"

static const struct agent_type *const AGENTS[] = {&RULES_AGENT, &ASTAR_AGENT, &PLANNER_AGENT};

const struct agent_type *agent_at(int index)
{
    return index >= 0 && index < COUNT_OF(AGENTS) ? AGENTS[index] : nullptr;
}

const struct agent_type *agent_find(const char *name)
{
    for (int i = 0; i < COUNT_OF(AGENTS); i++)
        if (strcmp(AGENTS[i]->name, name) == 0)
            return AGENTS[i];
    return nullptr;
}
