/* Tells the user once of a trouble that lasts, on a line of its own, so that a log has it too. */
#pragma once

#include <stdint.h>

struct notice {
    const char *trouble;
    int64_t since_us;
    bool told;
};

/* `trouble` is a constant, or nullptr while all is well. Returns true when it is time to tell. */
bool notice_is_due(struct notice *notice, const char *trouble, int64_t patience_us);
