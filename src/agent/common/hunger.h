/* Ghosts that trail her can keep every way to the last pills a little dangerous for ever. So that no game is
 * endless, caution wanes while she eats nothing. */
#pragma once

#include "mspacbot/board/board.h"

struct hunger {
    int dots;
    int64_t since_us;
};

/* 0 until `patience_ms` have passed without a dot, then rising to 100 in as long again. */
int hunger_percent(struct hunger *hunger, const struct board *board, int patience_ms);
