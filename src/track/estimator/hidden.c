/* Follows a ghost that is behind another. */
#include <string.h>

#include "state.h"

enum { HIDDEN_GAP_PX = 6 }; /* any farther from the ghost in front, and it would be seen */

static int ghosts_gap_px(const struct ghost *a, const struct ghost *b)
{
    return gap_px(a->x, a->y, b->x, b->y);
}

static uint32_t rate_of(const struct estimator *estimator, enum ghost_name name)
{
    return ghost_speed(&estimator->rules, name, ghost_pace(&estimator->game, &estimator->rules, name))->rate;
}

/* The tracker knows no speeds, so in a crowd it may name the wrong one. */
static enum ghost_name hider_of(const struct estimator *estimator, enum ghost_name name)
{
    const struct ghost *ghosts = estimator->game.ghosts;
    if (estimator->ghosts[name].twin)
        return (enum ghost_name)__builtin_ctz(estimator->ghosts[name].twin);
    enum ghost_name hider = (enum ghost_name)__builtin_ctz(estimator->account->hiders[name]);
    int least = 2 * HIDDEN_GAP_PX;
    for (enum ghost_name other = BLINKY; other <= SUE; other++) {
        const int gap = ghosts_gap_px(&ghosts[name], &ghosts[other]);
        if (estimator->account->cast.ghosts[other].actor.seen && ghosts[other].place == GHOST_OUT
            && ghosts[other].blue == ghosts[name].blue && gap < least) {
            least = gap;
            hider = other;
        }
    }
    return hider;
}

/* Two ghosts, one on each side, hide one that neither would alone. */
static bool is_in_a_crowd(const struct estimator *estimator, enum ghost_name name)
{
    const struct ghost *ghosts = estimator->game.ghosts;
    int near = 0;
    for (int other = 0; other < GHOSTS; other++)
        near += estimator->account->cast.ghosts[other].actor.seen
                && ghosts_gap_px(&ghosts[name], &ghosts[other]) <= TILE_PX + 1;
    return near > 1;
}

bool ghost_keep_hidden(struct estimator *estimator, enum ghost_name name)
{
    struct game *game = &estimator->game;
    struct ghost *ghost = &game->ghosts[name];
    uint8_t *twin = &estimator->ghosts[name].twin;
    if (estimator->account->cast.ghosts[name].actor.seen || ghost->place != GHOST_OUT)
        *twin = 0;
    if ((estimator->account->hiders[name] | *twin) == 0 || ghost->place != GHOST_OUT)
        return false;
    const enum ghost_name other = hider_of(estimator, name);
    const struct ghost *hider = &game->ghosts[other];
    const bool is_alike = hider->place == GHOST_OUT && hider->blue == ghost->blue
                          && rate_of(estimator, name) == rate_of(estimator, other);
    *twin = is_alike ? *twin : 0;
    if (hider->place != GHOST_OUT || (!*twin && (ghost_is_at_edge(ghost) || is_in_a_crowd(estimator, name))))
        return false;
    const int gap = ghosts_gap_px(ghost, hider);
    if (gap > HIDDEN_GAP_PX || (ghost->direction == hider->direction && (*twin || (gap <= 1 && is_alike)))) {
        ghost_put_at(estimator, name,
                     &(struct lane_place){.x = hider->x, .y = hider->y, .direction = hider->direction});
        estimator->ghosts[name].is_guessed = true;
        memcpy(ghost->clocks, hider->clocks, sizeof ghost->clocks);
        *twin = (uint8_t)(is_alike && !estimator->ghosts[other].twin ? 1U << other : *twin);
    }
    return ghost_heads_for(ghost, hider->ahead, hider->direction);
}
