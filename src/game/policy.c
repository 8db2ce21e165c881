#include "mspacbot/game/policy.h"

#include <stdio.h>

enum { CLEAR_LEANING = 12 };

static const char *leaning_text(const struct policy *policy)
{
    static const char *const TEXTS[LEANINGS] = {"mostly straight on", "mostly towards her",
                                                "mostly towards her", "mostly to cut her off"};
    int strongest = 0;
    for (int leaning = 1; leaning < LEANINGS; leaning++)
        strongest = policy->leanings[leaning] > policy->leanings[strongest] ? leaning : strongest;
    return policy->leanings[strongest] >= CLEAR_LEANING ? TEXTS[strongest] : "by no rule that is known";
}

static const char *way_text(const struct policy *policy)
{
    static const char *const TOWARDS[METRICS] = {"a straight line to ", "a straight line to ",
                                                 "rows and columns to ", "the shortest path to "};
    return policy->aim == AIM_AWAY || !policy_has_target(policy) ? "" : TOWARDS[policy->metric];
}

void policy_to_text(const struct policy *policy, char text[POLICY_TEXT_SIZE])
{
    static const char *const AIM_TEXTS[AIM_KINDS] = {
        [AIM_HER] = "her",
        [AIM_TWO_AHEAD] = "2 tiles ahead of her",
        [AIM_FOUR_AHEAD] = "4 tiles ahead of her",
        [AIM_MIRRORED] = "Blinky's mirror image",
        [AIM_SHY] = "her, shy when near",
        [AIM_AWAY] = "away from her",
        [AIM_TOP_RIGHT] = "the top right",
        [AIM_TOP_LEFT] = "the top left",
        [AIM_BOTTOM_RIGHT] = "the bottom right",
        [AIM_BOTTOM_LEFT] = "the bottom left",
        [AIM_ANY_CORNER] = "any corner",
        [AIM_NOTHING] = "at random",
        [AIM_CLOCKWISE] = "at random",
        [AIM_LOOKAHEAD] = "two junctions ahead, towards her",
    };
    const int length = snprintf(text, POLICY_TEXT_SIZE, "%s%s", way_text(policy),
                                policy->aim == AIM_LEANINGS ? leaning_text(policy) : AIM_TEXTS[policy->aim]);
    if (policy->whim_percent > 0)
        snprintf(text + length, (size_t)(POLICY_TEXT_SIZE - length), ", %d%% at random",
                 policy->whim_percent);
}
