/* Tells which of the seen ghosts is which, blue ones and eyes included. */
#include <limits.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "parts.h"

/* Costs of a pairing, in the pixels of misplacement that they are worth. */
enum {
    COST_JUST_EATEN = 6,
    COST_ODD_CHANGE = 24,
    COST_LOST = 40,
    COST_NEVER_SEEN = 120,
    COST_WRONG_COLOUR = 2000,
};

enum {
    SCRAP_GAP_PX = 12,
    TELEPORTER_GAP_PX = 64,
    LONGEST_SCRAP_US = 800000,    /* for which the edge may clip a fruit */
    LONGEST_LIKENESS_US = 120000, /* for which one may even seem whole, or to have eyes */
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

/* From the nearest place that the ghost can have come to without turning round. */
static int gap_to_reach(const struct board_ghost *ghost, const struct maze *maze, int pixels,
                        const struct seen_actor *seen)
{
    int least = INT_MAX;
    for (enum direction exit = DIR_UP; exit < DIR_NONE && least > 0; exit++) {
        struct board_ghost moved = *ghost;
        moved.iris = exit;
        ghost_walk(&moved, maze, pixels);
        least = min_int(least, actor_gap_px(&moved.actor, seen->x, seen->y));
    }
    return least;
}

static int pair_cost(const struct board_ghost *ghost, const struct trail *trail, int name,
                     const struct seen_ghost *seen, int gap)
{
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

/* Gives each of the sighting's ghosts the name of the one that it has been, in `names`. */
static void pair_ghosts(const struct tracker *tracker, const struct update *update, int names[GHOSTS])
{
    const struct sighting *sighting = update->sighting;
    const bool moves = !sighting->ghost_points.seen && tracker->account.still_looks < 2;
    struct pairing pairing = {.count = sighting->ghost_count, .least = INT_MAX};
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &tracker->board.ghosts[name];
        const float pixels = ghost->actor.speed * (float)update->elapsed_us / FRAME_US + 0.5F;
        for (int index = 0; index < pairing.count; index++) {
            const struct seen_ghost *seen = &sighting->ghosts[index];
            const int gap = gap_to_reach(ghost, &tracker->board.maze,
                                         ghost->actor.present && moves ? (int)pixels : 0, &seen->actor);
            pairing.costs[index][name] = pair_cost(ghost, &tracker->actors.ghosts[name], name, seen, gap);
        }
    }
    try_names(&pairing, 0, 0, 0);
    memcpy(names, pairing.best_names, sizeof pairing.best_names);
}

#define SWAP(array, a, b)                                                                                    \
    do {                                                                                                     \
        const typeof((array)[0]) kept = (array)[a];                                                          \
        (array)[a] = (array)[b];                                                                             \
        (array)[b] = kept;                                                                                   \
    } while (0)

/* Gives each ghost whose colour shows its true name. */
static void mend_names(struct tracker *tracker)
{
    struct seen_ghost *seen = tracker->account.cast.ghosts;
    for (int mistaken = 0; mistaken < GHOSTS;) {
        const int name = (int)seen[mistaken].look;
        if (!seen[mistaken].actor.seen || name >= GHOSTS
            || (seen[name].actor.seen && (int)seen[name].look == name)) {
            mistaken++;
            continue;
        }
        SWAP(seen, name, mistaken);
        SWAP(tracker->actors.ghosts, name, mistaken);
        SWAP(tracker->board.ghosts, name, mistaken);
        SWAP(tracker->account.former_names, name, mistaken);
        memset(tracker->account.hiders, 0, sizeof tracker->account.hiders);
    }
}

static bool sees_hunter(const struct tracker *tracker)
{
    for (int name = 0; name < GHOSTS; name++) {
        const struct seen_ghost *seen = &tracker->account.cast.ghosts[name];
        if (seen->actor.seen && seen->look < LOOK_BLUE && !tracker->board.ghosts[name].in_house)
            return true;
    }
    return false;
}

/* While a ghost is out of sight, a scrap of another sprite may pass for it. Returns for how long such a
 * sighting must last to be believed. */
static int probation_us(const struct tracker *tracker, int name)
{
    const struct seen_ghost *seen = &tracker->account.cast.ghosts[name];
    const struct board_ghost *known = &tracker->board.ghosts[name];
    if (!seen->actor.seen || !known->actor.present || !known->actor.remembered)
        return 0;
    const bool turns_blue_alone = (seen->look == LOOK_BLUE || seen->look == LOOK_WHITE)
                                  && ghost_is_dangerous(known) && sees_hunter(tracker);
    const int gap =
        is_in_teleporter(&known->actor) ? 0 : actor_gap_px(&known->actor, seen->actor.x, seen->actor.y);
    if (seen->actor.obstructed && seen->actor.facing == DIR_NONE && (turns_blue_alone || gap > SCRAP_GAP_PX))
        return LONGEST_SCRAP_US;
    const bool leaps = gap > 2 * SCRAP_GAP_PX && tracker->account.hiders[name] && ghost_is_dangerous(known)
                       && !known->in_house;
    return leaps ? LONGEST_LIKENESS_US : 0;
}

static void drop_scraps(struct tracker *tracker)
{
    for (int name = 0; name < GHOSTS; name++) {
        const int wait_us = probation_us(tracker, name);
        if (stretch_us(&tracker->actors.odd_sights[name], wait_us > 0, tracker->board.time_us) < wait_us)
            tracker->account.cast.ghosts[name] = (struct seen_ghost){0};
    }
}

/* While she is in a teleporter, a yellow fruit may pass for her. */
static void drop_false_player(struct tracker *tracker)
{
    struct seen_actor *seen = &tracker->account.cast.player;
    const struct board_actor *known = &tracker->board.player;
    const bool is_odd = seen->seen && known->present && is_in_teleporter(known)
                        && actor_gap_px(known, seen->x, seen->y) > TELEPORTER_GAP_PX;
    if (stretch_us(&tracker->actors.odd_player, is_odd, tracker->board.time_us) < LONGEST_SCRAP_US && is_odd)
        *seen = (struct seen_actor){.facing = DIR_NONE};
}

void identify_ghosts(struct tracker *tracker, const struct update *update)
{
    struct account *account = &tracker->account;
    int names[GHOSTS];
    pair_ghosts(tracker, update, names);
    account->cast = (struct cast){.player = update->sighting->player};
    for (int index = 0; index < update->sighting->ghost_count; index++)
        account->cast.ghosts[names[index]] = update->sighting->ghosts[index];
    for (int name = 0; name < GHOSTS; name++)
        account->former_names[name] = (uint8_t)name;
    mend_names(tracker);
    drop_scraps(tracker);
    drop_false_player(tracker);
}
