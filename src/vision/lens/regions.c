#include "regions.h"

/* A prime, so that the samples do not keep step with the tiles. */
enum { SAMPLES_A_SIDE = 37 };

int region_lit_percent(const struct picture *picture, const struct placement *placement,
                       struct rectangle region)
{
    int columns = min_int(region.width, SAMPLES_A_SIDE);
    int rows = min_int(region.height, SAMPLES_A_SIDE);
    int lit = 0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            lit += shade_in_game(picture, placement, region.x + (column + 0.5) * region.width / columns,
                                 region.y + (row + 0.5) * region.height / rows)
                   > BLACK_LIMIT;
    return (lit * 100 + rows * columns - 1) / (rows * columns);
}
