/* Small drawings that the stage, the panel and the explorer share. */
#pragma once

#include "canvas.h"
#include "mspacbot/game/rules.h"

struct point way_of(enum direction direction);
uint32_t ghost_colour(enum ghost_name name);
const char *ghost_title(enum ghost_name name);

/* The eyes are as opaque as the body. */
void draw_ghost(const struct canvas *canvas, struct point centre, float radius, uint32_t colour,
                enum direction iris);
void draw_eye(const struct canvas *canvas, struct point centre, float radius, enum direction iris,
              float opacity);
void draw_player(const struct canvas *canvas, struct point centre, float radius, enum direction facing);

/* Nothing for DIR_NONE. A dark rim sets it off from what lies below. */
void draw_arrowhead(const struct canvas *canvas, struct point centre, float radius, enum direction direction,
                    uint32_t colour);
void draw_dashes(const struct canvas *canvas, struct point from, struct point to, float width,
                 uint32_t colour);
void draw_cross(const struct canvas *canvas, struct point centre, float radius, uint32_t colour);

/* A few characters on a dark plate. */
struct box tag_box(const struct canvas *canvas, struct point centre, const char *text);
void draw_tag(const struct canvas *canvas, struct box box, uint32_t colour, const char *text);

/* Returns the room inside it, below the heading if there is one. */
struct box draw_card(const struct canvas *canvas, struct box box, const char *heading);
