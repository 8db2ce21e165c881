/* Art from a folder's sprites.png and font.png. docs/cabinet.md gives their layout. */
#include <stdlib.h>

#include "cutting.h"
#include "mspacbot/base/log.h"
#include "mspacbot/media/image.h"
#include "mspacbot/text/text.h"

enum { SPRITES_WIDTH = 648, SPRITES_HEIGHT = 992, FONT_WIDTH = 128, FONT_HEIGHT = 24 };
enum { EMPTY_MAZES_X = 228, CELLS_X = 456, LETTERS_IN_A_ROW = 15 };

/* So many sprites, from `code` on, stand side by side from this cell on. */
static const struct {
    int code, count, col, row;
} RUNS[] = {
    {SPRITE_PLAYER + DIR_RIGHT * MOUTHS, MOUTHS, 0, 0},
    {SPRITE_PLAYER + DIR_LEFT * MOUTHS, MOUTHS, 0, 1},
    {SPRITE_PLAYER + DIR_UP * MOUTHS, MOUTHS, 0, 2},
    {SPRITE_PLAYER + DIR_DOWN * MOUTHS, MOUTHS, 0, 3},
    {SPRITE_GHOST + DIR_RIGHT * SKIRTS, SKIRTS, 0, 4},
    {SPRITE_GHOST + DIR_LEFT * SKIRTS, SKIRTS, 2, 4},
    {SPRITE_GHOST + DIR_UP * SKIRTS, SKIRTS, 4, 4},
    {SPRITE_GHOST + DIR_DOWN * SKIRTS, SKIRTS, 6, 4},
    {SPRITE_BLUE_GHOST, SKIRTS, 8, 4},
    {SPRITE_FRUIT, PEAR, 3, 0},
    {SPRITE_FRUIT + PEAR, 2, 8, 2},
    {SPRITE_FRUIT_POINTS, FRUIT_KINDS, 3, 1},
    {SPRITE_GHOST_POINTS, GHOSTS, 0, 8},
    {SPRITE_PARTNER, MOUTHS, 0, 9},
    {SPRITE_HEART, 1, 2, 10},
    {SPRITE_NONE, 0, 0, 0},
};

static int cell_x(int col)
{
    return CELLS_X + col * SPRITE_PX;
}

static void cut_sprites(struct art *art, const struct picture *sheet)
{
    for (int run = 0; RUNS[run].count > 0; run++)
        for (int i = 0; i < RUNS[run].count; i++)
            art_cut_sprite(art, (enum sprite_code)(RUNS[run].code + i), sheet, cell_x(RUNS[run].col + i),
                           RUNS[run].row * SPRITE_PX);
    art_cut_icon(art, TILE_LIFE, sheet, cell_x(MOUTH_HALF), 0, PENS_PLAYER);
    for (int kind = 0; kind < FRUIT_KINDS; kind++)
        art_cut_icon(art, (enum tile_code)(TILE_FRUIT + kind * ICON_TILES), sheet, cell_x(MOUTHS + kind), 0,
                     fruit_icon_pens((enum fruit_kind)kind));
}

/* Mazes 1 to 4 are on the sheet in colourings A to D. */
static bool cut_walls(struct art *art, const struct picture *sheet, int index)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const struct tile_shape shape =
                art_cut_tile(art, sheet, EMPTY_MAZES_X + col * TILE_PX, (index * BOARD_ROWS + row) * TILE_PX,
                             (enum pen_set)(PENS_MAZE + index));
            const bool door = row == HOUSE_TOP_ROW && (col == DOOR_LEFT_COL || col == DOOR_LEFT_COL + 1);
            const int code = door ? TILE_DOOR : art_wall_code(art, &shape);
            if (code < 0)
                return false;
            art->arcade_walls[index].codes[row][col] = (uint8_t)code;
        }
    return true;
}

static void cut_character(struct art *art, int code, const struct picture *font, int col, int row)
{
    art->tiles[code] = art_cut_tile(art, font, col * TILE_PX, row * TILE_PX, PENS_WHITE_TEXT);
}

static void cut_font(struct art *art, const struct picture *font)
{
    for (int i = 0; TILE_LETTERS + i <= TILE_EXCLAMATION; i++)
        cut_character(art, TILE_LETTERS + i, font, i % LETTERS_IN_A_ROW, i / LETTERS_IN_A_ROW);
    for (int digit = 0; digit < 10; digit++)
        cut_character(art, TILE_DIGITS + digit, font, digit, 2);
    cut_character(art, TILE_DASH, font, 11, 2);
}

static bool read_sheet(const char *folder, const char *name, int width, int height, struct picture *sheet)
{
    char *path = text_format("%s/%s", folder, name);
    bool ok = image_read(path, sheet);
    if (ok && (sheet->width < width || sheet->height < height)) {
        log_error("%s is %dx%d, but that sheet needs at least %dx%d; docs/cabinet.md gives its layout", path,
                  sheet->width, sheet->height, width, height);
        picture_destroy(sheet);
        ok = false;
    }
    free(path);
    return ok;
}

bool art_read_sheets(struct art *art, const char *folder)
{
    struct picture sheet;
    if (!read_sheet(folder, "font.png", FONT_WIDTH, FONT_HEIGHT, &sheet))
        return false;
    cut_font(art, &sheet);
    picture_destroy(&sheet);

    if (!read_sheet(folder, "sprites.png", SPRITES_WIDTH, SPRITES_HEIGHT, &sheet))
        return false;
    cut_sprites(art, &sheet);
    art->has_arcade_walls = true;
    for (int index = 0; index < ARCADE_MAZES && art->has_arcade_walls; index++)
        art->has_arcade_walls = cut_walls(art, &sheet, index);
    picture_destroy(&sheet);
    if (!art->has_arcade_walls)
        log_error("the mazes in %s/sprites.png need more than the hardware's %d tiles; docs/cabinet.md gives "
                  "the sheet's layout",
                  folder, TILE_CODES);
    return art->has_arcade_walls;
}
