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

void forecast_match(struct estimator *estimator, double frames_due, bool timed)
{
    struct forecast *forecast = &estimator->forecast;
    const int due = (int)lround(fmin(fmax(frames_due, 0), MAX_STEPS));
    const int most = min_int(due + SPARE_STEPS + (timed ? 0 : 2), MAX_STEPS);
    forecast_run(estimator, &estimator->game, estimator->clock.frame, most);
    /* Places decide only while they are foreseen to the pixel. */
    const float weight = 0.5F + 2.2F * exactness_of(estimator->ghost_trust);
    float least = INFINITY;
    for (int steps = 0; steps <= most; steps++) {
        const struct cast cast =
            cast_as_placed(&estimator->account->cast, &estimator->offsets, &forecast->states[steps]);
        const float error = cast_error(&cast, &forecast->states[steps]);
        const float cost = weight * error + (timed ? timing_cost(frames_due - steps) : 0);
        if (cost < least) {
            least = cost;
            forecast->steps = steps;
        }
    }
}

void forecast_forget_motion(struct estimator *estimator)
{
    estimator->history.count = 0;
    estimator->player.run.is_on = false;
    for (int name = 0; name < GHOSTS; name++)
        estimator->ghosts[name].reading_count = 0;
}

bool forecast_count_frames(struct estimator *estimator, const struct board *board, double frames_due)
{
    const struct forecast *forecast = &estimator->forecast;
    const int still_looks = estimator->account->still_looks;
    const bool frozen_in_model =
        forecast->states[0].phase != PHASE_PLAY || forecast->states[forecast->steps].phase != PHASE_PLAY;
    const bool stands_still = still_looks > 1 && !frozen_in_model && frames_due > 0.5;
    if (stands_still || (forecast->steps == 0 && frames_due > 1.5)) {
        frame_clock_coast(&estimator->clock, board->time_us);
        forecast_forget_motion(estimator);
        return !stands_still;
    }
    frame_clock_count(&estimator->clock, board->time_us, forecast->steps);
    estimator->play_frames += frozen_in_model ? 0 : forecast->steps;
    if (still_looks == 0 && estimator->clock.frames_per_look < 1.5F) {
        estimator->ledger.fidelity.frames += forecast->steps;
        estimator->ledger.fidelity.frames_skipped += max_int(forecast->steps - 1, 0);
    }
    return true;
}
