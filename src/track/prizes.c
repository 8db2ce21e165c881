/* Counts the ghosts and fruit that she eats. Sprites hide each other, so only the score can vouch for them.
 */
#include <limits.h>

#include "mspacbot/base/numbers.h"
#include "parts.h"

enum {
    LEAST_PRIZE = 100, /* the dots of one look come to less */
    REACH_PX = 20,
    FRUIT_MEMORY_US = 3000000,
    /* How much each thing tells against a meal. */
    OUT_OF_REACH_COST = 2,
    COINCIDENCE_COST = 2, /* for each prize after the first */
    OUT_OF_TURN_COST = 3,
    ODD_FRUIT_COST = 4,
};

/* What she may have eaten between two looks. */
struct meal {
    int earlier_ghosts; /* since the power pill, which set the worth of these */
    int ghosts;
    bool has_fruit;
};

struct clues {
    int points;
    int earlier_ghosts;
    bool reaches_ghost, reaches_fruit, fruit_is_out;
    int fruit_points;
};

/* Each is worth twice the last. */
static int ghost_points(struct meal meal)
{
    return (FIRST_GHOST_POINTS << meal.earlier_ghosts) * ((1 << meal.ghosts) - 1);
}

/* INT_MAX if it does not come to the points. A fruit may be misread, or have another worth in another game.
 */
static int meal_cost(struct meal meal, const struct clues *clues)
{
    const int left = clues->points - ghost_points(meal);
    const bool is_odd_fruit = meal.has_fruit && left != clues->fruit_points;
    if (meal.has_fruit ? !clues->fruit_is_out || left <= 0 || (is_odd_fruit && meal.ghosts > 0) : left != 0)
        return INT_MAX;
    return (meal.ghosts + meal.has_fruit - 1) * COINCIDENCE_COST
           + (meal.ghosts > 0 && !clues->reaches_ghost) * OUT_OF_REACH_COST
           + (meal.has_fruit && !clues->reaches_fruit) * OUT_OF_REACH_COST
           + (meal.earlier_ghosts != clues->earlier_ghosts) * OUT_OF_TURN_COST
           + is_odd_fruit * ODD_FRUIT_COST;
}

static bool explain(const struct clues *clues, struct meal *likeliest)
{
    int least = INT_MAX;
    for (int has_fruit = 0; has_fruit <= 1; has_fruit++)
        for (int earlier = 0; earlier <= GHOSTS; earlier++)
            for (int ghosts = 0; earlier + ghosts <= GHOSTS; ghosts++) {
                const struct meal meal = {earlier, ghosts, has_fruit};
                const int cost = meal_cost(meal, clues);
                *likeliest = cost < least ? meal : *likeliest;
                least = min_int(least, cost);
            }
    return least < INT_MAX;
}

static bool reaches_edible_ghost(const struct board *board, const struct board_ghost before[GHOSTS])
{
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_edible(&before[name])
            && actor_gap_px(&before[name].actor, board->player.x, board->player.y) <= REACH_PX)
            return true;
    return false;
}

static struct clues gather_clues(const struct tracker *tracker, const struct update *update)
{
    const struct board *board = &tracker->board;
    return (struct clues){
        .points = update->points / LEAST_PRIZE * LEAST_PRIZE,
        .earlier_ghosts = tracker->prizes.ghosts_since_pill,
        .reaches_ghost = reaches_edible_ghost(board, update->before),
        .reaches_fruit = actor_gap_px(&board->fruit, board->player.x, board->player.y) <= REACH_PX,
        .fruit_is_out = tracker->prizes.fruit_memory_us > 0,
        .fruit_points = fruit_points(board->fruit_kind),
    };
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
    int *memory_us = &tracker->prizes.fruit_memory_us;
    *memory_us = update->sighting->fruit.seen ? FRUIT_MEMORY_US : max_int(*memory_us - update->moving_us, 0);
    if (board->events & EVENT_POWER_PILL)
        tracker->prizes.ghosts_since_pill = 0;
    if (!board->progress.prizes_are_known) {
        count(board, update->ghosts_gone, update->fruit_gone);
        return;
    }
    if (update->points < LEAST_PRIZE)
        return;
    const struct clues clues = gather_clues(tracker, update);
    struct meal meal = {0};
    const bool plays = board->progress.phase == LIFE_PLAYING;
    /* Once play has stopped, other points are a game's own bonus. */
    if (!explain(&clues, &meal)) {
        board->progress.prizes_are_known = !plays;
    } else if (plays || meal_cost(meal, &clues) == 0) {
        count(board, meal.ghosts, meal.has_fruit);
        tracker->prizes.ghosts_since_pill = meal.earlier_ghosts + meal.ghosts;
    }
}
