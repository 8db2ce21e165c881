/* Counts the ghosts and fruit that she eats. Sprites hide each other, so only the score can vouch for them.
 */
#include "parts.h"

enum {
    LEAST_PRIZE = 100, /* the dots of one look come to less */
    MOST_GHOST_POINTS = FIRST_GHOST_POINTS * ((1 << GHOSTS) - 1),
    REACH_PX = 20,
    FRUIT_MEMORY_US = 3000000,
};

/* Each is worth twice the last, so those of one look make a run of bits. Returns 0 for other points. */
static int ghosts_worth(int points)
{
    if (points <= 0 || points % FIRST_GHOST_POINTS != 0 || points > MOST_GHOST_POINTS)
        return 0;
    const unsigned bits = (unsigned)(points / FIRST_GHOST_POINTS);
    const unsigned run = bits >> __builtin_ctz(bits);
    return (run & (run + 1)) == 0 ? __builtin_popcount(run) : 0;
}

static bool reaches_edible_ghost(const struct board *board, const struct board_ghost before[GHOSTS])
{
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_edible(&before[name])
            && actor_gap_px(&before[name].actor, board->player.x, board->player.y) <= REACH_PX)
            return true;
    return false;
}

static void count(struct board *board, int ghosts, int fruit)
{
    board->progress.ghosts_eaten += ghosts;
    board->progress.fruit_eaten += fruit;
    board->events |= (ghosts > 0 ? EVENT_GHOST_EATEN : 0U) | (fruit > 0 ? EVENT_FRUIT_EATEN : 0U);
}

void prizes_count(struct tracker *tracker, const struct update *update)
{
    struct board *board = &tracker->board;
    if (update->sighting->fruit.seen)
        tracker->fruit_seen_us = board->time_us;
    if (!board->progress.prizes_are_known) {
        count(board, update->ghosts_gone, update->fruit_gone);
        return;
    }
    const int points = update->points / LEAST_PRIZE * LEAST_PRIZE;
    if (points == 0 || board->progress.phase != LIFE_PLAYING)
        return;
    const bool fruit_is_out = board->time_us - tracker->fruit_seen_us < FRUIT_MEMORY_US;
    const bool reaches_fruit =
        fruit_is_out && actor_gap_px(&board->fruit, board->player.x, board->player.y) <= REACH_PX;
    const bool reaches_ghost = reaches_edible_ghost(board, update->before);
    const int ghosts = reaches_fruit && !reaches_ghost ? 0 : ghosts_worth(points);
    if (ghosts > 0)
        count(board, ghosts, 0);
    else if (fruit_is_out)
        count(board, reaches_ghost ? ghosts_worth(points - fruit_points(board->fruit_kind)) : 0, 1);
    else
        board->progress.prizes_are_known = false;
}
