#include "mspacbot/lab/search.h"

#include <math.h>
#include <nlopt.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum { POPULATION = ROUND_EVALUATIONS / 2, ELITE = ROUND_EVALUATIONS / 4 };

/* How far a round moves the box's reach towards that of its best candidates. */
static const double REACH_LEARNING_RATE = 0.3;

struct candidate {
    double score;
    int order;
    double point[MAX_AXES];
};

struct round {
    const struct search_space *space;
    const struct objective *objective;
    nlopt_opt optimiser;
    bool failed;
    int wanted, count;
    struct candidate candidates[ROUND_EVALUATIONS];
};

static double within_limits(const struct axis *axis, double number)
{
    return fmin(fmax(number, axis->low), axis->high);
}

/* Numbers are rounded to about a hundredth of the smallest box, so that they read well. */
static struct settings *settings_at_point(const struct search_space *space, const double *point)
{
    struct settings *settings = settings_clone(space->start);
    for (int i = 0; i < space->count; i++) {
        const struct axis *axis = &space->axes[i];
        const double unit = pow(10, floor(log10(axis->least_reach)) - 2);
        settings_set_number(settings, axis->setting, within_limits(axis, round(point[i] / unit) * unit));
    }
    return settings;
}

struct settings *search_space_centre(const struct search_space *space)
{
    double centre[MAX_AXES] = {0};
    for (int i = 0; i < space->count; i++)
        centre[i] = space->axes[i].centre;
    return settings_at_point(space, centre);
}

static double try_point(unsigned dimensions, const double *point, double *, void *context)
{
    struct round *round = context;
    if (round->failed || round->count == round->wanted)
        return 0;
    struct candidate *candidate = &round->candidates[round->count];
    candidate->order = round->count++;
    memcpy(candidate->point, point, dimensions * sizeof *point);
    struct settings *settings = settings_at_point(round->space, point);
    round->failed = !round->objective->score(round->objective->context, settings, &candidate->score);
    settings_destroy(settings);
    if (round->failed)
        nlopt_force_stop(round->optimiser);
    return candidate->score;
}

/* The box may overhang a limit, so that a value on the limit is not pushed off it by the box alone. */
static void evolve(struct round *round, int number)
{
    const struct search_space *space = round->space;
    double low[MAX_AXES], high[MAX_AXES], point[MAX_AXES], best;
    for (int i = 0; i < space->count; i++) {
        point[i] = space->axes[i].centre;
        low[i] = point[i] - space->axes[i].reach;
        high[i] = point[i] + space->axes[i].reach;
    }
    nlopt_srand((unsigned long)number + 1);
    round->optimiser = nlopt_create(NLOPT_GN_ISRES, (unsigned)space->count);
    nlopt_set_lower_bounds(round->optimiser, low);
    nlopt_set_upper_bounds(round->optimiser, high);
    nlopt_set_population(round->optimiser, POPULATION);
    nlopt_set_maxeval(round->optimiser, round->wanted);
    nlopt_set_max_objective(round->optimiser, try_point, round);
    const nlopt_result result = nlopt_optimize(round->optimiser, point, &best);
    if (result < 0 && !round->failed) {
        log_error("NLopt failed: %s", nlopt_result_to_string(result));
        round->failed = true;
    }
    nlopt_destroy(round->optimiser);
}

static int best_first(const void *a, const void *b)
{
    const struct candidate *first = a, *second = b;
    return first->score == second->score  ? first->order - second->order
           : first->score < second->score ? 1
                                          : -1;
}

static void move_axis(struct axis *axis, int index, const struct candidate *elite, int count)
{
    double mean = 0, variance = 0;
    for (int i = 0; i < count; i++)
        mean += elite[i].point[index] / count;
    for (int i = 0; i < count; i++)
        variance += pow(elite[i].point[index] - axis->centre, 2) / count;
    /* Measured from the old centre, so that a box that is still travelling does not shrink. An even spread
     * over a reach has a third of its square as its variance. */
    axis->reach =
        fmax(axis->reach + REACH_LEARNING_RATE * (sqrt(3 * variance) - axis->reach), axis->least_reach);
    axis->centre = within_limits(axis, mean);
}

bool search_round(struct search_space *space, int number, int evaluations, const struct objective *objective,
                  struct round_scores *scores)
{
    struct round *round = memory_zeroed(1, sizeof *round);
    round->space = space;
    round->objective = objective;
    round->wanted = evaluations;
    evolve(round, number);
    const bool finished = !round->failed;
    if (finished) {
        qsort(round->candidates, (size_t)round->count, sizeof *round->candidates, best_first);
        *scores = (struct round_scores){.best = round->candidates[0].score};
        for (int i = 0; i < round->count; i++)
            scores->mean += round->candidates[i].score / round->count;
        for (int i = 0; i < space->count; i++)
            move_axis(&space->axes[i], i, round->candidates,
                      max_int(round->count * ELITE / ROUND_EVALUATIONS, 1));
    }
    free(round);
    return finished;
}
