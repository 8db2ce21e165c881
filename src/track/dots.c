/* Remembers the pills and power pills through sprites, blinks and bad frames. */
#include "parts.h"

enum {
    LONGEST_BLINK_US = 700000,
    REACH_TILES = 2,
    LONGEST_MEAL_TILES = 3,
    FULL_PERCENT = 90,
};

static bool any_lit(const struct sighting *sighting)
{
    uint32_t lit = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        lit |= sighting->power_pills.rows[row] & sighting->maze->power_pills.rows[row];
    return lit != 0;
}

void dots_start(struct tracker *tracker, const struct sighting *sighting)
{
    struct board *board = &tracker->board;
    tracker->dots = (struct dots){.are_known = true};
    const bool lit = any_lit(sighting);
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

/* One row of one kind of dot, as bits. */
struct evidence {
    uint32_t seen;
    uint32_t unknown; /* covered, or perhaps dark */
    uint32_t own;     /* where the maze has such dots; any other may be part of a sprite */
    uint32_t in_reach;
};

/* A change is believed at its second sighting in a row, but the loss of a dot in her reach at its first. A
 * dot that is not the maze's own lasts only while it is seen. Returns the changes that must wait. */
static uint32_t revise_row(uint32_t *left, struct evidence row, uint32_t doubted)
{
    *left &= row.own | row.seen;
    const uint32_t differing = (*left ^ row.seen) & (row.seen | ~row.unknown);
    const uint32_t believed = differing & (doubted | (*left & row.in_reach));
    *left ^= believed;
    return differing & ~believed;
}

/* `elapsed_us` is 0 while the game stands still, since the blinking may stop too. */
static void revise(struct dots *dots, struct board *board, const struct sighting *sighting, int elapsed_us)
{
    /* Power pills blink together, so one that is lit vouches for the absence of the others. */
    const bool lit = any_lit(sighting);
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
        const struct evidence pills = {sighting->pills.rows[row], covered, board->maze.pills.rows[row],
                                       cols_in_her_reach(&board->player, row)};
        const struct evidence power_pills = {sighting->power_pills.rows[row], maybe_dark,
                                             board->maze.power_pills.rows[row], 0};
        dots->doubted.rows[row] = revise_row(&board->pills.rows[row], pills, doubted)
                                  | revise_row(&board->power_pills.rows[row], power_pills, doubted)
                                  | (board->pills.rows[row] & covered);
    }
}

static void eat(struct board *board, struct tile from)
{
    const struct tile to = board->player.tile;
    for (int left = distance_between(board->distances, from, to); left > 0 && left <= LONGEST_MEAL_TILES;
         left--) {
        from = tile_step(from, distances_step_towards(board->distances, from, to, DIR_NONE));
        tile_set_remove(&board->pills, from);
        tile_set_remove(&board->power_pills, from);
    }
}

/* Any other is a scrap of a sprite. */
static int count_own_power_pills(const struct board *board)
{
    int count = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        count += __builtin_popcount(board->power_pills.rows[row] & board->maze.power_pills.rows[row]);
    return count;
}

void dots_update(struct tracker *tracker, const struct update *update, const struct tile *from)
{
    struct board *board = &tracker->board;
    const int power_pills = count_own_power_pills(board);
    if (from)
        eat(board, *from);
    if (!update->sighting->walls_flashing)
        revise(&tracker->dots, board, update->sighting,
               board->progress.phase == LIFE_LOST ? 0 : update->moving_us);
    board->events |= tile_set_count(&board->pills) < board->pill_count ? EVENT_PILL : 0;
    board->events |= count_own_power_pills(board) < power_pills ? EVENT_POWER_PILL : 0;
}

bool dots_look_refilled(const struct tracker *tracker, const struct sighting *sighting)
{
    const int seen = tile_set_count(&sighting->pills);
    return tracker->dots.are_known && seen >= tracker->board.pill_count + REFILL_PILLS
           && seen * 100 >= tile_set_count(&sighting->maze->pills) * FULL_PERCENT;
}
