#include "hud_search.h"

#include "panel.h"
#include "regions.h"
#include "words.h"

/* How far a layout may put the header's edges from where they are, in game pixels. Fonts differ. */
#define HEADER_ERROR_PX 1.6
#define FOOT_ERROR_PX 3.0
/* The last lit row: letters and fruit leave the bottom row of their cells dark. */
#define FOOT_PX 287.0
#define CREDIT_LEFT_PX 16.0

enum { MOST_SPARSE_PERCENT = 22, MOST_CUTSCENE_PERCENT = 8, MOST_BLANK_PERCENT = 3 };
/* Of a cell. */
enum { LEAST_FRUIT_PERCENT = 12, MOST_FRUIT_PERCENT = 70 };

bool hud_is_sparse(const struct picture *picture, const struct placement *placement)
{
    return region_lit_percent(picture, placement, BOARD_REGION) <= MOST_SPARSE_PERCENT;
}

static bool is_blank(const struct picture *picture, const struct placement *placement,
                     struct rectangle region)
{
    return region_lit_percent(picture, placement, region) <= MOST_BLANK_PERCENT;
}

/* Tells HIGH SCORE from other words: it has a score under 1UP or under itself, and space round it. */
static bool has_header_layout(const struct picture *picture, const struct placement *placement)
{
    return to_picture(placement, AXIS_X, TILE_PX) >= 0
           && to_picture(placement, AXIS_X, SCREEN_WIDTH - TILE_PX) <= picture->width
           && is_blank(picture, placement, (struct rectangle){52, 1, 17, 5})
           && is_blank(picture, placement, (struct rectangle){4, 1, 16, 5})
           && is_blank(picture, placement, (struct rectangle){204, 1, 16, 5})
           && is_blank(picture, placement, (struct rectangle){154, 1, 17, 5})
           && is_blank(picture, placement, (struct rectangle){4, 19, 216, 3})
           && !is_blank(picture, placement, (struct rectangle){40, 9, 16, 7})
           && hud_is_sparse(picture, placement);
}

/* The first lit column of a part of the row, or -1. */
static int first_lit(const struct picture *picture, const struct placement *placement, int y, int from_px,
                     int to_px, int limit)
{
    for (int x = pixel_at(placement, AXIS_X, from_px); x < pixel_at(placement, AXIS_X, to_px); x++)
        if (shade_at(picture, x, y) >= limit)
            return x;
    return -1;
}

/* Where CREDIT or the fruit ends, or 0 if neither shows. The placement's height may be a fifth out. */
static int find_foot(const struct picture *picture, const struct placement *rough, struct rectangle panel,
                     int limit)
{
    int last = min_int(panel.y + panel.height, pixel_at(rough, AXIS_Y, FOOT_PX * 1.25)) - 1;
    for (int y = last; y > pixel_at(rough, AXIS_Y, FOOT_PX * 0.75); y--)
        if (first_lit(picture, rough, y, 18, 30, limit) >= 0
            || first_lit(picture, rough, y, 196, 204, limit) >= 0)
            return y + 1;
    return 0;
}

/* CREDIT lies further from the header's right end than its left end does, and so gives a better scale. */
static void widen_base(const struct picture *picture, struct placement *placement, int limit)
{
    int left = first_lit(picture, placement, pixel_at(placement, AXIS_Y, FOOT_PX - 3.5), 10, 22, limit);
    if (fabs(to_game(placement, AXIS_X, left) - CREDIT_LEFT_PX) > 2)
        return;
    double right_px = HEADER_REGION.x + HEADER_REGION.width;
    placement->scale[AXIS_X] = (to_picture(placement, AXIS_X, right_px) - left) / (right_px - CREDIT_LEFT_PX);
    placement->origin[AXIS_X] = left - CREDIT_LEFT_PX * placement->scale[AXIS_X];
}

/* The height is measured over a longer base than the width, so a usual shape that the words allow is better.
 */
static void take_usual_shape(struct placement *placement)
{
    static const double PIXEL_SHAPES[] = {1, 3.0 / 4 * SCREEN_HEIGHT / SCREEN_WIDTH};
    double base_px = HEADER_REGION.x + HEADER_REGION.width - CREDIT_LEFT_PX;
    double middle_px = CREDIT_LEFT_PX + base_px / 2;
    for (int i = 0; i < COUNT_OF(PIXEL_SHAPES); i++) {
        double scale = placement->scale[AXIS_Y] * PIXEL_SHAPES[i];
        if (fabs(scale - placement->scale[AXIS_X]) * base_px <= 1 + scale / 2) {
            placement->origin[AXIS_X] = to_picture(placement, AXIS_X, middle_px) - middle_px * scale;
            placement->scale[AXIS_X] = scale;
            return;
        }
    }
}

/* In game pixels; what is poorly measured counts for less. */
static double layout_error(const struct placement *layout, const struct placement *measured, bool has_foot)
{
    double error = fmax(placement_shift(measured, layout, AXIS_X, HEADER_REGION.x),
                        placement_shift(measured, layout, AXIS_X, HEADER_REGION.x + HEADER_REGION.width));
    error = fmax(error, placement_shift(measured, layout, AXIS_Y, 0));
    double foot_error = placement_shift(measured, layout, AXIS_Y, FOOT_PX);
    return fmax(error, foot_error * HEADER_ERROR_PX / (has_foot ? FOOT_ERROR_PX : FOOT_PX / 5));
}

/* The usual layouts, in the whole picture and in the panel. */
static void list_layouts(const struct picture *picture, struct rectangle panel,
                         struct placement layouts[2 * PANEL_LAYOUTS])
{
    panel_layouts((struct rectangle){0, 0, picture->width, picture->height}, layouts);
    panel_layouts(panel, layouts + PANEL_LAYOUTS);
}

static struct placement nearest_layout(const struct picture *picture, struct rectangle panel,
                                       const struct placement *measured, bool has_foot)
{
    struct placement layouts[2 * PANEL_LAYOUTS];
    list_layouts(picture, panel, layouts);
    struct placement nearest = *measured;
    double least = HEADER_ERROR_PX;
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        double error = layout_error(&layouts[i], measured, has_foot);
        if (error < least) {
            least = error;
            nearest = layouts[i];
        }
    }
    return nearest;
}

static bool fit_header(const struct picture *picture, struct header words, struct placement *placement)
{
    struct rectangle header = words.box;
    double scale = (double)header.width / HEADER_REGION.width;
    struct placement measured = {{header.x - HEADER_REGION.x * scale, header.y},
                                 {scale, (double)header.height / HEADER_REGION.height}};
    /* The height of a word is a poor measure, and most pictures have pixels that are nearly square. */
    if (fabs(header.height - HEADER_REGION.height * scale) <= 1 + scale / 2)
        measured.scale[AXIS_Y] = scale;
    if (!has_header_layout(picture, &measured))
        return false;
    struct rectangle below = {header.x, header.y + header.height, header.width, 20 * header.height};
    below.height = min_int(below.height, picture->height - below.y);
    struct rectangle panel = panel_around(picture, below);
    int foot = find_foot(picture, &measured, panel, words.limit);
    if (foot > 0) {
        measured.scale[AXIS_Y] = (foot - header.y) / FOOT_PX;
        widen_base(picture, &measured, words.limit);
        take_usual_shape(&measured);
    }
    *placement = nearest_layout(picture, panel, &measured, foot > 0);
    return to_game(placement, AXIS_Y, panel.y + panel.height) >= FOOT_PX - FOOT_ERROR_PX;
}

/* Every fruit is red, yellow or green, and round enough to leave some of its cell dark. */
static bool is_fruit(const struct picture *picture, const struct placement *layout, struct rectangle cell)
{
    int warm = 0, cold = 0;
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        for (int x = cell.x; x < cell.x + cell.width; x++) {
            uint32_t pixel = colour_in_game(picture, layout, x + 0.5, y + 0.5);
            bool is_warm = pixel_blue(pixel) * 2 < shade_of(pixel);
            warm += shade_of(pixel) > BLACK_LIMIT && is_warm;
            cold += shade_of(pixel) > BLACK_LIMIT && !is_warm;
        }
    }
    int area = cell.width * cell.height;
    return warm > 2 * cold && warm * 100 >= area * LEAST_FRUIT_PERCENT
           && (warm + cold) * 100 <= area * MOST_FRUIT_PERCENT;
}

/* How well the fruit row is centred in its cells; 0 or less if this is no cutscene. By the first cutscene the
 * row has two fruit. */
static int cutscene_fit(const struct picture *picture, const struct placement *layout)
{
    if (region_lit_percent(picture, layout, BOARD_REGION) > MOST_CUTSCENE_PERCENT
        || !is_blank(picture, layout, (struct rectangle){4, 250, 216, 20})
        || !is_blank(picture, layout, (struct rectangle){209, 272, 11, 14})
        || !is_fruit(picture, layout, (struct rectangle){192, 272, 16, 16})
        || !is_fruit(picture, layout, (struct rectangle){176, 272, 16, 16}))
        return 0;
    int fruit = region_lit_percent(picture, layout, (struct rectangle){194, 274, 12, 12});
    int between = region_lit_percent(picture, layout, (struct rectangle){191, 272, 2, 16});
    return fruit - between - LEAST_FRUIT_PERCENT;
}

/* How well a word of six letters fills the place of CREDIT, with space round it; 0 if it does not. */
static int credit_fit(const struct picture *picture, const struct placement *layout)
{
    enum { LEAST_LETTER_PERCENT = 15, MOST_LETTER_PERCENT = 75, LETTERS = 6 };
    if (!is_blank(picture, layout, (struct rectangle){2, 272, 13, 15})
        || !is_blank(picture, layout, (struct rectangle){66, 281, 5, 6})
        || !is_blank(picture, layout, (struct rectangle){16, 272, 48, 7}) || !hud_is_sparse(picture, layout))
        return 0;
    int fit = 0;
    for (int i = 0; i < LETTERS; i++) {
        int lit = region_lit_percent(
            picture, layout, (struct rectangle){(int)CREDIT_LEFT_PX + i * TILE_PX, 280, TILE_PX, TILE_PX});
        if (lit < LEAST_LETTER_PERCENT || lit > MOST_LETTER_PERCENT)
            return 0;
        fit += lit;
    }
    return fit;
}

/* For a cutscene, and a title whose header is not the arcade's. */
static bool fit_footer(const struct picture *picture, struct placement *placement)
{
    int side = max_int(1, min_int(picture->width, picture->height) / 3);
    struct rectangle middle = {(picture->width - side) / 2, (picture->height - side) / 2, side, side};
    struct placement layouts[2 * PANEL_LAYOUTS];
    list_layouts(picture, panel_around(picture, middle), layouts);
    int best = 0;
    for (const struct placement *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        if (layout->scale[AXIS_X] < LEAST_SCALE || layout->scale[AXIS_Y] < LEAST_SCALE)
            continue;
        int fit = max_int(cutscene_fit(picture, layout), credit_fit(picture, layout));
        if (fit > best) {
            best = fit;
            *placement = *layout;
        }
    }
    return best > 0;
}

bool hud_search(const struct picture *picture, struct placement *placement)
{
    struct header headers[MAX_HEADERS];
    int count = words_find_headers(picture, headers);
    for (int i = 0; i < count; i++)
        if (fit_header(picture, headers[i], placement))
            return true;
    return fit_footer(picture, placement);
}
