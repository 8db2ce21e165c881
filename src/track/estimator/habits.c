/* Once a key has had its effect, what followed it shows the lag, and how this game takes corners. */
#include <limits.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum { SETTLING_FRAMES = 20, SETTLED_MEASUREMENTS = 6, DELAY_SPREAD = 2 };

/* Fills errors[first..last] and returns the delay with the least. */
static int try_delays(struct estimator *estimator, struct key_change *change, const struct rerun *rerun,
                      int first, int last, int errors[DELAYS])
{
    const int believed = change->delay;
    int best = clamp_int(believed, first, last);
    for (change->delay = first; change->delay <= last; change->delay++)
        errors[change->delay] = history_rerun(&estimator->history, rerun);
    for (int delay = first; delay <= last; delay++)
        if (errors[delay] < errors[best])
            best = delay;
    change->delay = believed;
    return best;
}

static void try_habits(struct estimator *estimator, struct key_change *change, int from, int error)
{
    struct game_rules other = estimator->rules;
    const struct rerun rerun = {from, &other, &estimator->keys, NULL, false};
    const int usual = key_log_usual_delay(&estimator->keys);
    const int spread = error == 0 ? 0 : DELAY_SPREAD;
    for (enum habit habit = 0; habit < HABITS; habit++) {
        if (habit == HABIT_REMEMBERED_STICK && change->key != DIR_NONE)
            continue;
        other.variant = estimator->rules.variant;
        *habit_switch(&other.variant, habit) ^= true;
        int errors[DELAYS];
        const int centre = error == 0 ? change->delay : usual;
        const int best = try_delays(estimator, change, &rerun, max_int(centre - spread, 0),
                                    min_int(centre + spread, DELAYS - 1), errors);
        /* A habit that leaves much of the error is not its cause. */
        if (errors[best] >= error || 2 * errors[best] < error)
            fit_habit(&estimator->fit, &estimator->rules, habit, error - errors[best]);
    }
}

static void note_lag(struct estimator *estimator)
{
    struct fidelity *fidelity = &estimator->ledger.fidelity;
    const int usual = key_log_usual_delay(&estimator->keys);
    if (estimator->keys.delays_measured < SETTLED_MEASUREMENTS || estimator->keys.delay_shares[usual] < 0.7F)
        return;
    fidelity->least_lag_frames =
        fidelity->least_lag_frames < 0 ? usual : min_int(fidelity->least_lag_frames, usual);
    fidelity->most_lag_frames = max_int(fidelity->most_lag_frames, usual);
}

static void settle(struct estimator *estimator, struct key_change *change)
{
    change->settled = true;
    const int from = history_find(&estimator->history, change->frame);
    if (from < 0)
        return;
    const struct rerun rerun = {from, &estimator->rules, &estimator->keys, NULL, false};
    int errors[DELAYS];
    const int usual = key_log_usual_delay(&estimator->keys);
    const int best = try_delays(estimator, change, &rerun, 0, DELAYS - 1, errors);
    int near_usual = INT_MAX;
    for (int delay = max_int(usual - DELAY_SPREAD, 0); delay <= min_int(usual + DELAY_SPREAD, DELAYS - 1);
         delay++)
        near_usual = min_int(near_usual, errors[delay]);
    /* A turn shows only that its key was in time; a wrong idea of corners would pass for lag. */
    const struct game *then = &history_at(&estimator->history, from)->game;
    const bool turn = direction_is_horizontal(change->key) != direction_is_horizontal(then->player.direction);
    if (change->key != DIR_NONE && (!turn || errors[usual] > errors[best] + 20)
        && key_log_learn(&estimator->keys, errors)) {
        ledger_check(&estimator->ledger, MODEL_KEY_LAG, errors[usual] == errors[best]);
        note_lag(estimator);
    }
    try_habits(estimator, change, from, near_usual);
}

void habits_learn(struct estimator *estimator)
{
    struct key_log *keys = &estimator->keys;
    for (int i = 0; i < keys->count; i++)
        if (!keys->changes[i].settled && estimator->clock.frame >= keys->changes[i].frame + SETTLING_FRAMES)
            settle(estimator, &keys->changes[i]);
}
