#include "dots.h"

#include <stdlib.h>

enum {
    LONGEST_BLINK_US = 700000,
    REACH_TILES = 2,
    LONGEST_MEAL_TILES = 3,
    REFILL_PILLS = 12,
    FULL_PERCENT = 90,
};

void dots_start(struct dots *dots, struct board *board, const struct sighting *sighting)
{
    *dots = (struct dots){0};
    const bool lit = tile_set_count(&sighting->power_pills) > 0;
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t covered = sighting->covered.rows[row];
        board->pills.rows[row] = sighting->pills.rows[row] | (board->maze.pills.rows[row] & covered);
        board->power_pills.rows[row] =
            sighting->power_pills.rows[row] | (board->maze.power_pills.rows[row] & (lit ? covered : ~0U));
    }
}

static uint32_t cols_in_her_reach(const struct board_actor *player, int row)
{
    if (!player->present || abs(row - player->tile.row) > REACH_TILES)
        return 0;
    const uint64_t window = (1U << (2 * REACH_TILES + 1)) - 1;
    return (uint32_t)(window << (player->tile.col + 2 * REACH_TILES) >> 3 * REACH_TILES);
}

/* Of one row. A change is believed at its second sighting in a row, but the loss of a `frail` dot, which is
 * near her or was never in the maze, at its first. Returns the changes that must wait. */
static uint32_t revise_row(uint32_t *left, uint32_t seen, uint32_t unknown, uint32_t doubted, uint32_t frail)
{
    const uint32_t differing = (*left ^ seen) & (seen | ~unknown);
    const uint32_t believed = differing & (doubted | (*left & frail));
    *left ^= believed;
    return differing & ~believed;
}

void dots_update(struct dots *dots, struct board *board, const struct sighting *sighting, int elapsed_us)
{
    /* Power pills blink together, so one that is lit vouches for the absence of the others. */
    const bool lit = tile_set_count(&sighting->power_pills) > 0;
    if (lit || dots->dark_us > 2 * LONGEST_BLINK_US) {
        dots->dark_us = 0;
        dots->hidden_in_dark = (struct tile_set){0};
    }
    dots->dark_us += elapsed_us;
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t covered = sighting->covered.rows[row];
        const uint32_t doubted = dots->doubted.rows[row];
        dots->hidden_in_dark.rows[row] |= covered;
        const uint32_t maybe_dark = lit                                ? covered
                                    : dots->dark_us > LONGEST_BLINK_US ? dots->hidden_in_dark.rows[row]
                                                                       : ~0U;
        dots->doubted.rows[row] =
            revise_row(&board->pills.rows[row], sighting->pills.rows[row], covered, doubted,
                       cols_in_her_reach(&board->player, row) | ~board->maze.pills.rows[row])
            | revise_row(&board->power_pills.rows[row], sighting->power_pills.rows[row], maybe_dark, doubted,
                         0);
    }
}

void dots_eat(struct board *board, struct tile from)
{
    const struct tile to = board->player.tile;
    for (int left = distance_between(board->distances, from, to); left > 0 && left <= LONGEST_MEAL_TILES;
         left--) {
        from = tile_step(from, distances_step_towards(board->distances, from, to, DIR_NONE));
        tile_set_remove(&board->pills, from);
        tile_set_remove(&board->power_pills, from);
    }
}

bool dots_look_refilled(const struct board *board, const struct sighting *sighting)
{
    const int seen = tile_set_count(&sighting->pills);
    return seen >= board->pill_count + REFILL_PILLS
           && seen * 100 >= tile_set_count(&sighting->maze->pills) * FULL_PERCENT;
}
