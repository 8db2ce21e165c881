/* Releases our keys when we end, or when we stand still with one down: stopped, or hung. It first cuts the
 * keyboard's connection, which also ends a server grab, and then it is done. */
#pragma once

#include <stdatomic.h>

#include "mspacbot/run/guardian.h"
#include "mspacbot/x11/keyboard.h"

struct key_guardian {
    struct guardian process;
    _Atomic int64_t *deadline_us; /* in memory that both share; 0 while we may stand still */
};

/* Returns once it is on duty. A nullptr address means DISPLAY. Dismiss it even if this fails. */
bool key_guardian_start(struct key_guardian *guardian, const struct x11_keyboard *keyboard,
                        const struct x11_address *address);
/* Returns once the keyboard is cut off and its keys are up. Does nothing to a zeroed or dismissed one. */
void key_guardian_dismiss(struct key_guardian *guardian);

/* Promises another call within a second, or that until the next no key is down and the server not grabbed. */
void key_guardian_reassure(const struct key_guardian *guardian, bool will_call_again);
