/* Our own art. Each asset holds bands of square cells with a line of names above; a letter is an ink. */
#include <string.h>

#include "cutting.h"
#include "mspacbot/text/text.h"

extern const char asset_art_sprites_txt[], asset_art_tiles_txt[];

/* In the order of enum ink. */
static const char INK_LETTERS[INKS + 1] = ".rnpcloybgewt";

enum { SPRITES_IN_A_BAND = 6, TILES_IN_A_BAND = 10 };

/* tiles.txt has the characters in the order of their codes, then these. */
enum { PILL_CELL = TILE_LIFE - TILE_DIGITS, POWER_PILL_CELL, DOOR_CELL, TILE_CELLS };

/* Paints the cells one below the other. */
static void paint_cells(struct picture *picture, const char *text, int side, int cells_in_a_band, int cells)
{
    picture_init(picture, side, side * cells);
    struct line_reader reader = {.rest = text};
    while (line_reader_next(&reader)) {
        const int band = (reader.number - 1) / (side + 1);
        const int y = (reader.number - 1) % (side + 1) - 1;
        for (int at = 0; y >= 0 && at < (int)reader.length; at++) {
            const char *letter = strchr(INK_LETTERS, reader.line[at]);
            const int cell = band * cells_in_a_band + at / (side + 1);
            if (letter)
                picture_row(picture, cell * side + y)[at % (side + 1)] =
                    ink_pixel((enum ink)(letter - INK_LETTERS));
        }
    }
}

static int sprite_top(int code)
{
    return (code - SPRITE_PLAYER) * SPRITE_PX;
}

static void draw_sprites(struct art *art)
{
    struct picture cells;
    paint_cells(&cells, asset_art_sprites_txt, SPRITE_PX, SPRITES_IN_A_BAND,
                SPRITE_CODES_USED - SPRITE_PLAYER);
    for (int code = SPRITE_PLAYER; code < SPRITE_CODES_USED; code++)
        art_cut_sprite(art, (enum sprite_code)code, &cells, 0, sprite_top(code));
    art_cut_icon(art, TILE_LIFE, &cells, 0, sprite_top((int)player_sprite_code(DIR_RIGHT, MOUTH_HALF)),
                 PENS_PLAYER);
    for (int kind = 0; kind < FRUIT_KINDS; kind++)
        art_cut_icon(art, (enum tile_code)(TILE_FRUIT + kind * ICON_TILES), &cells, 0,
                     sprite_top(SPRITE_FRUIT + kind), fruit_icon_pens((enum fruit_kind)kind));
    picture_destroy(&cells);
}

static void draw_tiles(struct art *art)
{
    struct picture cells;
    paint_cells(&cells, asset_art_tiles_txt, TILE_PX, TILES_IN_A_BAND, TILE_CELLS);
    for (int cell = 0; cell < PILL_CELL; cell++)
        art->tiles[TILE_DIGITS + cell] = art_cut_tile(art, &cells, 0, cell * TILE_PX, PENS_WHITE_TEXT);
    art->tiles[TILE_PILL] = art_cut_tile(art, &cells, 0, PILL_CELL * TILE_PX, PENS_MAZE + COLOURS_A);
    art->tiles[TILE_POWER_PILL] =
        art_cut_tile(art, &cells, 0, POWER_PILL_CELL * TILE_PX, PENS_MAZE + COLOURS_A);
    art->tiles[TILE_DOOR] = art_cut_tile(art, &cells, 0, DOOR_CELL * TILE_PX, PENS_GHOST + PINKY);
    picture_destroy(&cells);
}

void art_draw_own(struct art *art)
{
    draw_sprites(art);
    draw_tiles(art);
}
