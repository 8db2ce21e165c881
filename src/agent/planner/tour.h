/* An estimate of how far she must still go to eat every dot: the way to the nearest, plus a minimum
 * spanning tree over them. Many dots are stood in for by a sample. */
#pragma once

#include "mspacbot/game/game.h"

enum { MAX_TOUR_STOPS = 32, CACHED_TREES = 1024 };

struct tour {
    const struct distances *distances;
    int stop_count;
    uint8_t tiles_between[MAX_FLOOR_TILES + 1][MAX_TOUR_STOPS]; /* from each floor tile to each stop */
    uint16_t stops[MAX_TOUR_STOPS];                             /* as indices of floor tiles */
    uint32_t stop_at[MAX_FLOOR_TILES + 1];                      /* its bit, or 0 */
    struct {
        uint32_t left;
        int tiles;
    } trees[CACHED_TREES];
};

/* Returns the stops as bits, for tour_tiles(). */
uint32_t tour_init(struct tour *tour, const struct game_rules *rules, const struct tile_set *dots);

/* From the floor tile `from`, with the stops in `left` still to be visited. */
int tour_tiles(struct tour *tour, int from, uint32_t left);

/* How many of the tile's neighbours hold a dot. */
int dots_beside(const struct maze *maze, const struct tile_set *dots, struct tile tile);
