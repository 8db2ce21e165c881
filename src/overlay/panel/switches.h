/* The buttons that switch the layers, which are also their legend. */
#pragma once

#include "overlay/draw/canvas.h"

enum overlay_switch {
    SWITCH_PICTURE,
    SWITCH_BOARD,
    SWITCH_GRAPH,
    SWITCH_HEADINGS,
    SWITCH_HIDDEN,
    SWITCH_TARGETS,
    SWITCH_PATH,
    SWITCH_BRANCHES,
    SWITCH_FORECAST,
    SWITCH_HOLD, /* live only: the overlay stands still while the game goes on */
    SWITCHES,
};

enum { LAYERS = SWITCH_HOLD, SWITCHES_HEIGHT = 48 };

struct switches {
    int count; /* LAYERS or SWITCHES */
    bool on[SWITCHES];
    struct point pointer;
};

struct switches switches_default(int count);
struct box switch_box(enum overlay_switch which);

/* Flips the one under the pointer. */
void switches_click(struct switches *switches);
/* What the one under the pointer shows, or nullptr. */
const char *switches_hint(const struct switches *switches);
void switches_draw(const struct canvas *canvas, const struct switches *switches);
