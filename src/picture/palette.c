#include "mspacbot/picture/palette.h"

uint32_t ink_pixel(enum ink ink)
{
    static const uint32_t PIXELS[INKS] = {
        [INK_BLACK] = 0x000000, [INK_RED] = 0xff0000,        [INK_BROWN] = 0xde9751,  [INK_PINK] = 0xffb8ff,
        [INK_CYAN] = 0x00ffff,  [INK_LIGHT_BLUE] = 0x47b8ff, [INK_ORANGE] = 0xffb851, [INK_YELLOW] = 0xffff00,
        [INK_BLUE] = 0x2121ff,  [INK_GREEN] = 0x00ff00,      [INK_PEACH] = 0xffb8ae,  [INK_WHITE] = 0xdedeff,
        [INK_TEAL] = 0x47b8ae,
    };
    return PIXELS[ink];
}

struct maze_inks maze_inks_of(enum maze_colours colours)
{
    static const struct maze_inks COLOURINGS[MAZE_COLOURINGS] = {
        [COLOURS_A] = {INK_PEACH, INK_RED, INK_WHITE},  [COLOURS_B] = {INK_LIGHT_BLUE, INK_WHITE, INK_YELLOW},
        [COLOURS_C] = {INK_BROWN, INK_WHITE, INK_RED},  [COLOURS_D] = {INK_BLUE, INK_ORANGE, INK_WHITE},
        [COLOURS_E] = {INK_PINK, INK_YELLOW, INK_CYAN},
    };
    return COLOURINGS[colours];
}

enum ink ghost_ink(enum ghost_name name)
{
    static const enum ink BODIES[GHOSTS] = {INK_RED, INK_PINK, INK_CYAN, INK_ORANGE};
    return BODIES[name];
}
