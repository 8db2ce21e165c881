#include "mspacbot/cabinet/painter.h"

#include <stdlib.h>
#include <string.h>

#include "art/shapes.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

struct painter {
    struct screen screen;
    struct screen tiles; /* the same without sprites */
    struct video painted;
    const struct art *art;
    uint32_t pixels[PEN_SETS][PENS];
};

/* The part of a sprite that is on the screen; `right` and `bottom` are just outside it. */
struct box {
    int left, top, right, bottom;
};

struct painter *painter_create(const struct art *art)
{
    /* All zero is a black screen, both as pixels and as video. */
    struct painter *painter = memory_zeroed(1, sizeof *painter);
    painter->art = art;
    for (int set = 0; set < PEN_SETS; set++)
        for (int pen = 0; pen < PENS; pen++)
            painter->pixels[set][pen] = ink_pixel(art->inks[set][pen]);
    return painter;
}

void painter_destroy(struct painter *painter)
{
    free(painter);
}

static void paint_tile(struct painter *painter, struct cell cell, int left, int top)
{
    const struct tile_shape *shape = &painter->art->tiles[cell.code];
    for (int y = 0; y < TILE_PX; y++) {
        uint32_t *row = &painter->tiles.pixels[top + y][left];
        for (int x = 0; x < TILE_PX; x++)
            row[x] = painter->pixels[cell.pens][shape->pens[y][x]];
        memcpy(&painter->screen.pixels[top + y][left], row, TILE_PX * sizeof *row);
    }
}

static void paint_changed_tiles(struct painter *painter, const struct video *video)
{
    for (int row = 0; row < SCREEN_ROWS; row++) {
        const struct cell *old = painter->painted.cells[row];
        const struct cell *new = video->cells[row];
        if (memcmp(old, new, sizeof video->cells[row]) == 0)
            continue;
        for (int col = 0; col < SCREEN_COLS; col++)
            if (old[col].code != new[col].code || old[col].pens != new[col].pens)
                paint_tile(painter, new[col], col * TILE_PX, row * TILE_PX);
    }
}

static bool find_box(const struct sprite *sprite, struct box *box)
{
    *box = (struct box){max_int(sprite->left, 0), max_int(sprite->top, SPRITE_TOP_PX),
                        min_int(sprite->left + SPRITE_PX, SCREEN_WIDTH),
                        min_int(sprite->top + SPRITE_PX, SPRITE_BOTTOM_PX)};
    return sprite->code != SPRITE_NONE && box->left < box->right;
}

static void erase_sprite(struct painter *painter, const struct sprite *sprite)
{
    struct box box;
    if (!find_box(sprite, &box))
        return;
    for (int y = box.top; y < box.bottom; y++)
        memcpy(&painter->screen.pixels[y][box.left], &painter->tiles.pixels[y][box.left],
               (size_t)(box.right - box.left) * sizeof(uint32_t));
}

static void paint_sprite(struct painter *painter, const struct sprite *sprite)
{
    struct box box;
    if (!find_box(sprite, &box))
        return;
    const uint32_t *pixels = painter->pixels[sprite->pens];
    for (int y = box.top; y < box.bottom; y++) {
        const uint8_t *pens = painter->art->sprites[sprite->code].pens[y - sprite->top];
        uint32_t *row = painter->screen.pixels[y];
        for (int x = box.left; x < box.right; x++) {
            const uint32_t pixel = pixels[pens[x - sprite->left]];
            row[x] = pixel ? pixel : row[x];
        }
    }
}

const struct screen *painter_paint(struct painter *painter, const struct video *video)
{
    paint_changed_tiles(painter, video);
    for (int slot = 0; slot < SPRITE_SLOTS; slot++)
        erase_sprite(painter, &painter->painted.sprites[slot]);
    for (int slot = SPRITE_SLOTS - 1; slot >= 0; slot--)
        paint_sprite(painter, &video->sprites[slot]);
    painter->painted = *video;
    return &painter->screen;
}
