/* A moment that owns what it points to, so it must stay where it is. */
#pragma once

#include "overlay/panel/history.h"

struct snapshot {
    struct moment moment;
    struct history history;
    struct picture whole_window; /* shown in place of the moment if it has pixels */
    struct screen screen;
    struct board board;
    struct notes notes;
    char agent[32];
    char status[256];
};

void snapshot_init(struct snapshot *snapshot);
/* Leaves the history and the whole window alone. */
void snapshot_take(struct snapshot *snapshot, const struct moment *moment);
