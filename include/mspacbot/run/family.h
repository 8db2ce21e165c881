/* All the processes that come from one founder, as /proc shows them. */
#pragma once

#include <sys/types.h>

struct family {
    pid_t founder; /* leads a session, and is no member itself */
    /* The founder has died. Members are then known by its session, or by the mark in their environment. */
    bool is_orphaned;
    char mark[64];
};

void family_init(struct family *family);
/* Makes this process the founder. Orphans come to it, so a wrapper cannot lose what it started. */
void family_found(struct family *family);

bool family_includes(const struct family *family, pid_t pid);

/* To every member. Returns whether there was one; with 0 it only looks. */
bool family_signal(const struct family *family, int signal_number);
