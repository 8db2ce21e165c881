#include "dots.h"

#include "mspacbot/base/numbers.h"

enum { LEAST_PILL_CONTRAST = 40, MOST_EMPTY_LIGHT = 40, LEAST_POWER_LIGHT = 100 };

/* A disc that fills the tile. A sprite may touch it, but nothing of its own hue goes on beyond it. */
static bool is_power_pill(const struct scene *scene, int x, int y)
{
    enum { MARGIN_PX = 4, LEAST_INSIDE = 30, MOST_BESIDE = 12, MOST_ALIKE = 2 };
    const struct fit cell = {.left = x - MARGIN_PX, .top = y - MARGIN_PX};
    const union mask lit = mask_and(plane_cell(&scene->layers->lit, cell.left, cell.top),
                                    plane_cell(&scene->open, cell.left, cell.top));
    const union mask ring = mask_without(mask_box(2, 2, 13, 13), mask_box(3, 3, 12, 12));
    if (mask_overlap(lit, mask_box(5, 5, 10, 10)) < LEAST_INSIDE || mask_overlap(lit, ring) > MOST_BESIDE)
        return false;
    const struct colour middle =
        levels_correct(&scene->layers->levels, scene->layers->screen.pixels[y + 4][x + 4]);
    return mask_overlap(fit_pixels(scene, &cell, colour_hue(middle)), ring) <= MOST_ALIKE;
}

static int middle_light(const struct scene *scene, int x, int y)
{
    const uint8_t (*light)[SCREEN_WIDTH] = &scene->layers->light[y];
    return (light[3][x + 3] + light[3][x + 4] + light[4][x + 3] + light[4][x + 4]) / 4;
}

/* Up to `most_beside` of its four sides may be a sprite that is already found. */
static bool is_pill(const struct scene *scene, int x, int y, int most_beside)
{
    static const struct {
        int x, y;
    } SIDES[] = {{1, 3}, {6, 4}, {4, 1}, {3, 6}};
    int around = 0;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        if (most_beside > 0
            && (plane_tile_row(&scene->open, x / TILE_PX, y + SIDES[i].y) >> SIDES[i].x & 1) == 0)
            most_beside--;
        else
            around = max_int(around, scene->layers->light[y + SIDES[i].y][x + SIDES[i].x]);
    }
    const int middle = middle_light(scene, x, y);
    return middle - around >= LEAST_PILL_CONTRAST && middle >= 2 * around;
}

/* Where a clipped fruit is a disc of just that size. */
static bool is_at_edge(struct tile tile)
{
    return tile.col == 0 || tile.col == BOARD_COLS - 1;
}

static void read_tile(struct scene *scene, struct tile tile, struct sighting *sighting)
{
    const int x = tile.col * TILE_PX, y = BOARD_TOP_PX + tile.row * TILE_PX;
    const int middle = middle_light(scene, x, y);
    if (middle <= MOST_EMPTY_LIGHT)
        return;
    if (is_pill(scene, x, y, 0))
        tile_set_add(&sighting->pills, tile);
    else if (middle >= LEAST_POWER_LIGHT && !is_at_edge(tile) && is_power_pill(scene, x, y)) {
        tile_set_add(&sighting->power_pills, tile);
        plane_remove(&scene->open, x, y, mask_box(0, 0, TILE_PX - 1, TILE_PX - 1));
    } else
        tile_set_add(&sighting->covered, tile);
}

void dots_read(struct scene *scene, const struct tile_set *floor, struct sighting *sighting)
{
    sighting->pills = sighting->power_pills = (struct tile_set){0};
    sighting->covered = scene->written;
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t cols = floor->rows[row] & ~scene->written.rows[row]; cols != 0; cols &= cols - 1)
            read_tile(scene, tile_at(__builtin_ctz(cols), row), sighting);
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

void dots_review(const struct scene *scene, const struct sprites *sprites, struct sighting *sighting)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (uint32_t cols = sighting->covered.rows[row] & ~scene->written.rows[row]; cols != 0;
             cols &= cols - 1) {
            const struct tile tile = tile_at(__builtin_ctz(cols), row);
            if (is_pill(scene, tile.col * TILE_PX, BOARD_TOP_PX + row * TILE_PX, 1)) {
                tile_set_add(&sighting->pills, tile);
                tile_set_remove(&sighting->covered, tile);
            }
        }
    for (int i = 0; i < sprites->count; i++)
        cover_under(&sprites->found[i].fit, sighting);
}
