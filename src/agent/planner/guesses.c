#include "guesses.h"

#include "mspacbot/game/steering.h"

/* Of the ghost's exits, the one that leads nearest to her, or farthest with a `sign` of -1. */
static enum direction extreme_exit(const struct game *game, const struct game_rules *rules, int name,
                                   int sign)
{
    const struct ghost *ghost = &game->ghosts[name];
    enum direction best = DIR_UP;
    int least = INT16_MAX;
    for (unsigned exits = ghost_choices(ghost, &rules->maze); exits; exits &= exits - 1) {
        const enum direction exit = (enum direction)__builtin_ctz(exits);
        const int tiles =
            sign
            * distance_between(rules->distances, tile_step(ghost->ahead, exit), player_tile(&game->player));
        if (tiles < least) {
            least = tiles;
            best = exit;
        }
    }
    return best;
}

static int worst_corner(const struct game *game, const struct game_rules *rules, int name)
{
    const struct ghost *ghost = &game->ghosts[name];
    const enum direction worst = extreme_exit(game, rules, name, 1);
    int corner = SCATTER_CORNERS - 1;
    while (corner > 0
           && target_best_exit(ghost_target(game, rules, (enum ghost_name)name, corner), ghost->ahead,
                               ghost_choices(ghost, &rules->maze))
                  != worst)
        corner--;
    return corner;
}

/* Luck is taken to be bad, since a search that knew its own draws would plan on them. */
static int guess(void *context, const struct game *game, enum game_draw what, int name, int limit)
{
    const struct guesser *guesser = context;
    const struct game_rules *rules = guesser->rules;
    struct rng rng = {name < 0
                          ? 0
                          : (uint64_t)(game->ghosts[name].ahead.col * 64 + game->ghosts[name].ahead.row) * 4
                                + (uint64_t)name};
    switch (what) {
    case DRAW_BLUE_TURN:
        if (guesser->model & 1)
            return rng_below(&rng, limit);
        return (int)extreme_exit(game, rules, name, game->blue_substeps > 16 ? -1 : 1);
    case DRAW_CORNER:
        return worst_corner(game, rules, name);
    case DRAW_RANDOM_TURN:
        if (guesser->model & 2)
            return rng_below(&rng, limit);
        return __builtin_popcount(ghost_choices(&game->ghosts[name], &rules->maze)
                                  & ((1U << extreme_exit(game, rules, name, 1)) - 1));
    default:
        return 0;
    }
}

struct game_chance guesses_for(const struct guesser *guesser)
{
    return (struct game_chance){guess, (void *)guesser};
}
