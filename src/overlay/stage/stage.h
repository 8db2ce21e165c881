/* The game's picture under the layers that are switched on. */
#pragma once

#include "mspacbot/board/moment.h"
#include "overlay/panel/switches.h"

void draw_stage(const struct canvas *canvas, const struct moment *moment, const struct switches *switches);
