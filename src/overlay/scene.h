/* The whole of the overlay: the stage and the side panel. */
#pragma once

#include "panel/history.h"
#include "panel/switches.h"

void draw_scene(const struct canvas *canvas, const struct moment *moment, const struct history *history,
                const struct switches *switches);

/* A picture of any size in place of all that, over a line of status. */
void draw_whole_window(const struct canvas *canvas, const struct picture *picture, const char *status);
