#include "cutting.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static uint8_t nearest_pen(const uint8_t inks[PENS], uint32_t pixel)
{
    uint8_t nearest = 0;
    int least = INT_MAX;
    for (int pen = 0; pen < PENS; pen++) {
        const uint32_t ink = ink_pixel(inks[pen]);
        const int distance = abs(pixel_red(ink) - pixel_red(pixel))
                             + abs(pixel_green(ink) - pixel_green(pixel))
                             + abs(pixel_blue(ink) - pixel_blue(pixel));
        if (distance < least) {
            least = distance;
            nearest = (uint8_t)pen;
        }
    }
    return nearest;
}

struct tile_shape art_cut_tile(const struct art *art, const struct picture *picture, int x, int y,
                               enum pen_set pens)
{
    struct tile_shape shape;
    for (int row = 0; row < TILE_PX; row++)
        for (int col = 0; col < TILE_PX; col++)
            shape.pens[row][col] = nearest_pen(art->inks[pens], picture_row(picture, y + row)[x + col]);
    return shape;
}

void art_cut_sprite(struct art *art, enum sprite_code code, const struct picture *picture, int x, int y)
{
    struct sprite_shape *shape = &art->sprites[code];
    memset(shape, 0, sizeof *shape);
    for (int row = 0; row < SPRITE_PX; row++)
        for (int col = 0; col < SPRITE_PX; col++) {
            const uint8_t pen =
                nearest_pen(art->inks[sprite_usual_pens(code)], picture_row(picture, y + row)[x + col]);
            shape->pens[row][col] = pen;
            shape->masks[pen][row] |= (uint16_t)(1U << col);
        }
}

void art_cut_icon(struct art *art, enum tile_code first, const struct picture *picture, int x, int y,
                  enum pen_set pens)
{
    for (int part = 0; part < ICON_TILES; part++)
        art->tiles[(int)first + part] =
            art_cut_tile(art, picture, x + part % 2 * TILE_PX, y + part / 2 * TILE_PX, pens);
}

int art_wall_code(struct art *art, const struct tile_shape *shape)
{
    if (memcmp(shape, &art->tiles[TILE_BLANK], sizeof *shape) == 0)
        return TILE_BLANK;
    for (int code = TILE_WALLS; code < art->tile_count; code++)
        if (memcmp(shape, &art->tiles[code], sizeof *shape) == 0)
            return code;
    if (art->tile_count == TILE_CODES)
        return -1;
    art->tiles[art->tile_count] = *shape;
    return art->tile_count++;
}
