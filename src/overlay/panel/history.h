/* The last few reasons that the agent gave, which pass too quickly to be read as they come. */
#pragma once

#include "mspacbot/board/moment.h"

enum { HISTORY_ENTRIES = 4 };

struct history_entry {
    int64_t time_us; /* when it last held */
    bool death;
    char reason[sizeof(((struct notes *)0)->reason)];
};

struct history {
    int count;
    struct history_entry entries[HISTORY_ENTRIES]; /* newest first */
};

/* A moment earlier than the last, as after a seek, drops what lies after it. */
void history_note(struct history *history, const struct moment *moment);
