#include "traits.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/steering.h"

enum { MOST_LISTED = 5, BITE_SLACK_PX = 3, LEAST_BITE_PX = 3 };
static const float PLAUSIBLE_SHARE = 0.12F, REFUTED_SHARE = 0.03F, USUAL_TIE_PRIOR = 30;

/* Rare observations count for much, so traits that have only those forget fast. */
static const struct {
    int count;
    float priors[MOST_LISTED];
    float forgetting;
} PRIORS[TRAITS] = {
    [TRAIT_CORNERS] = {5, {60, 31, 3, 3, 3}, 1e-4F},
    [TRAIT_NO_STALL] = {2, {65, 35}, 1e-4F},
    [TRAIT_REMEMBERED_STICK] = {2, {65, 35}, 1e-4F},
    [TRAIT_DOTS_AT_CENTRE] = {2, {70, 30}, 1e-4F},
    [TRAIT_CENTRE_REVERSALS] = {2, {92, 8}, 1e-4F},
    [TRAIT_DIFFICULTY] = {DIFFICULTIES, {70, 4, 12, 14}, 0.01F},
    [TRAIT_SLOW_TUNNELS] = {SLOW_TUNNEL_KINDS, {60, 20, 20}, 0.003F},
    [TRAIT_TUNNEL_SKIP] = {TUNNEL_SKIPS, {60, 20, 20}, 0.01F},
    [TRAIT_CHOICE_PLACE] = {CHOICE_PLACES, {60, 20, 20}, 1e-4F},
    [TRAIT_NO_UPWARD_SLIP] = {2, {70, 30}, 1e-4F},
    [TRAIT_WAVES] = {WAVE_KINDS, {60, 20, 20}, 1e-4F},
    [TRAIT_TIE_ORDER] = {TIE_ORDERS, {0}, 1e-3F},
    [TRAIT_INSTANT_REVERSALS] = {2, {70, 30}, 0.01F},
    [TRAIT_NO_BARE_REVERSAL] = {2, {65, 35}, 0.01F},
    [TRAIT_NO_FREEZE] = {2, {70, 30}, 0.01F},
    [TRAIT_NO_EYES] = {2, {80, 20}, 0.01F},
    [TRAIT_SUDDEN_EXITS] = {2, {85, 15}, 0.01F},
    [TRAIT_REACH] = {REACHES, {55, 15, 19, 8, 3}, 0.003F},
    [TRAIT_OWN_BLUE_TIMES] = {2, {60, 40}, 0.01F},
    [TRAIT_FAR_IRIS_IS_HEADING] = {2, {60, 40}, 1e-3F},
    [TRAIT_NEAR_IRIS_IS_HEADING] = {2, {70, 30}, 1e-3F},
};

void traits_init(struct belief traits[TRAITS])
{
    float ties[TIE_ORDERS];
    for (int order = 0; order < TIE_ORDERS; order++)
        ties[order] = order == 0 ? USUAL_TIE_PRIOR : 1;
    for (enum trait trait = 0; trait < TRAITS; trait++)
        belief_init(&traits[trait], PRIORS[trait].count,
                    trait == TRAIT_TIE_ORDER ? ties : PRIORS[trait].priors, PRIORS[trait].forgetting);
}

int trait_reach_px(int candidate)
{
    static const int REACH_PX[REACHES] = {0, 5, 8, 11, 14};
    return REACH_PX[candidate];
}

void trait_apply(enum trait trait, int candidate, struct game_variant *variant)
{
    static const int CHOICE_PX[CHOICE_PLACES] = {0, 4, 1};
    bool *const switches[TRAITS] = {
        [TRAIT_NO_STALL] = &variant->no_pill_stall,
        [TRAIT_REMEMBERED_STICK] = &variant->remembered_stick,
        [TRAIT_DOTS_AT_CENTRE] = &variant->dots_at_centre,
        [TRAIT_CENTRE_REVERSALS] = &variant->centre_reversals,
        [TRAIT_NO_UPWARD_SLIP] = &variant->no_upward_slip,
        [TRAIT_INSTANT_REVERSALS] = &variant->instant_reversals,
        [TRAIT_NO_BARE_REVERSAL] = &variant->no_bare_reversal,
        [TRAIT_NO_FREEZE] = &variant->no_freeze,
        [TRAIT_NO_EYES] = &variant->no_eyes,
        [TRAIT_SUDDEN_EXITS] = &variant->sudden_exits,
    };
    if (switches[trait]) {
        *switches[trait] = candidate;
    } else if (trait == TRAIT_CORNERS) {
        variant->no_cornering = candidate > 0;
        variant->corner_gain_px = candidate > 0 ? candidate - 1 : 0;
    } else if (trait == TRAIT_SLOW_TUNNELS) {
        variant->tunnels_always_slow = candidate == SLOW_ALWAYS;
        variant->tunnels_never_slow = candidate == SLOW_NEVER;
    } else if (trait == TRAIT_DIFFICULTY) {
        variant->hard = candidate == DIFFICULTY_HARD;
    } else if (trait == TRAIT_TUNNEL_SKIP) {
        variant->tunnel_skip_px = candidate * HIDDEN_PX;
    } else if (trait == TRAIT_CHOICE_PLACE) {
        variant->choice_px = CHOICE_PX[candidate];
    } else if (trait == TRAIT_WAVES) {
        variant->waves = (enum waves)candidate;
    } else if (trait == TRAIT_TIE_ORDER) {
        variant->tie_order = candidate;
    } else if (trait == TRAIT_REACH) {
        variant->reach_px = trait_reach_px(candidate);
    }
}

bool traits_look_like_arcade(const struct belief traits[TRAITS])
{
    return traits[TRAIT_CORNERS].shares[0] > REFUTED_SHARE
           && traits[TRAIT_NO_STALL].shares[0] > REFUTED_SHARE;
}

struct game_variant traits_proven(const struct belief traits[TRAITS])
{
    struct game_variant variant = traits_variant(traits);
    static const enum trait AIMING[] = {TRAIT_CHOICE_PLACE, TRAIT_NO_UPWARD_SLIP, TRAIT_TIE_ORDER};
    for (int i = 0; i < COUNT_OF(AIMING); i++)
        if (traits[AIMING[i]].shares[0] > PLAUSIBLE_SHARE)
            trait_apply(AIMING[i], 0, &variant);
    return variant;
}

struct game_variant traits_variant(const struct belief traits[TRAITS])
{
    struct game_variant variant = {0};
    for (enum trait trait = 0; trait < TRAITS; trait++)
        trait_apply(trait, traits[trait].best, &variant);
    /* A reach of up to a tile can hardly be told from the arcade's. */
    variant.reach_px = variant.reach_px > TILE_PX ? variant.reach_px : 0;
    return variant;
}

/* From the last candidate down, or from the first up. */
static int first_plausible(const struct belief *belief, int step)
{
    int candidate = step < 0 ? belief->count - 1 : 0;
    float share = belief->shares[candidate];
    while (share < PLAUSIBLE_SHARE) {
        candidate += step;
        share += belief->shares[candidate];
    }
    return candidate;
}

void traits_make_wary(const struct belief traits[TRAITS], struct game_variant *variant)
{
    trait_apply(TRAIT_REACH, first_plausible(&traits[TRAIT_REACH], 1), variant);
    variant->bite_px = max_int(variant->reach_px - BITE_SLACK_PX, LEAST_BITE_PX);
    trait_apply(TRAIT_REACH, first_plausible(&traits[TRAIT_REACH], -1), variant);
    /* A box of a tile takes in both her tile and any shorter reach. */
    const bool is_her_tile = traits[TRAIT_REACH].best == 0 && variant->reach_px < TILE_PX;
    variant->reach_px = is_her_tile ? 0 : max_int(variant->reach_px, TILE_PX);
    trait_apply(TRAIT_NO_BARE_REVERSAL, first_plausible(&traits[TRAIT_NO_BARE_REVERSAL], -1), variant);
    trait_apply(TRAIT_DOTS_AT_CENTRE, first_plausible(&traits[TRAIT_DOTS_AT_CENTRE], -1), variant);
}
