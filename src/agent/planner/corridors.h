/* The maze as one-way corridors from junction to junction, and how far a ghost has to go between them. */
#pragma once

#include "mspacbot/game/rules.h"

enum { NO_CORRIDOR = -1, OUT_OF_RANGE_PX = 320 };

struct corridor {
    int length_px;
    int corners;
    int detour_tiles;
    int reverse; /* the same corridor, the other way */
    int onward_count;
    int onward[DIRECTIONS - 1]; /* from the junction at its end, less the reverse unless there is no other */
};

/* Along a corridor. */
struct spot {
    int16_t corridor; /* or NO_CORRIDOR */
    int16_t px;
};

/* From the end of one corridor into another, without turning round. */
struct approach {
    int16_t px;      /* OUT_OF_RANGE_PX if it is too far to matter */
    int16_t choices; /* that have to go that way */
};

struct corridors {
    struct maze maze;
    int skip_px;
    int count;
    struct corridor *all;
    struct approach *approaches;                             /* count by count */
    struct spot arrivals[BOARD_ROWS][WRAP_COLS][DIRECTIONS]; /* at each tile's centre, going each way */
};

/* Does nothing if they are those of these rules already. They start as all zero. */
void corridors_follow(struct corridors *corridors, const struct game_rules *rules);
void corridors_destroy(struct corridors *corridors);

static inline struct spot corridors_arrival(const struct corridors *corridors, struct tile tile,
                                            enum direction direction)
{
    return corridors->arrivals[tile.row][tile_wrapped_col(tile)][direction];
}

/* By how much the tile's corridor is longer than the shortest way between its ends. A ghost that follows her
 * in can be joined by one that waits at the other end. */
static inline int corridors_detour_tiles(const struct corridors *corridors, struct tile tile,
                                         enum direction direction)
{
    const struct spot spot = corridors_arrival(corridors, tile, direction);
    return spot.corridor == NO_CORRIDOR ? 0 : corridors->all[spot.corridor].detour_tiles;
}
