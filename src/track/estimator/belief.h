/* The two things that are learnt: which of some candidates holds, and how large a value is. Neither latches.
 */
#pragma once

enum { MAX_CANDIDATES = 144 };

struct belief {
    int count;
    int best;
    float forgetting; /* the share that returns to the priors at each observation */
    float shares[MAX_CANDIDATES], priors[MAX_CANDIDATES];
};

/* The priors need not add up to 1. */
void belief_init(struct belief *belief, int count, const float *priors, float forgetting);
/* How likely the observation was under each candidate, on any scale. */
void belief_observe(struct belief *belief, const float *likelihoods);
/* For a belief of two: an observation that is `odds` times as likely if the second holds. */
void belief_observe_odds(struct belief *belief, float odds);

/* A value, and the variance of its error. */
struct measure {
    float mean, variance;
    int observations;
    float outlier; /* how far off the last observation was, if it was not believed */
};

/* Two observations in a row that are far off the same way start the measure afresh. */
void measure_observe(struct measure *measure, float value, float variance);

/* Moves a running mean the share `weight` of the way to `value`. */
static inline void blend(float *mean, float value, float weight)
{
    *mean += weight * (value - *mean);
}
