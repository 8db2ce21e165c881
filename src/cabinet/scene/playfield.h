/* The tiles of a game or of the demo. */
#pragma once

#include "../machine.h"

void playfield_draw_tiles(struct cabinet *cabinet);

/* The screen is blank for a moment after the flashes that end a level. */
static inline bool shows_maze(const struct game *game)
{
    return game->phase != PHASE_LEVEL_CLEAR
           || game->phase_frames < CLEAR_FROZEN_FRAMES + CLEAR_FLASHES * CLEAR_FLASH_FRAMES;
}
