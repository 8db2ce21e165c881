/* Moving by single pixels at a given speed. */
#pragma once

#include "mspacbot/game/rules.h"

/* A clock holds the place in a speed pattern in its top five bits or, with even speeds, the fraction of a
 * pixel that has built up. */
enum { PATTERN_BITS = 32, CLOCK_PER_BIT = FULL_RATE / PATTERN_BITS };

/* One sub-step: 1 if the actor moves in it, else 0. */
static inline int clock_tick(uint16_t *clock, const struct speed *speed)
{
    const uint32_t before = *clock;
    if (speed->pattern == 0) {
        *clock = (uint16_t)(before + speed->rate);
        return (int)((before + speed->rate) / FULL_RATE);
    }
    *clock = (uint16_t)(before + CLOCK_PER_BIT);
    return (int)(speed->pattern << before / CLOCK_PER_BIT >> (PATTERN_BITS - 1));
}

/* One pixel across, in a game whose tunnels skip so much of their hidden part. */
static inline int16_t x_stepped(int x, int dx, int skip_px)
{
    const int edge_px = HIDDEN_PX - skip_px / 2;
    const bool skips = dx < 0 ? x == -edge_px : x == BOARD_COLS * TILE_PX - 1 + edge_px;
    return wrapped_x(x + (skips ? dx * (1 + skip_px) : dx));
}

static inline float speed_px_a_frame(const struct speed *speed)
{
    return 2.0F * (float)speed->rate / FULL_RATE;
}

enum { HOUSE_FRAMES_PER_PX = 2 };

/* By which a turn shortens her way. */
static inline int turn_gain_px(const struct game_variant *variant)
{
    enum { CUT_CORNER_PX = 3 };
    return variant->no_cornering ? variant->corner_gain_px : CUT_CORNER_PX;
}

/* Where tunnels skip some of their hidden part, each hidden tile is the shorter for it. */
static inline int tile_length_px(struct tile tile, int skip_px)
{
    return TILE_PX - (tile_is_on_board(tile) ? 0 : skip_px * TILE_PX / (2 * HIDDEN_PX));
}

static inline int x_past_centre(int x)
{
    return (x & 7) - 3;
}

static inline int y_past_centre(int y)
{
    return (y & 7) - 4;
}

/* Pixels past the centre of the tile in the direction of travel, from -4 to 4. */
static inline int past_centre(int x, int y, enum direction direction)
{
    return x_past_centre(x) * direction_dx(direction) + y_past_centre(y) * direction_dy(direction);
}

/* In these columns she cannot turn or eat, and ghosts decide nothing. */
static inline bool is_tunnel_col(int col)
{
    return col <= 0 || col >= BOARD_COLS - 1;
}
