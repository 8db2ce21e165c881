/* A small process that outlives us, to tidy up however we end: after a crash and `kill -9` too. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

struct guardian {
    pid_t pid;    /* 0 if there is none */
    int lifeline; /* a socket between the two, on which the guardian reads end-of-file once we are gone */
};

/* Runs in the guardian, in a session of its own and with all signals blocked. Of our descriptors it has
 * only the lifeline and the standard three. */
typedef void guardian_duty(int lifeline, const void *context);

/* `output` and `errors` become its standard output and error; -1 discards them. It forks, so start
 * guardians before threads. */
bool guardian_start(struct guardian *guardian, guardian_duty *duty, const void *context, int output,
                    int errors);

/* Has it tidy up now, and waits until it has. */
void guardian_dismiss(struct guardian *guardian);

/* For a duty: returns once we have gone or dismissed it. */
void guardian_await_end(int lifeline);
