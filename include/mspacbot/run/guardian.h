/* A small process that outlives us, to tidy up however we end: after a crash and `kill -9` too. */
#pragma once

#include <sys/types.h>

enum { MAX_GUARDIAN_FILES = 6 };

struct guardian {
    pid_t pid;    /* 0 if there is none */
    int lifeline; /* a socket between the two, on which the guardian reads end-of-file once we are gone */
};

enum guardian_state { GUARDIAN_ON_DUTY, GUARDIAN_DONE, GUARDIAN_KILLED };

/* Runs in the guardian, in a session of its own and with all signals blocked. It is a fork, so a lock that
 * another of our threads held at that moment stays locked in it. */
typedef void guardian_duty(int lifeline, const void *context);

/* `files` become its descriptors 0, 1, 2 and so on, with /dev/null for -1. It has no others of ours. */
bool guardian_start(struct guardian *guardian, guardian_duty *duty, const void *context, const int *files,
                    int file_count);

/* Does not wait. One that has been stopped is made to go on. Its id stays taken until it is dismissed. */
enum guardian_state guardian_check(const struct guardian *guardian);

/* Has it tidy up now, and waits until it has. The lifeline stays open for its last words. */
void guardian_await(const struct guardian *guardian);
/* The same, and forgets it. Does nothing to a zeroed or dismissed one. */
void guardian_dismiss(struct guardian *guardian);

/* For a duty: waits that long for us to go or to dismiss it, and returns whether we have. */
bool guardian_is_due(int lifeline, int timeout_ms);
