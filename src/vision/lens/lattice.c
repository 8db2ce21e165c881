#include "lattice.h"

#include "corridors.h"

/* How far out a rough measure of the house's size and of its centre may be, in game pixels. */
enum { SIZE_ERROR_PX = 3, CENTRE_ERROR_PX = 2 };
/* The steps in which scales are tried, as a share of the scale: under a pixel at the board's edge. */
#define SCALE_STEP 0.006

/* How far from the lattice a corridor may be, in game pixels, as the fit closes in. */

#define LOOSE_MISS_PX 1.25
#define TIGHT_MISS_PX 0.8

/* A crossing that is this far out counts for half. The door and sprites cause such ones. */
#define DOUBTFUL_MISS_PX 0.25

/* By chance, a quarter of the crossings would lie on the lattice. */
enum { LEAST_CROSSINGS = 16, LEAST_PERCENT_ON_LATTICE = 60, LEAST_LINES = 4, SETTLINGS = 3 };

/* A picture may lack the HUD, but not much of the board. */
enum { MOST_CUT_OFF_PX = 5 * TILE_PX };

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

static struct ruler best_ruler_near(struct ruler rough, const struct crossings *crossings, enum axis axis)
{
    int steps = (int)(SIZE_ERROR_PX / SCALE_STEP / house_side(axis));
    struct ruler best = rough;
    double most = 0;
    for (int stretch = -steps; stretch <= steps; stretch++) {
        for (int thirds = -3 * CENTRE_ERROR_PX; thirds <= 3 * CENTRE_ERROR_PX; thirds++) {
            struct ruler ruler = {rough.centre + thirds * rough.scale / 3,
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

/* The crossings on the lattice, or 0 if too few are. Gaps midway between two lines count neither way. */
static int support(struct ruler ruler, const struct crossings *crossings, enum axis axis)
{
    int on = 0, off = 0, round_house = 0;
    uint64_t lines = 0;
    for (int i = 0; i < crossings->count; i++) {
        double miss = miss_px(ruler, crossings->middles[i]);
        double line = nearest_line(ruler, crossings->middles[i]);
        if (miss <= TIGHT_MISS_PX) {
            on++;
            round_house += fabs(line) == house_side(axis) / 2.0 + TILE_PX;
            lines |= UINT64_C(1) << ((int)floor(line / TILE_PX) & 63);
        }
        off += miss > TIGHT_MISS_PX && miss < TILE_PX / 2.0 - TIGHT_MISS_PX;
    }
    bool is_maze = round_house > 0 && on >= LEAST_CROSSINGS
                   && on * 100 >= (on + off) * LEAST_PERCENT_ON_LATTICE
                   && __builtin_popcountll(lines) >= LEAST_LINES;
    return is_maze ? on : 0;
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

static int fit_axis(const struct picture *picture, struct placement *placement, struct maze_shades shades,
                    enum axis axis, bool is_rough)
{
    struct crossings crossings;
    corridors_cross(picture, placement, shades, axis, &crossings);
    struct ruler ruler = {to_picture(placement, axis, house_centre(axis)), placement->scale[axis],
                          house_centre(axis)};
    if (is_rough)
        ruler = best_ruler_near(ruler, &crossings, axis);
    ruler = settled(ruler, &crossings, LOOSE_MISS_PX);
    for (int i = 0; i < SETTLINGS; i++)
        ruler = settled(ruler, &crossings, DOUBTFUL_MISS_PX / fmin(1, ruler.scale / 2));
    placement->scale[axis] = ruler.scale;
    placement->origin[axis] = ruler.centre - ruler.centre_px * ruler.scale;
    return ruler.scale >= LEAST_SCALE ? support(ruler, &crossings, axis) : 0;
}

static bool is_mostly_inside(const struct picture *picture, const struct placement *placement, enum axis axis)
{
    return to_game(placement, axis, 0) <= MOST_CUT_OFF_PX
           && to_game(placement, axis, picture_side(picture, axis)) >= screen_side(axis) - MOST_CUT_OFF_PX;
}

static int fit_axes(const struct picture *picture, struct placement *placement, bool is_rough)
{
    struct maze_shades shades;
    if (!is_mostly_inside(picture, placement, AXIS_X) || !is_mostly_inside(picture, placement, AXIS_Y)
        || !house_is_at(picture, placement, &shades))
        return 0;
    int across = fit_axis(picture, placement, shades, AXIS_X, is_rough);
    int down = across > 0 ? fit_axis(picture, placement, shades, AXIS_Y, is_rough) : 0;
    return down > 0 ? across + down : 0;
}

int lattice_fit(const struct picture *picture, struct placement *placement)
{
    /* The first fit scans on lines that are themselves misplaced. */
    return fit_axes(picture, placement, true) > 0 ? fit_axes(picture, placement, false) : 0;
}
