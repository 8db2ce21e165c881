/* A noisy search over settings. Each round, an evolution strategy tries candidates in a box. The box then
 * moves to the mean of the best of them, which luck sways far less than it does the single best. */
#pragma once

#include "mspacbot/options/options.h"
#include "mspacbot/settings/settings.h"

enum { MAX_AXES = 128, ROUND_EVALUATIONS = 48 };

struct axis {
    int setting; /* its index */
    double low, high;
    double centre, reach; /* of the box */
    double least_reach;
};

struct search_space {
    const struct settings *start;
    int count;
    struct axis axes[MAX_AXES];
};

/* `vary` has items KEY or KEY=LOW:HIGH, of the group. If it is empty, all but the texts vary.
 * Logs the cause and returns false for a bad item. */
bool search_space_init(struct search_space *space, const struct settings *start,
                       const struct setting_group *group, const struct option_list *vary);

/* The settings at the box's centre, which the caller destroys. */
struct settings *search_space_centre(const struct search_space *space);

/* Higher is better. Returning false ends the search. */
struct objective {
    bool (*score)(void *context, const struct settings *candidate, double *score);
    void *context;
};

struct round_scores {
    double mean, best;
};

/* The same round of the same space tries the same candidates. At most ROUND_EVALUATIONS. */
bool search_round(struct search_space *space, int number, int evaluations, const struct objective *objective,
                  struct round_scores *scores);
