/* The interface of a controller. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/board/notes.h"
#include "mspacbot/settings/settings.h"

/* Changes whenever a controller built against older headers would misread the board. A change of
 * the board's size needs none, because that is checked too. */
enum { AGENT_INTERFACE_VERSION = 1 };

/* What decide() returns to hold no key at all. DIR_NONE keeps the last one. */
#define KEY_LET_GO ((enum direction)(DIR_NONE + 1))

struct agent_type {
    int interface_version;
    const char *name;
    int period_ms;                        /* between looks; 0 looks at every frame */
    const struct setting_group *settings; /* may be nullptr */

    /* Returns the agent's own state. Games run side by side, so it keeps nothing in globals. */
    void *(*create)(const struct settings *settings);
    void (*destroy)(void *state);
    /* The key to hold. Called during READY! and play, with a maze and her on the board, and cleared notes. */
    enum direction (*decide)(void *state, const struct board *board, struct notes *notes);
};
