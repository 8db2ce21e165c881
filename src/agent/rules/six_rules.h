/* When each rule applies. */
#pragma once

#include "situation.h"

/* In order of precedence. Fruit is not in the paper, and is off by default. */
enum rule { RULE_WAIT, RULE_SPRING, RULE_POWER_PILL, RULE_CHASE, RULE_FRUIT, RULE_GRAZE, RULE_EVADE };

enum rule first_matching_rule(const struct situation *now);

const char *rule_text(enum rule rule);
