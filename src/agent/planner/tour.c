#include "tour.h"

#include <string.h>

int dots_beside(const struct maze *maze, const struct tile_set *dots, struct tile tile)
{
    int count = 0;
    for (unsigned exits = maze_exits(maze, tile); exits; exits &= exits - 1)
        count += tile_set_has(dots, tile_step(tile, (enum direction)__builtin_ctz(exits)));
    return count;
}

static void add_stop(struct tour *tour, struct tile tile)
{
    const int index = distances_index(tour->distances, tile);
    if (tour->stop_count == MAX_TOUR_STOPS || index == MAX_FLOOR_TILES)
        return;
    for (int from = 0; from < tour->distances->floor_count; from++)
        tour->tiles_between[from][tour->stop_count] = tour->distances->tiles[index][from];
    tour->stop_at[index] = 1U << tour->stop_count;
    tour->stops[tour->stop_count++] = (uint16_t)index;
}

uint32_t tour_init(struct tour *tour, const struct game_rules *rules, const struct tile_set *dots)
{
    tour->distances = rules->distances;
    tour->stop_count = 0;
    memset(tour->stop_at, 0, sizeof tour->stop_at);
    memset(tour->trees, 0, sizeof tour->trees);
    /* The ends of rows come first. The rest are picked by place, so that plans in a row agree on them. */
    const int spacing = tile_set_count(dots) / (MAX_TOUR_STOPS / 2) + 1;
    for (int pass = 0; pass < 2; pass++)
        for (int row = 0; row < BOARD_ROWS; row++)
            for (uint32_t cols = dots->rows[row]; cols; cols &= cols - 1) {
                const struct tile tile = tile_at(__builtin_ctz(cols), row);
                const bool end = dots_beside(&rules->maze, dots, tile) < 2;
                if (pass == 0 ? end : !end && (tile.col + 3 * row) % spacing == 0)
                    add_stop(tour, tile);
            }
    return (uint32_t)((1ULL << tour->stop_count) - 1);
}

static uint8_t least_of(const uint8_t tiles[MAX_TOUR_STOPS], const uint8_t gone[MAX_TOUR_STOPS])
{
    uint8_t least = UINT8_MAX;
    for (int stop = 0; stop < MAX_TOUR_STOPS; stop++) {
        const uint8_t distance = tiles[stop] | gone[stop];
        least = distance < least ? distance : least;
    }
    return least;
}

/* Prim's algorithm. `gone` is all ones for each stop that is left out. */
static int tree_tiles(const struct tour *tour, int first, uint8_t gone[MAX_TOUR_STOPS])
{
    uint8_t nearest[MAX_TOUR_STOPS];
    memset(nearest, UINT8_MAX, sizeof nearest);
    for (int total = 0, joined = first;;) {
        const uint8_t *tiles = tour->tiles_between[tour->stops[joined]];
        gone[joined] = UINT8_MAX;
        for (int stop = 0; stop < MAX_TOUR_STOPS; stop++)
            nearest[stop] = (tiles[stop] < nearest[stop] ? tiles[stop] : nearest[stop]) | gone[stop];
        const uint8_t least = least_of(nearest, gone);
        if (least == UINT8_MAX)
            return total;
        total += least;
        joined = (int)((const uint8_t *)memchr(nearest, least, sizeof nearest) - nearest);
    }
}

int tour_tiles(struct tour *tour, int from, uint32_t left)
{
    if (left == 0)
        return 0;
    uint8_t gone[MAX_TOUR_STOPS];
    for (int byte = 0; byte < MAX_TOUR_STOPS / 8; byte++) {
        /* Spreads eight bits over eight bytes. */
        const uint64_t bits = (~left >> 8 * byte & 255U) * 0x0101010101010101U & 0x8040201008040201U;
        const uint64_t ones = ((bits + 0x7f7f7f7f7f7f7f7fU) >> 7 & 0x0101010101010101U) * 255;
        for (int i = 0; i < 8; i++)
            gone[8 * byte + i] = (uint8_t)(ones >> 8 * i);
    }
    const int to_nearest = least_of(tour->tiles_between[from], gone);
    const uint32_t slot = (uint32_t)(left * 0x9e3779b97f4a7c15U >> 40) % CACHED_TREES;
    if (tour->trees[slot].left != left) {
        tour->trees[slot].left = left;
        tour->trees[slot].tiles = tree_tiles(tour, __builtin_ctz(left), gone);
    }
    return to_nearest + tour->trees[slot].tiles;
}
