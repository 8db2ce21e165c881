#include "support/agreement.h"

#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"

enum { MOST_ACTORS = GHOSTS + 3, NEAR_PX = 2, SAME_ACTOR_PX = 6, FAR_PX = 1000 };
enum { KIND_PLAYER = LOOK_EYES + 1, KIND_POINTS, KIND_FRUIT };

struct cast {
    int count;
    struct seen_actor actors[MOST_ACTORS];
    int kinds[MOST_ACTORS];
};

const char *fact_name(enum fact fact)
{
    static const char *const NAMES[FACTS] = {"actors",       "hidden", "no phantom",  "sure places",
                                             "irises given", "screen", "maze",        "dots",
                                             "icons",        "score",  "scores given"};
    return NAMES[fact];
}

static void enlist(struct cast *cast, struct seen_actor actor, int kind)
{
    if (actor.seen) {
        cast->actors[cast->count] = actor;
        cast->kinds[cast->count++] = kind;
    }
}

static struct cast cast_of(const struct sighting *sighting)
{
    struct cast cast = {0};
    for (int i = 0; i < sighting->ghost_count; i++)
        enlist(&cast, sighting->ghosts[i].actor, (int)sighting->ghosts[i].look);
    enlist(&cast, sighting->player, KIND_PLAYER);
    enlist(&cast, sighting->ghost_points, KIND_POINTS);
    enlist(&cast, sighting->fruit, KIND_FRUIT + (int)sighting->fruit_kind);
    return cast;
}

/* How far the nearest of its kind among `others` is from an actor, and which way that one faces. */
static int distance_to(const struct cast *others, const struct cast *cast, int index, enum direction *facing)
{
    int least = FAR_PX;
    *facing = DIR_NONE;
    for (int i = 0; i < others->count; i++) {
        const struct seen_actor *a = &cast->actors[index], *b = &others->actors[i];
        const int distance = max_int(abs(a->x - b->x), abs(a->y - b->y));
        if (others->kinds[i] == cast->kinds[index] && distance < least) {
            least = distance;
            *facing = b->facing;
        }
    }
    return least;
}

static void note(struct agreement *agreement, enum fact fact, bool right)
{
    agreement->cases[fact]++;
    agreement->faults[fact] += !right;
}

static void compare_actors(struct agreement *agreement, const struct cast *truth, const struct cast *seen)
{
    enum direction facing;
    for (int i = 0; i < truth->count; i++) {
        const int distance = distance_to(seen, truth, i, &facing);
        if (truth->actors[i].obstructed)
            note(agreement, FACT_HIDDEN_ACTOR, distance <= NEAR_PX);
        else
            note(agreement, FACT_ACTOR, distance == 0 && facing == truth->actors[i].facing);
    }
    bool phantom = false;
    for (int i = 0; i < seen->count; i++) {
        const int distance = distance_to(truth, seen, i, &facing);
        phantom |= distance > SAME_ACTOR_PX;
        if (!seen->actors[i].obstructed)
            note(agreement, FACT_SURE_PLACE, distance == 0);
        if (seen->kinds[i] < KIND_PLAYER && seen->actors[i].facing != DIR_NONE && distance <= SAME_ACTOR_PX)
            note(agreement, FACT_IRIS_GIVEN, facing == seen->actors[i].facing);
    }
    note(agreement, FACT_NO_PHANTOM, !phantom);
}

static bool dots_agree(const struct sighting *truth, const struct sighting *seen)
{
    uint32_t wrong = 0;
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t differ = (truth->pills.rows[row] ^ seen->pills.rows[row])
                                | (truth->power_pills.rows[row] ^ seen->power_pills.rows[row]);
        /* The truth does not say whether a covered dot is there, but the maze says whether it can be. */
        const uint32_t possible =
            truth->maze == nullptr ? 0
                                   : (seen->pills.rows[row] & truth->maze->pills.rows[row])
                                         | (seen->power_pills.rows[row] & truth->maze->power_pills.rows[row]);
        wrong |= differ & ~seen->covered.rows[row] & ~(possible & truth->covered.rows[row]);
    }
    return wrong == 0;
}

static bool mazes_agree(const struct maze *truth, const struct maze *seen)
{
    if (truth == nullptr || seen == nullptr)
        return truth == seen;
    return truth->number == seen->number && maze_same_walls(truth, seen);
}

unsigned agreement_add(struct agreement *agreement, const struct sighting *truth, const struct sighting *seen)
{
    const struct agreement before = *agreement;
    const struct cast true_cast = cast_of(truth), seen_cast = cast_of(seen);
    compare_actors(agreement, &true_cast, &seen_cast);
    note(agreement, FACT_SCREEN,
         truth->screen == seen->screen && truth->colours == seen->colours
             && truth->walls_flashing == seen->walls_flashing && truth->credit_shown == seen->credit_shown
             && truth->push_start_shown == seen->push_start_shown);
    note(agreement, FACT_MAZE, mazes_agree(truth->maze, seen->maze));
    note(agreement, FACT_DOTS, dots_agree(truth, seen));
    note(agreement, FACT_ICONS, truth->lives == seen->lives && truth->level_fruit == seen->level_fruit);
    note(agreement, FACT_SCORE, truth->score == seen->score);
    if (seen->score != UNREADABLE)
        note(agreement, FACT_SCORE_GIVEN, truth->score == seen->score);
    unsigned wrong = 0;
    for (int fact = 0; fact < FACTS; fact++)
        wrong |= (unsigned)(agreement->faults[fact] != before.faults[fact]) << fact;
    return wrong;
}

double agreement_percent(const struct agreement *agreement, enum fact fact)
{
    return 100.0 - 100.0 * agreement->faults[fact] / max_int(agreement->cases[fact], 1);
}

void agreement_print(const struct agreement *agreement, const char *title)
{
    printf("%s: %d frames, %d actors in full sight, %d partly hidden\n   ", title,
           agreement->cases[FACT_SCREEN], agreement->cases[FACT_ACTOR], agreement->cases[FACT_HIDDEN_ACTOR]);
    for (enum fact fact = 0; fact < FACTS; fact++)
        printf(" %s %.3f%%%s", fact_name(fact), agreement_percent(agreement, fact),
               fact + 1 < FACTS ? "," : "\n");
}
