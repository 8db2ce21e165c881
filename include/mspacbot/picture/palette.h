/* The arcade's colours. */
#pragma once

#include <stdint.h>

#include "mspacbot/base/arcade.h"

enum ink {
    INK_BLACK,
    INK_RED,
    INK_BROWN,
    INK_PINK,
    INK_CYAN,
    INK_LIGHT_BLUE,
    INK_ORANGE,
    INK_YELLOW,
    INK_BLUE,
    INK_GREEN,
    INK_PEACH,
    INK_WHITE,
    INK_TEAL,
    INKS,
};

struct maze_inks {
    enum ink fill, outline, pills;
};

/* As current emulators show it. */
uint32_t ink_pixel(enum ink ink);
struct maze_inks maze_inks_of(enum maze_colours colours);
enum ink ghost_ink(enum ghost_name name);
