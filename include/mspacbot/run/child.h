/* A program that we start, with everything that it starts in turn. A guardian ends them all when we end. */
#pragma once

#include "mspacbot/run/family.h"
#include "mspacbot/run/guardian.h"

struct child_options {
    const char *const *command;     /* ends with nullptr */
    const char *const *environment; /* NAME=VALUE sets and NAME unsets; ends with nullptr; may be nullptr */
    int output, errors;             /* descriptors; -1 discards */
    const char *cure;               /* what to do if it cannot be run */
};

struct child {
    struct guardian guardian;
    struct guardian first_guardian; /* once another has taken its place */
    struct family family;
    int tether; /* when we and the guardian have both let go of it, the kernel kills the program's group */
    pid_t pid;
    bool exited;
    int status;    /* once it has exited, as a shell gives it: 128 + N after signal N. Only the first
                    * guardian can tell; without it, 0 */
    bool all_gone; /* so has everything that it started */
};

bool child_start(struct child *child, const struct child_options *options);
/* Asks them all to end, kills those that do not, and waits. Does nothing to a zeroed or stopped child. */
void child_stop(struct child *child);

/* Brings `exited`, `status` and `all_gone` up to date, and replaces a guardian that was killed, so call it
 * often. It does not wait. Does nothing to a zeroed or stopped child. */
void child_poll(struct child *child);

/* Whether the process is the program or was started by it. */
bool child_includes(const struct child *child, pid_t pid);
