#include "maze_search.h"

#include <stdlib.h>

#include "house.h"
#include "lattice.h"
#include "ledges.h"
#include "mspacbot/base/memory.h"

/* Bounds the time that a picture full of boxes takes. */
enum { MAX_LATTICE_FITS = 48 };
enum { FOOT_SPOTS = 8, WALL_SPOTS = 6, MOST_CORNER_PX = 5 };

/* A maze this much smaller than the best so far cannot beat it. */
#define HOPELESS_SCALE 0.5

struct search {
    const struct picture *picture;
    struct rectangle *tried; /* for each row, the last run that was tried */
    int fits_left;
    double merit; /* of the best, or 0 */
    struct placement best;
};

static bool is_dark_below(const struct picture *picture, struct rectangle foot, int limit)
{
    int y = foot.y + 2 + foot.width * 3 / (2 * HOUSE_WIDTH_PX);
    int dark = 0;
    for (int i = 0; i < FOOT_SPOTS; i++)
        dark += shade_at(picture, foot.x + foot.width * (2 * i + 1) / (2 * FOOT_SPOTS), y) < limit;
    return dark >= FOOT_SPOTS / 2;
}

/* Climbs the side wall that stands on an end of the foot, over any scanlines. `inward` is 1 or -1. */
static int side_height(const struct picture *picture, struct rectangle foot, int inward, int limit)
{
    double scale = (double)foot.width / HOUSE_WIDTH_PX;
    int end = inward > 0 ? foot.x : foot.x + foot.width - 1;
    int longest_gap = (int)(scale * 0.6);
    int top = foot.y;
    for (int y = foot.y - 1; top - y <= longest_gap + 1 && foot.y - y <= 2 * foot.width; y--)
        for (int i = 0; i < WALL_SPOTS && top != y; i++)
            if (shade_at(picture, end + inward * (int)lround((i - 1) * scale * 0.7), y) >= limit)
                top = y;
    return foot.y + 1 - top;
}

/* How far a side wall stands out from the end of the foot, as it does if the corners are round. */
static int overhang(const struct picture *picture, struct rectangle foot, int outward, int limit)
{
    double scale = (double)foot.width / HOUSE_WIDTH_PX;
    int end = outward < 0 ? foot.x : foot.x + foot.width - 1;
    int y = foot.y - (int)(MOST_CORNER_PX * scale);
    for (int out = 0; out <= MOST_CORNER_PX * scale; out++) {
        int x = end + outward * (out + 1);
        if (max_int(shade_at(picture, x, y), shade_at(picture, x, y - (int)(scale / 2))) < limit)
            return out;
    }
    return 0;
}

static bool try_house(struct search *search, struct rectangle foot, int height)
{
    double scale_x = (double)foot.width / HOUSE_WIDTH_PX;
    double scale_y = (double)height / HOUSE_HEIGHT_PX;
    if (scale_y < LEAST_SCALE || scale_y < scale_x * LEAST_ASPECT || scale_y > scale_x * MOST_ASPECT)
        return false;
    struct placement placement = {
        {foot.x - HOUSE_LEFT_PX * scale_x, foot.y + 1 - height - HOUSE_TOP_PX * scale_y}, {scale_x, scale_y}};
    struct maze_shades shades;
    if (search->fits_left == 0 || !house_is_at(search->picture, &placement, &shades))
        return false;
    search->fits_left--;
    /* Other walls can pass for a house, but then fewer corridors agree. */
    double merit = lattice_fit(search->picture, &placement) * scale_x;
    if (merit > search->merit) {
        search->merit = merit;
        search->best = placement;
    }
    return merit > 0;
}

static bool is_best_house(const struct search *search, struct rectangle foot)
{
    return search->merit > 0
           && fabs(to_game(&search->best, AXIS_X, foot.x + foot.width / 2.0) - house_centre(AXIS_X)) < TILE_PX
           && fabs(to_game(&search->best, AXIS_Y, foot.y) - HOUSE_TOP_PX - HOUSE_HEIGHT_PX) < 2;
}

static bool try_foot(struct search *search, struct rectangle foot, int limit)
{
    double least_scale = fmax(search->best.scale[AXIS_X] * HOPELESS_SCALE, LEAST_SCALE);
    if (foot.width < least_scale * HOUSE_WIDTH_PX || is_best_house(search, foot)
        || !is_dark_below(search->picture, foot, limit))
        return false;
    int left = overhang(search->picture, foot, -1, limit);
    foot.width += left + overhang(search->picture, foot, 1, limit);
    foot.x -= left;
    /* A ghost that touches a corner makes a side seem taller. If both are, the pixels may yet be square. */
    int height =
        min_int(side_height(search->picture, foot, 1, limit), side_height(search->picture, foot, -1, limit));
    int square_height = foot.width * HOUSE_HEIGHT_PX / HOUSE_WIDTH_PX;
    return try_house(search, foot, height)
           || (square_height < height && try_house(search, foot, square_height));
}

static void try_ledge(void *context, struct ledge ledge)
{
    struct search *search = context;
    struct rectangle *tried = &search->tried[ledge.y];
    if (ledge.x >= tried->x && ledge.x < tried->x + tried->width)
        return;
    /* The stricter run ends at the blurred gap between the house and a ghost beside it. */
    struct rectangle strict = ledge_run(search->picture, ledge, ledge.shade * 4 / 5);
    *tried = strict;
    if (strict.width < LEDGE_SPACING_PX || try_foot(search, strict, ledge.shade / 2))
        return;
    struct rectangle loose = ledge_run(search->picture, ledge, ledge.shade / 2);
    if (loose.width > 2 * strict.width)
        *tried = loose;
    if (loose.width > strict.width)
        try_foot(search, loose, ledge.shade * 2 / 5);
}

bool maze_search(const struct picture *picture, struct placement *placement)
{
    struct search search = {.picture = picture,
                            .tried = memory_zeroed((size_t)picture->height, sizeof(struct rectangle)),
                            .fits_left = MAX_LATTICE_FITS};
    ledges_scan(picture, try_ledge, &search);
    free(search.tried);
    *placement = search.best;
    return search.merit > 0;
}
