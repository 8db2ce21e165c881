#include "dots.h"

#include "mspacbot/base/numbers.h"

enum { LEAST_PILL_CONTRAST = 40, MOST_EMPTY_LIGHT = 40, LEAST_POWER_LIGHT = 100 };

enum place { PLACE_EMPTY, PLACE_PILL, PLACE_POWER_PILL, PLACE_COVERED };

/* A disc that fills the tile, with black all round it. The cell has the tile in its middle. */
static bool is_power_pill(const struct scene *scene, int left, int top)
{
    enum { LEAST_INSIDE = 30, MOST_OUTSIDE = 10 };
    const union mask lit =
        mask_and(plane_cell(&scene->layers->lit, left, top), plane_cell(&scene->open, left, top));
    return mask_overlap(lit, mask_box(5, 5, 10, 10)) >= LEAST_INSIDE
           && mask_count(mask_without(mask_and(lit, mask_box(2, 2, 13, 13)), mask_box(3, 3, 12, 12)))
                  <= MOST_OUTSIDE / 5;
}

static enum place read_place(const struct scene *scene, int x, int y)
{
    const uint8_t(*light)[SCREEN_WIDTH] = &scene->layers->light[y];
    const int middle = (light[3][x + 3] + light[3][x + 4] + light[4][x + 3] + light[4][x + 4]) / 4;
    if (middle <= MOST_EMPTY_LIGHT)
        return PLACE_EMPTY;
    const int around =
        max_int(max_int(light[3][x + 1], light[4][x + 6]), max_int(light[1][x + 4], light[6][x + 3]));
    if (middle - around >= LEAST_PILL_CONTRAST && middle >= 2 * around)
        return PLACE_PILL;
    return middle >= LEAST_POWER_LIGHT && is_power_pill(scene, x - 4, y - 4) ? PLACE_POWER_PILL
                                                                             : PLACE_COVERED;
}

void dots_read(struct scene *scene, const struct tile_set *floor, struct sighting *sighting)
{
    sighting->pills = sighting->power_pills = sighting->covered = (struct tile_set){0};
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t cols = floor->rows[row]; cols != 0; cols &= cols - 1) {
            const struct tile tile = tile_at(__builtin_ctz(cols), row);
            const int x = tile.col * TILE_PX, y = BOARD_TOP_PX + row * TILE_PX;
            switch (read_place(scene, x, y)) {
            case PLACE_EMPTY:
                break;
            case PLACE_PILL:
                tile_set_add(&sighting->pills, tile);
                break;
            case PLACE_POWER_PILL:
                tile_set_add(&sighting->power_pills, tile);
                plane_remove(&scene->open, x, y, mask_box(0, 0, 7, 7));
                break;
            case PLACE_COVERED:
                tile_set_add(&sighting->covered, tile);
                break;
            }
        }
}

static void cover_under(const struct fit *fit, struct sighting *sighting)
{
    const struct tile first = tile_of_point(fit->left, fit->top);
    for (int row = first.row; row <= first.row + 2; row++)
        for (int col = first.col; col <= first.col + 2; col++) {
            const struct tile tile = tile_at(col, row);
            const union mask pill = mask_moved(mask_box(3, 3, 4, 4), col * TILE_PX - fit->left,
                                               BOARD_TOP_PX + row * TILE_PX - fit->top);
            if (tile_is_on_board(tile) && !mask_is_empty(mask_and(pill, fit->figure->outline))) {
                tile_set_add(&sighting->covered, tile);
                tile_set_remove(&sighting->pills, tile);
            }
        }
}

void dots_cover(const struct sprites *sprites, struct sighting *sighting)
{
    for (int i = 0; i < sprites->count; i++)
        cover_under(&sprites->found[i].fit, sighting);
}
