#pragma once

#include "mspacbot/board/fidelity.h"

/* The fidelity figures, with the time that they are stamped with. */
struct ledger {
    struct fidelity fidelity;
    int now_ms;
};

static inline void ledger_check(struct ledger *ledger, enum model_rule rule, bool held)
{
    struct rule_tally *tally = &ledger->fidelity.tallies[rule];
    tally->checks++;
    if (held)
        return;
    if (tally->misses < FIRST_MISSES)
        tally->first_miss_ms[tally->misses] = ledger->now_ms;
    tally->misses++;
}
