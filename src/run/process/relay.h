/* A guardian's duty: it takes whatever is written at once, and passes it on as fast as a destination
 * accepts it. If a write fails, it sends the errno over the lifeline and discards the rest. */
#pragma once

enum relay_file {
    RELAY_OURS,     /* never dropped */
    RELAY_CHILDREN, /* dropped while too much is waiting, which is said */
    RELAY_DESTINATION,
    RELAY_FILES,
};

void relay_duty(int lifeline, const void *);
