/* A key takes effect some frames after the picture that it answers. */
#pragma once

#include "mspacbot/board/board.h"

/* Moves the actors on to where they will be by then. Survey the board afterwards. */
void allow_for_lag(struct board *board);
