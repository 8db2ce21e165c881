/* Follows the blue time, and gives the ghosts that are out of sight the mood that they must have. */
#pragma once

#include "mspacbot/board/board.h"

struct blue_time {
    int level_frames; /* the arcade's for this level */
    int blue_us;      /* since the power pill */
    int flashing_us;  /* since the first flash, or 0 */
};

/* On the board, a ghost in sight is MOOD_FLASHING only if it is white just now. `before` holds the ghosts of
 * the last sighting. */
void moods_update(struct blue_time *time, struct board *board, const struct board_ghost before[GHOSTS],
                  bool ate_power_pill, int elapsed_us);
