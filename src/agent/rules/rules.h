/* The six-rule controller of Bell, Fang, Hughes, Kendall, O'Reilly and Qiu (IEEE CIG 2010). */
#pragma once

#include "mspacbot/agent/agent.h"

extern const struct agent_type RULES_AGENT;
