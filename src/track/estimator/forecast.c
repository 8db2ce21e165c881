/* How many frames have passed since the last picture. The clock proposes, and the actors' places decide. */
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum { SPARE_STEPS = 2 };
static const double WOBBLE_FRAMES = 0.35, MISTIMED_COST = 3, MOST_MISTIMED_COST = 6;

static void step(struct estimator *estimator, int index, int64_t frame)
{
    struct game *game = &estimator->forecast.states[index];
    *game = game[-1];
    game_step_unending(game, &estimator->rules, key_log_at(&estimator->keys, frame + index), &FIRST_CHOICE);
}

void forecast_run(struct estimator *estimator, const struct game *from, int64_t frame, int steps)
{
    estimator->forecast.states[0] = *from;
    estimator->forecast.steps = steps;
    for (int index = 1; index <= steps; index++)
        step(estimator, index, frame);
}

static float timing_cost(double frames_off)
{
    const double off = fabs(frames_off);
    return (float)(fmin(MISTIMED_COST * fmax(off - WOBBLE_FRAMES, 0), MOST_MISTIMED_COST) + 0.1 * off);
}

float forecast_match(struct estimator *estimator, const struct game *from, double frames_due, bool timed)
{
    struct forecast *forecast = &estimator->forecast;
    const int due = (int)lround(fmin(fmax(frames_due, 0), MAX_STEPS));
    const int most = min_int(due + SPARE_STEPS + (timed ? 0 : 2), MAX_STEPS);
    forecast_run(estimator, from, estimator->clock.frame, most);
    /* Places decide only while they are foreseen to the pixel. */
    const float exactness =
        estimator->rules.variant.even_speeds ? 0 : fmaxf((estimator->ghost_trust - 0.8F) / 0.2F, 0);
    const float weight = 0.5F + 2.2F * exactness;
    float least = INFINITY;
    float best_error = 0;
    for (int steps = 0; steps <= most; steps++) {
        const struct cast cast =
            cast_as_placed(&estimator->account->cast, &estimator->offsets, &forecast->states[steps]);
        const float error = cast_error(&cast, &forecast->states[steps]);
        const float cost = weight * error + (timed ? timing_cost(frames_due - steps) : 0);
        if (cost < least) {
            least = cost;
            best_error = error;
            forecast->steps = steps;
        }
    }
    return best_error;
}
