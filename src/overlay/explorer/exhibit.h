/* What the explorer's window shows. */
#pragma once

#include "overlay/draw/canvas.h"
#include "world.h"

struct exhibit {
    struct world world;
    bool plain[GHOSTS]; /* its details are hidden */
    struct point pointer;
};

void draw_exhibit_stage(const struct canvas *canvas, const struct exhibit *exhibit);
void draw_exhibit_panel(const struct canvas *canvas, const struct exhibit *exhibit);

struct box mode_button_box(enum world_mode mode);
struct box ghost_card_box(enum ghost_name name);

/* In tiles, from the tile that `exit` leads to from the ghost's next one. */
float exit_distance(const struct world *world, enum ghost_name name, enum direction exit);
