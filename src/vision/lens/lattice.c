#include "lattice.h"

#include "corridors.h"

/* A house measured a pixel or two out leaves the scale this far out, as a share of itself. */
#define SCALE_STEP 0.006
enum { SCALE_STEPS = 22, SHIFT_STEPS = 2 };

/* How far from the lattice a corridor may be, in game pixels, as the fit closes in. */

#define LOOSE_MISS_PX 1.25
#define TIGHT_MISS_PX 0.8

/* A crossing that is this far out counts for half. The door and sprites cause such ones. */
#define DOUBTFUL_MISS_PX 0.25

/* By chance, a quarter of the crossings would lie on the lattice. */
enum { LEAST_CROSSINGS = 16, LEAST_PERCENT_ON_LATTICE = 60, LEAST_LINES = 4, PASSES = 2, SETTLINGS = 3 };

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

/* Outside a small maze there are gaps that lie midway between two lines. They count for half. */
static double agreement(struct ruler ruler, const struct crossings *crossings)
{
    double sum = 0;
    for (int i = 0; i < crossings->count; i++) {
        double nearness = TILE_PX / 4.0 - miss_px(ruler, crossings->middles[i]);
        sum += nearness * nearness * (nearness > 0 ? 2 : 1);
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

/* Gaps midway between two lines count neither way. */
static bool is_on_lattice(struct ruler ruler, const struct crossings *crossings)
{
    int on = 0, off = 0;
    uint64_t lines = 0;
    for (int i = 0; i < crossings->count; i++) {
        double miss = miss_px(ruler, crossings->middles[i]);
        if (miss <= TIGHT_MISS_PX)
            lines |= UINT64_C(1) << ((int)floor(nearest_line(ruler, crossings->middles[i]) / TILE_PX) & 63);
        on += miss <= TIGHT_MISS_PX;
        off += miss > TIGHT_MISS_PX && miss < TILE_PX / 2.0 - TIGHT_MISS_PX;
    }
    return on >= LEAST_CROSSINGS && on * 100 >= (on + off) * LEAST_PERCENT_ON_LATTICE
           && __builtin_popcountll(lines) >= LEAST_LINES;
}

/* Weighted least squares over the crossings near the lattice. */
static struct ruler settled(struct ruler ruler, const struct crossings *crossings, double doubtful_px)
{
    double total = 0, lines = 0, places = 0, squares = 0, products = 0;
    for (int i = 0; i < crossings->count; i++) {
        double place = crossings->middles[i];
        double miss = miss_px(ruler, place);
        double line = nearest_line(ruler, place);
        double weight = miss > LOOSE_MISS_PX ? 0 : 1 / (1 + miss * miss / (doubtful_px * doubtful_px));
        total += weight;
        lines += weight * line;
        places += weight * place;
        squares += weight * line * line;
        products += weight * line * place;
    }
    double spread = total * squares - lines * lines;
    if (spread < 1)
        return ruler;
    ruler.scale = (total * products - lines * places) / spread;
    ruler.centre = (places - ruler.scale * lines) / total;
    return ruler;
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
    ruler = settled(ruler, &crossings, LOOSE_MISS_PX);
    for (int i = 0; i < SETTLINGS; i++)
        ruler = settled(ruler, &crossings, DOUBTFUL_MISS_PX / fmin(1, ruler.scale / 2));
    placement->scale[axis] = ruler.scale;
    placement->origin[axis] = ruler.centre - ruler.centre_px * ruler.scale;
    return ruler.scale >= LEAST_SCALE && is_on_lattice(ruler, &crossings);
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
