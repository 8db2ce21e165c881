#include "doubts.h"

#include <math.h>

#include "mspacbot/base/numbers.h"
#include "plan.h"

static const float UNFORESEEABLE_DOUBT = 0.22F, AIMLESS_HORIZON_CUT = 0.5F, MISS_PX = 6, DRIFT_GAIN = 1.5F,
                   MOST_DRIFT_PX = 3, AIMFUL_DOUBT = 0.03F, AIMLESS_DOUBT = 0.2F, EARNED_TRUST = 0.7F,
                   PX_BETWEEN_TURNS = 40, HARRYING_SPEED = 1.03F, EXACT_TRUST = 0.93F;

/* Where ghosts are foreseen, a small error is the chief danger, so even one that passes counts. */
float doubts_spread_px(const struct estimate *estimate)
{
    const enum temper temper = doubts_temper(estimate);
    const float misses = temper == TEMPER_PLAIN || temper == TEMPER_CAREFUL
                             ? 2 - estimate->ghost_motion_trust - estimate->player_motion_trust
                             : 0;
    return fminf(fmaxf(DRIFT_GAIN * estimate->drift_px, MISS_PX * misses), MOST_DRIFT_PX)
           + estimate->frames_per_look - 1;
}

/* From 0 to 1: how little the ghosts keep to any rule. */
static float aimlessness(const struct estimate *estimate)
{
    float doubt = 0;
    for (int name = 0; name < GHOSTS; name++)
        doubt += estimate->turn_doubts[name][MODE_CHASING] / GHOSTS;
    return fminf(fmaxf((doubt - AIMFUL_DOUBT) / AIMLESS_DOUBT, 0), 1);
}

int doubts_horizon_frames(const struct estimate *estimate, const struct planner_settings *settings)
{
    return (int)((float)settings->horizon_frames * (1 - AIMLESS_HORIZON_CUT * aimlessness(estimate)));
}

static int count_unforeseeable(const struct estimate *estimate, enum ghost_mode mode)
{
    int count = 0;
    for (int name = 0; name < GHOSTS; name++)
        count += estimate->turn_doubts[name][mode] > (policy_has_target(&estimate->rules.policies[name][mode])
                                                          ? UNFORESEEABLE_DOUBT
                                                          : UNFORESEEABLE_DOUBT / 2);
    return count;
}

/* A line is the better guide while at most one blue ghost turns at random. */
float doubts_harvest_share(const struct estimate *estimate, const struct planner_settings *settings)
{
    return (float)settings->harvest_share * (float)max_int(count_unforeseeable(estimate, MODE_BLUE) - 1, 0)
           / (GHOSTS - 1);
}

/* With few looks a reversal is keyed at once, and not at a moment that is planned. */
int doubts_look_frames(const struct estimate *estimate)
{
    return estimate->frames_per_look > SPARSE_LOOK_FRAMES
               ? 1
               : max_int((int)(estimate->frames_per_look + 0.2F), 1);
}

static bool is_harried(const struct game_rules *rules)
{
    const float her_speed = speed_px_a_frame(&rules->player_speeds[PACE_PLAYER])
                            * (1 + (float)turn_gain_px(&rules->variant) / PX_BETWEEN_TURNS);
    int harriers = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct policy *policy = &rules->policies[name][MODE_CHASING];
        harriers += policy->aim == AIM_HER && policy->metric == METRIC_PATH
                    && speed_px_a_frame(&rules->own_speeds[name]) > HARRYING_SPEED * her_speed;
    }
    return harriers > GHOSTS / 2;
}

enum temper doubts_temper(const struct estimate *estimate)
{
    const int strays = count_unforeseeable(estimate, MODE_CHASING);
    if (is_harried(&estimate->rules))
        return TEMPER_HARRIED;
    if (strays > 0)
        return strays > GHOSTS / 2 ? TEMPER_MODEST : TEMPER_HASTY;
    return estimate->rules.blue_frames == 0 && estimate->player_motion_trust < EXACT_TRUST ? TEMPER_CAREFUL
                                                                                           : TEMPER_PLAIN;
}

/* Where the game is not just the arcade, a wave may change sooner or later than foreseen, or not at all. So
 * no plan may rest on it until it has been seen to. */
void doubts_distrust_waves(struct game_rules *rules, struct game *root, const struct estimate *estimate)
{
    if (estimate->is_wary && estimate->wave_trust < EARNED_TRUST) {
        rules->wave_changes = game_is_scattering(root, rules);
        rules->reversal_frames[0] = UINT16_MAX + 1;
        for (int name = 0; name < GHOSTS; name++)
            root->ghosts[name].must_reverse &= root->ghosts[name].blue;
    }
}
