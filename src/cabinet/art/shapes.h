/* The inside of the art: what the hardware's graphics and colour ROMs would hold. */
#pragma once

#include "mspacbot/cabinet/art.h"
#include "mspacbot/picture/palette.h"

enum { PEN_PILL = 1, PEN_FILL = 2, PEN_OUTLINE = 3, PEN_TEXT = 3 };

/* One bit for each corner of a tile, or for each of its sides. */
enum { BIT_SETS_OF_4 = 16 };

struct tile_shape {
    uint8_t pens[TILE_PX][TILE_PX];
};

struct sprite_shape {
    uint8_t pens[SPRITE_PX][SPRITE_PX];
    uint16_t masks[PENS][SPRITE_PX]; /* where each pen is */
};

/* A tile code for each tile of the board. */
struct wall_layout {
    uint8_t codes[BOARD_ROWS][BOARD_COLS];
};

struct art {
    struct tile_shape tiles[TILE_CODES];
    struct sprite_shape sprites[SPRITE_CODES];
    uint8_t inks[PEN_SETS][PENS]; /* enum ink; black is transparent in a sprite */
    int tile_count;
    uint8_t thick_walls[BIT_SETS_OF_4][BIT_SETS_OF_4]; /* by solid corners and by sides that face outside */
    uint8_t thin_walls[BIT_SETS_OF_4];                 /* by the sides that join another wall */
    bool has_arcade_walls;
    struct wall_layout arcade_walls[ARCADE_MAZES];
};

void art_set_pens(struct art *art);

/* Our own tiles and sprites, from assets/art. */
void art_draw_own(struct art *art);
/* Replaces what the sheets have. Logs the cause of a failure. */
bool art_read_sheets(struct art *art, const char *folder);

void art_draw_walls(struct art *art);
void art_lay_walls(const struct art *art, const struct maze *maze, struct wall_layout *layout);

static inline enum sprite_code player_sprite_code(enum direction facing, enum mouth mouth)
{
    return (enum sprite_code)(SPRITE_PLAYER + (int)facing * MOUTHS + (int)mouth);
}

static inline enum pen_set fruit_icon_pens(enum fruit_kind kind)
{
    return kind == PEAR ? PENS_PEAR_ICON : (enum pen_set)(PENS_FRUIT + (int)kind);
}

/* For a ghost, those of Blinky or of a blue one. */
enum pen_set sprite_usual_pens(enum sprite_code code);
