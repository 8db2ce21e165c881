#include "house.h"

#include <stdlib.h>

enum { FACE_SPOTS = 6, FACES = 4, SPOTS = FACES * FACE_SPOTS };
/* The middle two of the top face. The door is dark while the walls flash. */
enum { FIRST_DOOR_SPOT = 2, DOOR_SPOTS = 2, DOOR_FLANK_PX = 18 };

/* Ghosts and READY! spoil the others. */
enum { LEAST_DARK_CORRIDOR_SPOTS = 16, LEAST_DARK_INSIDE_PERCENT = 12, INSIDE_MARGIN_PX = 6 };
enum { NEAREST_FAR_WALL_PX = 11, FURTHEST_FAR_WALL_PX = 22 };

/* A point of an outer face, and the way out. */
struct spot {
    double x, y;
    int out_x, out_y;
};

static struct spot spot_at(int index)
{
    /* On the borders of tiles, where no pill can pass for a wall. */
    static const int ALONG_WIDTH_PX[FACE_SPOTS] = {4, 12, 20, 36, 44, 52};
    static const int ALONG_HEIGHT_PX[FACE_SPOTS] = {4, 11, 13, 19, 21, 28};
    double x = HOUSE_LEFT_PX + ALONG_WIDTH_PX[index % FACE_SPOTS];
    double y = HOUSE_TOP_PX + ALONG_HEIGHT_PX[index % FACE_SPOTS];
    const struct spot on_face[FACES] = {
        {x, HOUSE_TOP_PX, 0, -1},
        {x, HOUSE_TOP_PX + HOUSE_HEIGHT_PX, 0, 1},
        {HOUSE_LEFT_PX, y, -1, 0},
        {HOUSE_LEFT_PX + HOUSE_WIDTH_PX, y, 1, 0},
    };
    return on_face[index / FACE_SPOTS];
}

/* The brightest shade from `near` to `far` game pixels out. The steps are short, for thin outlines. */
static int brightest(const struct picture *picture, const struct placement *placement, struct spot spot,
                     int near, int far)
{
    int most = 0;
    for (int half_steps = 2 * near; half_steps <= 2 * far; half_steps++) {
        double out = half_steps / 2.0;
        double x = spot.x + out * spot.out_x;
        double y = spot.y + out * spot.out_y;
        /* One of the two misses the scanline. */
        most = max_int(most, shade_in_game(picture, placement, x, y - 0.25));
        most = max_int(most, shade_in_game(picture, placement, x, y + 0.25));
    }
    return most;
}

static int median(const int *shades)
{
    int counts[UINT8_MAX + 1] = {0};
    for (int i = 0; i < SPOTS; i++)
        counts[shades[i]]++;
    int shade = 0;
    for (int below = counts[0]; below < SPOTS / 2; below += counts[shade])
        shade++;
    return shade;
}

static int count_below(const int *shades, int limit)
{
    int count = 0;
    for (int i = 0; i < SPOTS; i++)
        count += shades[i] < limit;
    return count;
}

static bool is_hollow(const struct picture *picture, const struct placement *placement, int limit)
{
    int dark = 0, count = 0;
    for (int y = INSIDE_MARGIN_PX; y <= HOUSE_HEIGHT_PX - INSIDE_MARGIN_PX; y += 2)
        for (int x = INSIDE_MARGIN_PX; x <= HOUSE_WIDTH_PX - INSIDE_MARGIN_PX; x += 2, count++)
            dark += shade_in_game(picture, placement, HOUSE_LEFT_PX + x, HOUSE_TOP_PX + y) < limit;
    return dark * 100 >= count * LEAST_DARK_INSIDE_PERCENT;
}

static int colour_distance(uint32_t a, uint32_t b)
{
    return max_int(abs(pixel_red(a) - pixel_red(b)),
                   max_int(abs(pixel_green(a) - pixel_green(b)), abs(pixel_blue(a) - pixel_blue(b))));
}

/* Whatever is there, door, gap or ghost, differs from the wall on both sides. A plain box has nothing. */
static bool has_door(const struct picture *picture, const struct placement *placement, int least_difference)
{
    for (int half_steps = -4; half_steps <= 8; half_steps++) {
        double y = HOUSE_TOP_PX + half_steps / 2.0;
        uint32_t door = colour_in_game(picture, placement, house_centre(AXIS_X), y);
        if (colour_distance(door, colour_in_game(picture, placement, house_centre(AXIS_X) - DOOR_FLANK_PX, y))
                >= least_difference
            && colour_distance(door,
                               colour_in_game(picture, placement, house_centre(AXIS_X) + DOOR_FLANK_PX, y))
                   >= least_difference)
            return true;
    }
    return false;
}

/* The corridor has a far wall on every side. A large hollow letter has neighbours on two at most. */
static bool is_enclosed(const struct picture *picture, const struct placement *placement, int limit)
{
    for (int face = 0; face < FACES; face++) {
        int most = 0;
        for (int i = 0; i < FACE_SPOTS && most < limit; i++)
            most = brightest(picture, placement, spot_at(face * FACE_SPOTS + i), NEAREST_FAR_WALL_PX,
                             FURTHEST_FAR_WALL_PX);
        if (most < limit)
            return false;
    }
    return true;
}

bool house_is_at(const struct picture *picture, const struct placement *placement, struct maze_shades *shades)
{
    int walls[SPOTS], corridor[SPOTS];
    for (int i = 0; i < SPOTS; i++) {
        struct spot spot = spot_at(i);
        walls[i] = brightest(picture, placement, spot, -3, 2);
        corridor[i] =
            min_int(brightest(picture, placement, spot, 3, 4), brightest(picture, placement, spot, 11, 12));
    }
    *shades = (struct maze_shades){median(corridor), median(walls)};
    int limit = shades->floor + (shades->wall - shades->floor) * 2 / 5;
    for (int i = 0; i < DOOR_SPOTS; i++)
        walls[FIRST_DOOR_SPOT + i] = shades->wall;
    return shades->wall - shades->floor >= LEAST_CONTRAST && count_below(walls, limit) == 0
           && count_below(corridor, limit) >= LEAST_DARK_CORRIDOR_SPOTS
           && has_door(picture, placement, shades->wall / 6) && is_hollow(picture, placement, limit)
           && is_enclosed(picture, placement, limit);
}
