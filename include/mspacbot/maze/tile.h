/* Directions, and tiles of the 28x31 board. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

enum {
    BOARD_COLS = 28,
    BOARD_ROWS = 31,
    /* A tunnel has four more columns off screen, -2, -1, 28 and 29, so a row wraps at 32. */
    WRAP_COLS = 32,
    TILE_PX = 8,
    BOARD_TOP_PX = 24,
};

enum { WRAP_PX = WRAP_COLS * TILE_PX, HIDDEN_PX = 2 * TILE_PX };

/* In the order in which ghosts break ties. */
enum direction { DIR_UP, DIR_LEFT, DIR_DOWN, DIR_RIGHT, DIR_NONE };
enum { DIRECTIONS = 4 };

struct tile {
    int8_t col, row;
};

/* One bit for each tile, those off screen included. */
struct tile_set {
    uint32_t rows[BOARD_ROWS];
};

/* "up", "left", "down", "right" or "none". */
const char *direction_name(enum direction direction);

static inline int direction_dx(enum direction direction)
{
    return (direction == DIR_RIGHT) - (direction == DIR_LEFT);
}

static inline int direction_dy(enum direction direction)
{
    return (direction == DIR_DOWN) - (direction == DIR_UP);
}

/* Not for DIR_NONE. */
static inline enum direction direction_opposite(enum direction direction)
{
    return (enum direction)(direction ^ 2U);
}

static inline bool direction_is_horizontal(enum direction direction)
{
    return (direction & 1U) != 0;
}

static inline struct tile tile_at(int col, int row)
{
    return (struct tile){(int8_t)col, (int8_t)row};
}

/* The tile that holds a point of the 224x288 screen. */
static inline struct tile tile_of_point(int x, int y)
{
    return tile_at(x >> 3, (y - BOARD_TOP_PX) >> 3);
}

/* Where an actor is when it is centred in the tile. */
static inline int tile_centre_x(struct tile tile)
{
    return tile.col * TILE_PX + 3;
}

static inline int tile_centre_y(struct tile tile)
{
    return tile.row * TILE_PX + 4 + BOARD_TOP_PX;
}

static inline bool tile_equal(struct tile a, struct tile b)
{
    return a.col == b.col && a.row == b.row;
}

static inline bool tile_is_on_board(struct tile tile)
{
    return tile.col >= 0 && tile.col < BOARD_COLS && tile.row >= 0 && tile.row < BOARD_ROWS;
}

/* Where the tile's column stands in a row of WRAP_COLS. */
static inline int tile_wrapped_col(struct tile tile)
{
    return tile.col & (WRAP_COLS - 1);
}

/* The neighbour, with its column wrapped into -2..29. */
static inline struct tile tile_step(struct tile tile, enum direction direction)
{
    return tile_at(((tile.col + direction_dx(direction) + 2) & (WRAP_COLS - 1)) - 2,
                   tile.row + direction_dy(direction));
}

/* Into -16..239. */
static inline int16_t wrapped_x(int x)
{
    return (int16_t)(((x + HIDDEN_PX) & (WRAP_PX - 1)) - HIDDEN_PX);
}

/* From one x to another, the short way round. */
static inline int wrapped_dx(int from_x, int to_x)
{
    return ((to_x - from_x + WRAP_PX / 2) & (WRAP_PX - 1)) - WRAP_PX / 2;
}

/* Between two points along both axes, the short way round. */
static inline int gap_px(int from_x, int from_y, int to_x, int to_y)
{
    return abs(wrapped_dx(from_x, to_x)) + abs(to_y - from_y);
}

static inline bool tile_set_has(const struct tile_set *set, struct tile tile)
{
    return (set->rows[tile.row] >> tile_wrapped_col(tile) & 1U) != 0;
}

static inline void tile_set_add(struct tile_set *set, struct tile tile)
{
    set->rows[tile.row] |= 1U << tile_wrapped_col(tile);
}

static inline void tile_set_remove(struct tile_set *set, struct tile tile)
{
    set->rows[tile.row] &= ~(1U << tile_wrapped_col(tile));
}

int tile_set_count(const struct tile_set *set);
