#include "belief.h"

#include <math.h>

static const float OUTLIER_VARIANCES = 10, DRIFT_SHARE = 0.0001F;

static void normalise(struct belief *belief, float forgetting)
{
    float total = 0;
    for (int i = 0; i < belief->count; i++)
        total += belief->shares[i];
    for (int i = 0; i < belief->count; i++)
        belief->shares[i] = (1 - forgetting) * belief->shares[i] / total + forgetting * belief->priors[i];
    for (int i = 0; i < belief->count; i++)
        belief->best = belief->shares[i] > belief->shares[belief->best] ? i : belief->best;
}

void belief_init(struct belief *belief, int count, const float *priors, float forgetting)
{
    *belief = (struct belief){.count = count, .forgetting = forgetting};
    for (int i = 0; i < count; i++)
        belief->shares[i] = priors[i];
    normalise(belief, 0);
    for (int i = 0; i < count; i++)
        belief->priors[i] = belief->shares[i];
}

void belief_observe(struct belief *belief, const float *likelihoods)
{
    for (int i = 0; i < belief->count; i++)
        belief->shares[i] *= likelihoods[i];
    normalise(belief, belief->forgetting);
}

void belief_observe_odds(struct belief *belief, float odds)
{
    belief_observe(belief, (const float[MAX_CANDIDATES]){1, odds});
}

void measure_observe(struct measure *measure, float value, float variance)
{
    const float off = value - measure->mean;
    measure->variance += powf(DRIFT_SHARE * measure->mean, 2);
    if (off * off > OUTLIER_VARIANCES * (measure->variance + variance)) {
        const bool agrees =
            powf(off - measure->outlier, 2) < OUTLIER_VARIANCES * variance && off * measure->outlier > 0;
        measure->outlier = off;
        if (!agrees)
            return;
        measure->variance = off * off;
    }
    const float gain = measure->variance / (measure->variance + variance);
    measure->mean += gain * off;
    measure->variance *= 1 - gain;
    measure->outlier = 0;
    measure->observations++;
}
