#include "house.h"

enum { FACE_SPOTS = 6, FACES = 4, SPOTS = FACES * FACE_SPOTS };
/* The middle two of the top face. The door is dark while the walls flash. */
enum { FIRST_DOOR_SPOT = 2, DOOR_SPOTS = 2 };

/* Ghosts and READY! spoil the others. */
enum { LEAST_DARK_CORRIDOR_SPOTS = 16, LEAST_DARK_INSIDE_SPOTS = 10 };

/* A point of an outer face, and the way out. */
struct spot {
    double x, y;
    int out_x, out_y;
};

static struct spot spot_at(int index)
{
    double share = (index % FACE_SPOTS + 1.0) / (FACE_SPOTS + 1);
    double x = HOUSE_LEFT_PX + share * HOUSE_WIDTH_PX;
    double y = HOUSE_TOP_PX + share * HOUSE_HEIGHT_PX;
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
        most = max_int(
            most, shade_in_game(picture, placement, spot.x + out * spot.out_x, spot.y + out * spot.out_y));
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

bool house_is_at(const struct picture *picture, const struct placement *placement, struct maze_shades *shades)
{
    int walls[SPOTS], corridor[SPOTS], inside[SPOTS];
    for (int i = 0; i < SPOTS; i++) {
        struct spot spot = spot_at(i);
        walls[i] = brightest(picture, placement, spot, -3, 2);
        corridor[i] =
            min_int(brightest(picture, placement, spot, 3, 4), brightest(picture, placement, spot, 11, 12));
        inside[i] = min_int(brightest(picture, placement, spot, -8, -7),
                            brightest(picture, placement, spot, -13, -12));
    }
    *shades = (struct maze_shades){median(corridor), median(walls)};
    int limit = shades->floor + (shades->wall - shades->floor) * 2 / 5;
    for (int i = 0; i < DOOR_SPOTS; i++)
        walls[FIRST_DOOR_SPOT + i] = shades->wall;
    return shades->wall - shades->floor >= LEAST_CONTRAST && count_below(walls, limit) == 0
           && count_below(corridor, limit) >= LEAST_DARK_CORRIDOR_SPOTS
           && count_below(inside, limit) >= LEAST_DARK_INSIDE_SPOTS;
}
