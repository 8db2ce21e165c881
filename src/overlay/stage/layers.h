/* The layers of the stage. */
#pragma once

#include "mspacbot/board/moment.h"
#include "overlay/draw/canvas.h"

/* With `maze`, its walls are dimmed so that other layers stand out. */
void draw_screen(const struct canvas *canvas, const struct screen *screen, const struct maze *maze);
/* The actors' sprites once more, so that paths pass under them. */
void draw_sprites(const struct canvas *canvas, const struct screen *screen, const struct board *board);

void draw_board(const struct canvas *canvas, const struct board *board);
void draw_graph(const struct canvas *canvas, const struct graph *graph);

void draw_headings(const struct canvas *canvas, const struct board *board);
void draw_hidden_actors(const struct canvas *canvas, const struct board *board);
void draw_ghost_intents(const struct canvas *canvas, const struct board *board);
void draw_previous_cells(const struct canvas *canvas, const struct board *board);
uint32_t mood_colour(enum ghost_name name, enum ghost_mood mood);

/* `roles` has a bit for each enum path_role to be drawn. */
void draw_paths(const struct canvas *canvas, const struct notes *notes, unsigned roles);
void draw_path_labels(const struct canvas *canvas, const struct notes *notes, unsigned roles,
                      const struct board *board);
