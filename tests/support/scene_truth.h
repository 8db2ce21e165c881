/* The words of a scene's truth (see docs/recordings.md). */
#pragma once

#include "mspacbot/board/board.h"

static const char *const TRUTH_GHOST_NAMES[GHOSTS] = {"blinky", "pinky", "inky", "sue"};
/* By enum ghost_mood. */
static const char *const TRUTH_MOOD_NAMES[] = {"normal", "blue", "white", "eyes"};
