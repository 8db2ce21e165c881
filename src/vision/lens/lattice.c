#include "lattice.h"

#include "corridors.h"

/* A house measured a pixel or two out leaves the scale this far out, as a share of itself. */
#define SCALE_STEP 0.006
enum { SCALE_STEPS = 22, SHIFT_STEPS = 2 };

/* How far from the lattice a corridor may be, in game pixels, as the fit closes in. */
#define ROUGH_MISS_PX 2.0
#define LOOSE_MISS_PX 1.25
#define TIGHT_MISS_PX 0.8

/* By chance, a fifth of the crossings would lie on the lattice. */
enum { LEAST_CROSSINGS = 16, LEAST_PERCENT_ON_LATTICE = 60, LEAST_LINES = 4, PASSES = 2 };

/* One axis of a placement, about the house's centre. */
struct ruler {
    double centre, scale;
    double centre_px; /* the same point in the game */
};

/* The middle of the nearest tile, in game pixels from the house's centre. */
static double nearest_line(struct ruler ruler, double place)
{
    double game = ruler.centre_px + (place - ruler.centre) / ruler.scale;
    return (floor(game / TILE_PX) + 0.5) * TILE_PX - ruler.centre_px;
}

static double miss_px(struct ruler ruler, double place)
{
    return fabs((place - ruler.centre) / ruler.scale - nearest_line(ruler, place));
}

static double agreement(struct ruler ruler, const struct crossings *crossings)
{
    double sum = 0;
    for (int i = 0; i < crossings->count; i++) {
        double nearness = ROUGH_MISS_PX - miss_px(ruler, crossings->middles[i]);
        sum += nearness > 0 ? nearness : 0;
    }
    return sum;
}

static struct ruler best_ruler_near(struct ruler rough, const struct crossings *crossings)
{
    struct ruler best = rough;
    double most = 0;
    for (int stretch = -SCALE_STEPS; stretch <= SCALE_STEPS; stretch++) {
        for (int shift = -SHIFT_STEPS; shift <= SHIFT_STEPS; shift++) {
            struct ruler ruler = {rough.centre + shift * rough.scale,
                                  rough.scale * (1 + stretch * SCALE_STEP), rough.centre_px};
            double agreed = agreement(ruler, crossings);
            if (agreed > most) {
                most = agreed;
                best = ruler;
            }
        }
    }
    return best;
}

/* Least squares over the crossings near the lattice. False if they are too few to mean a maze. */
static bool settle(struct ruler *ruler, const struct crossings *crossings, double most_miss_px)
{
    double sum_line = 0, sum_place = 0, sum_squares = 0, sum_products = 0;
    int count = 0;
    uint64_t lines = 0;
    for (int i = 0; i < crossings->count; i++) {
        double place = crossings->middles[i];
        if (miss_px(*ruler, place) > most_miss_px)
            continue;
        double line = nearest_line(*ruler, place);
        lines |= UINT64_C(1) << ((int)floor(line / TILE_PX) & 63);
        count++;
        sum_line += line;
        sum_place += place;
        sum_squares += line * line;
        sum_products += line * place;
    }
    if (count < LEAST_CROSSINGS || count * 100 < crossings->count * LEAST_PERCENT_ON_LATTICE
        || __builtin_popcountll(lines) < LEAST_LINES)
        return false;
    ruler->scale =
        (count * sum_products - sum_line * sum_place) / (count * sum_squares - sum_line * sum_line);
    ruler->centre = (sum_place - ruler->scale * sum_line) / count;
    return true;
}

static bool fit_axis(const struct picture *picture, struct placement *placement, struct maze_shades shades,
                     enum axis axis, bool is_rough)
{
    struct crossings crossings;
    corridors_cross(picture, placement, shades, axis, &crossings);
    struct ruler ruler = {to_picture(placement, axis, house_centre(axis)), placement->scale[axis],
                          house_centre(axis)};
    if (is_rough)
        ruler = best_ruler_near(ruler, &crossings);
    if (!settle(&ruler, &crossings, LOOSE_MISS_PX) || !settle(&ruler, &crossings, TIGHT_MISS_PX))
        return false;
    placement->scale[axis] = ruler.scale;
    placement->origin[axis] = ruler.centre - ruler.centre_px * ruler.scale;
    return ruler.scale >= LEAST_SCALE;
}

bool lattice_fit(const struct picture *picture, struct placement *placement)
{
    struct maze_shades shades;
    /* The first pass scans on lines that are themselves misplaced. */
    for (int pass = 0; pass < PASSES; pass++)
        if (!house_is_at(picture, placement, &shades)
            || !fit_axis(picture, placement, shades, AXIS_X, pass == 0)
            || !fit_axis(picture, placement, shades, AXIS_Y, pass == 0))
            return false;
    return true;
}
