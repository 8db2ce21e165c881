#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"
#include "shapes.h"

static void lower_score_digits(struct art *art)
{
    for (int digit = 0; digit < 10; digit++)
        memcpy(art->tiles[TILE_SCORE_DIGITS + digit].pens[1], art->tiles[TILE_DIGITS + digit].pens,
               sizeof(struct tile_shape) - TILE_PX);
}

struct art *art_create(const char *folder)
{
    struct art *art = memory_zeroed(1, sizeof *art);
    art->tile_count = TILE_WALLS;
    art_set_pens(art);
    art_draw_own(art);
    art_draw_walls(art);
    if (folder && !art_read_sheets(art, folder)) {
        free(art);
        return nullptr;
    }
    lower_score_digits(art);
    return art;
}

void art_destroy(struct art *art)
{
    free(art);
}

void art_sprite_mask(const struct art *art, const struct sprite *sprite, uint16_t rows[SPRITE_PX])
{
    memset(rows, 0, SPRITE_PX * sizeof *rows);
    for (int pen = 0; pen < PENS; pen++)
        if (art->inks[sprite->pens][pen] != INK_BLACK)
            for (int row = 0; row < SPRITE_PX; row++)
                rows[row] |= art->sprites[sprite->code].masks[pen][row];
}
