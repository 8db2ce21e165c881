#include "identity.h"

#include <limits.h>
#include <string.h>

#include "mspacbot/base/numbers.h"

/* Costs of a pairing, in the pixels of misplacement that they are worth. */
enum {
    COST_JUST_EATEN = 6,
    COST_ODD_CHANGE = 24,
    COST_LOST = 40,
    COST_NEVER_SEEN = 120,
    COST_WRONG_COLOUR = 2000,
};

struct pairing {
    int costs[GHOSTS][GHOSTS]; /* by index in the sighting, then name */
    int count;
    int names[GHOSTS], best_names[GHOSTS];
    int least;
};

static int change_cost(enum ghost_mood mood, enum ghost_look look)
{
    if (mood == MOOD_EYES)
        return look == LOOK_EYES ? 0 : COST_ODD_CHANGE;
    if (mood == MOOD_DANGEROUS)
        return look == LOOK_EYES ? COST_ODD_CHANGE : COST_JUST_EATEN;
    return look == LOOK_EYES ? COST_JUST_EATEN : 0;
}

/* A ghost that has been blue may have been mistaken for another, so its place counts for more than its name.
 */
static int colour_cost(const struct board_ghost *ghost, bool own_colour, int gap)
{
    if (!ghost->actor.present || ghost->mood == MOOD_DANGEROUS)
        return own_colour ? 0 : COST_WRONG_COLOUR + gap;
    return own_colour ? min_int(gap, COST_LOST) : COST_ODD_CHANGE + gap;
}

static int pair_cost(const struct board_ghost *ghost, const struct trail *trail, int name,
                     const struct seen_ghost *seen)
{
    const int gap = gap_px(&ghost->actor, seen->actor.x, seen->actor.y);
    if (seen->look < LOOK_BLUE)
        return colour_cost(ghost, (int)seen->look == name, gap);
    if (!trail->known)
        return COST_NEVER_SEEN;
    if (!ghost->actor.present)
        return COST_LOST + min_int(gap, COST_LOST);
    return gap + change_cost(ghost->mood, seen->look);
}

static void try_names(struct pairing *pairing, int index, unsigned taken, int cost)
{
    if (cost >= pairing->least)
        return;
    if (index == pairing->count || index == GHOSTS) {
        pairing->least = cost;
        memcpy(pairing->best_names, pairing->names, sizeof pairing->names);
        return;
    }
    for (int name = 0; name < GHOSTS; name++)
        if (!(taken >> name & 1U)) {
            pairing->names[index] = name;
            try_names(pairing, index + 1, taken | 1U << name, cost + pairing->costs[index][name]);
        }
}

void identify_ghosts(const struct board_ghost expected[GHOSTS], const struct trail trails[GHOSTS],
                     const struct sighting *sighting, int seen_as[GHOSTS])
{
    struct pairing pairing = {.count = sighting->ghost_count, .least = INT_MAX};
    for (int index = 0; index < pairing.count; index++)
        for (int name = 0; name < GHOSTS; name++)
            pairing.costs[index][name] =
                pair_cost(&expected[name], &trails[name], name, &sighting->ghosts[index]);
    try_names(&pairing, 0, 0, 0);
    for (int name = 0; name < GHOSTS; name++)
        seen_as[name] = NOT_SEEN;
    for (int index = 0; index < pairing.count; index++)
        seen_as[pairing.best_names[index]] = index;
}
