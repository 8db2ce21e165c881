#include "shapes.h"

static_assert(PEN_SETS - PEN_SETS_USED >= 0 && SPRITE_CODES - SPRITE_CODES_USED >= 0,
              "the hardware has no more");

static const uint8_t FIXED_PENS[PEN_SETS][PENS - 1] = {
    [PENS_BLUE_GHOST] = {INK_BLACK, INK_PEACH, INK_BLUE},
    [PENS_WHITE_GHOST] = {INK_BLACK, INK_RED, INK_WHITE},
    [PENS_EYES] = {INK_WHITE, INK_BLUE, INK_BLACK},
    [PENS_PLAYER] = {INK_BLUE, INK_RED, INK_YELLOW},
    [PENS_WHITE_TEXT] = {INK_BLACK, INK_BLACK, INK_WHITE},
    [PENS_FRUIT + CHERRY] = {INK_RED, INK_BROWN, INK_WHITE},
    [PENS_FRUIT + STRAWBERRY] = {INK_RED, INK_GREEN, INK_WHITE},
    [PENS_FRUIT + ORANGE] = {INK_ORANGE, INK_GREEN, INK_BROWN},
    [PENS_FRUIT + PRETZEL] = {INK_ORANGE, INK_WHITE, INK_BLUE},
    [PENS_FRUIT + APPLE] = {INK_RED, INK_BROWN, INK_WHITE},
    [PENS_FRUIT + PEAR] = {INK_ORANGE, INK_GREEN, INK_BROWN},
    [PENS_FRUIT + BANANA] = {INK_YELLOW, INK_LIGHT_BLUE, INK_WHITE},
    [PENS_PEAR_ICON] = {INK_GREEN, INK_TEAL, INK_WHITE},
    [PENS_MAZE_FLASH] = {INK_BLACK, INK_BLACK, INK_WHITE},
};

static void set_pens(struct art *art, int set, enum ink first, enum ink second, enum ink third)
{
    art->inks[set][1] = (uint8_t)first;
    art->inks[set][2] = (uint8_t)second;
    art->inks[set][3] = (uint8_t)third;
}

void art_set_pens(struct art *art)
{
    for (int set = 0; set < PEN_SETS; set++)
        set_pens(art, set, FIXED_PENS[set][0], FIXED_PENS[set][1], FIXED_PENS[set][2]);
    for (int name = 0; name < GHOSTS; name++)
        set_pens(art, PENS_GHOST + name, INK_WHITE, INK_BLUE, ghost_ink((enum ghost_name)name));
    for (int colours = 0; colours < MAZE_COLOURINGS; colours++) {
        const struct maze_inks inks = maze_inks_of((enum maze_colours)colours);
        set_pens(art, PENS_MAZE + colours, inks.pills, inks.fill, inks.outline);
    }
}

enum pen_set sprite_usual_pens(enum sprite_code code)
{
    if (code >= SPRITE_HEART)
        return PENS_GHOST + PINKY;
    if (code >= SPRITE_PARTNER || code < SPRITE_GHOST)
        return PENS_PLAYER;
    if (code >= SPRITE_GHOST_POINTS)
        return PENS_GHOST + INKY;
    if (code >= SPRITE_FRUIT_POINTS)
        return PENS_WHITE_TEXT;
    if (code >= SPRITE_FRUIT)
        return (enum pen_set)(PENS_FRUIT + code - SPRITE_FRUIT);
    return code >= SPRITE_BLUE_GHOST ? PENS_BLUE_GHOST : PENS_GHOST + BLINKY;
}
