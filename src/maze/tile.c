#include "mspacbot/maze/tile.h"

const char *direction_name(enum direction direction)
{
    static const char *const NAMES[] = {"up", "left", "down", "right", "none"};
    return NAMES[direction];
}

int tile_set_count(const struct tile_set *set)
{
    int count = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        count += __builtin_popcount(set->rows[row]);
    return count;
}
