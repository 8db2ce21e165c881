#include "guesses.h"

#include <stddef.h>

#include "mspacbot/game/steering.h"

enum { NEARLY_BACK_SUBSTEPS = 16 };

static enum direction exit_towards_her(const struct game *game, const struct game_rules *rules, int name)
{
    return ghost_choose_as(game, rules, (enum ghost_name)name, false, GHOST_AI_SHORTEST, nullptr);
}

static int worst_corner(const struct game *game, const struct game_rules *rules, int name)
{
    const struct ghost *ghost = &game->ghosts[name];
    const enum direction worst = exit_towards_her(game, rules, name);
    int corner = SCATTER_CORNERS - 1;
    while (corner > 0
           && target_best_exit(ghost_target(game, rules, (enum ghost_name)name, corner), ghost->ahead,
                               ghost_choices(ghost, &rules->maze))
                  != worst)
        corner--;
    return corner;
}

/* The same ghost at the same junction draws the same, so that plans in a row agree. */
static int habitual_draw(const struct game *game, int name, int limit)
{
    const struct tile tile = game->ghosts[name % GHOSTS].ahead;
    struct rng rng = {(uint64_t)(tile.row * WRAP_COLS + tile_wrapped_col(tile)) * GHOSTS
                      + (uint64_t)(name % GHOSTS) + ((uint64_t)(name / GHOSTS) << 32)};
    return rng_below(&rng, limit);
}

/* Where her life hangs on a draw, luck is taken to be bad. */
static int guess(void *context, const struct game *game, enum game_draw what, int name, int limit)
{
    const struct game_rules *rules = context;
    switch (what) {
    case DRAW_BLUE_TURN:
        return game->blue_substeps > NEARLY_BACK_SUBSTEPS ? habitual_draw(game, name, limit)
                                                          : (int)exit_towards_her(game, rules, name);
    case DRAW_CORNER:
        return worst_corner(game, rules, name);
    case DRAW_WHIM:
        return game->ghosts[name].blue ? habitual_draw(game, name + GHOSTS, limit) : 0;
    case DRAW_RANDOM_TURN:
        return habitual_draw(game, name, limit);
    default:
        return 0;
    }
}

struct game_chance guesses_for(const struct game_rules *rules)
{
    return (struct game_chance){guess, (void *)rules};
}
