/* The cards of the side panel. Each fills the box that it is given. */
#pragma once

#include "history.h"
#include "overlay/draw/canvas.h"

void draw_progress_card(const struct canvas *canvas, struct box box, const struct moment *moment);
void draw_decision_card(const struct canvas *canvas, struct box box, const struct notes *notes);
void draw_history_card(const struct canvas *canvas, struct box box, const struct history *history,
                       const struct board *board);
void draw_ghosts_card(const struct canvas *canvas, struct box box, const struct board *board);
void draw_timing_card(const struct canvas *canvas, struct box box, const struct moment *moment);
