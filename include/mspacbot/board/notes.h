/* An agent's account of one decision, which the overlay draws. What does not fit is dropped. */
#pragma once

#include "mspacbot/game/rules.h"

enum { MAX_NOTE_FACTS = 10, MAX_NOTE_PATHS = 32, MAX_NOTE_PATH_TILES = 64 };

enum path_role {
    PATH_CHOSEN,
    PATH_BRANCH, /* considered, and not taken */
    PATH_DEADLY, /* considered, and found dangerous */
    PATH_BLINKY, /* where a ghost is expected to go; the others follow by enum ghost_name */
    PATH_PINKY,
    PATH_INKY,
    PATH_SUE,
};

struct note_fact {
    char name[20];
    char value[20];
};

struct note_path {
    enum path_role role;
    char label[16]; /* drawn at its end */
    int length;
    struct tile tiles[MAX_NOTE_PATH_TILES];
};

struct notes {
    char reason[48];
    int fact_count;
    struct note_fact facts[MAX_NOTE_FACTS];
    int path_count;
    struct note_path paths[MAX_NOTE_PATHS];
};

void notes_clear(struct notes *notes);
void notes_reason(struct notes *notes, const char *format, ...) __attribute__((format(printf, 2, 3)));
void notes_fact(struct notes *notes, const char *name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* `label` may be nullptr. */
void notes_path(struct notes *notes, enum path_role role, const struct tile *tiles, int length,
                const char *label);
