/* A search for the game's window: how long it may last, and what to say when it fails. */
#pragma once

#include "notice.h"
#include "probe.h"
#include "rig.h"

enum { MAX_PROBES = 16 };

struct search {
    struct rig *rig;
    int64_t start_us;
    int64_t command_seen_us; /* when something of it last ran */
    struct probe probes[MAX_PROBES];
    int count;
    struct notice notice;
};

bool search_has_patience(const struct search *search);

/* Logs the cause and the cure, and stops the rig. */
void search_give_up(const struct search *search);
