/* The ways in which games differ, each a belief whose first candidate is the arcade's. */
#pragma once

#include "belief.h"
#include "mspacbot/game/rules.h"

enum trait {
    TRAIT_CORNERS, /* cut, or taken at the centre with a gain of 0 to 3 pixels */
    TRAIT_NO_STALL,
    TRAIT_REMEMBERED_STICK,
    TRAIT_DOTS_AT_CENTRE,
    TRAIT_CENTRE_REVERSALS,
    HER_TRAITS, /* those above show in how she moves */
    TRAIT_DIFFICULTY = HER_TRAITS,
    TRAIT_SLOW_TUNNELS,
    TRAIT_TUNNEL_SKIP,
    TRAIT_CHOICE_PLACE,
    TRAIT_NO_UPWARD_SLIP,
    TRAIT_WAVES,
    TRAIT_TIE_ORDER,
    TRAIT_INSTANT_REVERSALS,
    TRAIT_NO_BARE_REVERSAL,
    TRAIT_NO_FREEZE,
    TRAIT_NO_EYES,
    TRAIT_SUDDEN_EXITS,
    TRAIT_REACH,
    TRAIT_OWN_BLUE_TIMES,
    TRAIT_FAR_IRIS_IS_HEADING, /* it does not show a turn that is more than half a tile off */
    TRAIT_NEAR_IRIS_IS_HEADING,
    TRAITS,
};

/* Which row of the arcade's level table a level has. */
enum difficulty { DIFFICULTY_AS_SHOWN, DIFFICULTY_HARD, DIFFICULTY_HARDEST, DIFFICULTY_FIXED, DIFFICULTIES };
enum { SLOW_EARLY, SLOW_ALWAYS, SLOW_NEVER, SLOW_TUNNEL_KINDS };
enum { TUNNEL_SKIPS = 3, CHOICE_PLACES = 3, REACHES = 5 };

void traits_init(struct belief traits[TRAITS]);

/* As struct game_variant has it. */
int trait_reach_px(int candidate);

/* Gives the variant that candidate of the trait, if it is one of the game's rules. */
void trait_apply(enum trait trait, int candidate, struct game_variant *variant);

/* Whether all that shows within seconds has been as in the arcade. */
bool traits_look_like_arcade(const struct belief traits[TRAITS]);

/* The likeliest candidates. */
struct game_variant traits_variant(const struct belief traits[TRAITS]);
/* The same, but with the arcade's aiming while it is plausible: ghosts that aim at nothing show little of it.
 */
struct game_variant traits_proven(const struct belief traits[TRAITS]);

/* Where it could cost her life or a ghost, takes the worst candidate that is at all likely. */
void traits_make_wary(const struct belief traits[TRAITS], struct game_variant *variant);
