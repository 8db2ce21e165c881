/* Where each rule sends her. */
#pragma once

#include "six_rules.h"

/* Notes the reason and the route. */
struct route follow_rule(enum rule rule, const struct situation *now, struct notes *notes);
