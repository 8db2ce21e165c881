#include "policies.h"

#include <math.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/steering.h"

enum { WHIMS = MAX_CANDIDATES / MAX_KINDS, LEANING_UNIT = 16, SLIPS = 2, LEAST_NAMED_WHIM_PERCENT = 4 };
static const float WHIM_SHARES[WHIMS] = {0.008F, 0.07F, 0.2F, 0.45F}, WHIM_PRIORS[WHIMS] = {70, 14, 10, 6};
/* A ghost may change its ways unannounced, most likely for ways that it has had before. */
static const float FORGETTING = 0.002F, HABIT_RATE = 0.003F, LEAST_PRIOR = 1e-4F, LEANING_RATE = 0.08F,
                   LEANING_MISS_RATE = 0.012F, FEARLESS_PRIOR = 0.15F, SHARED_PRIOR = 0.14F;
/* The share of turns at which two policies disagree. */
static const float WHIM_MISSES = 0.55F, OTHER_AIM_MISSES = 0.35F, OTHER_METRIC_MISSES = 0.15F;

static void list_kinds(struct policies *policies)
{
    for (enum aim aim = AIM_HER; aim < AIM_LOOKAHEAD; aim++)
        for (enum metric metric = METRIC_LINE; metric < METRICS; metric++) {
            const bool moves = aim <= AIM_AWAY, is_corner = !moves && aim < AIM_ANY_CORNER;
            if (metric == METRIC_LINE || (metric == METRIC_FINE_LINE && aim == AIM_HER)
                || (metric == METRIC_MANHATTAN && (moves || is_corner))
                || (metric == METRIC_PATH && moves && aim != AIM_MIRRORED))
                policies->kinds[policies->kind_count++] =
                    (struct policy){.aim = (uint8_t)aim, .metric = (uint8_t)metric};
        }
}

static float common_prior(const struct policy *kind, bool is_blue)
{
    if (is_blue && kind->aim == AIM_CLOCKWISE)
        return 40;
    if (kind->aim == AIM_NOTHING || (kind->aim == AIM_AWAY && is_blue))
        return 10;
    return kind->aim == AIM_HER ? 4 : 1;
}

static float kind_prior(const struct policy *kind, enum ghost_name name, enum ghost_mode mode)
{
    const bool by_line = kind->metric == METRIC_LINE;
    if (by_line && mode != MODE_BLUE && kind->aim == ghost_ai_policy(GHOST_AI_ARCADE, name, mode).aim)
        return 150;
    if (mode == MODE_SCATTERING && by_line && kind->aim == AIM_TOP_RIGHT + name)
        return 20;
    return common_prior(kind, mode == MODE_BLUE);
}

static void start_belief(const struct policies *policies, struct policy_belief *policy,
                         const float *kind_priors)
{
    float priors[MAX_CANDIDATES];
    for (int i = 0; i < policies->kind_count * WHIMS; i++)
        priors[i] = kind_priors[i / WHIMS] * WHIM_PRIORS[i % WHIMS];
    belief_init(&policy->belief, policies->kind_count * WHIMS, priors, FORGETTING);
    policy->leaning_misses = WHIM_MISSES;
}

void policies_init(struct policies *policies)
{
    *policies = (struct policies){0};
    list_kinds(policies);
    float priors[MAX_KINDS] = {0};
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        for (enum ghost_mode mode = MODE_SCATTERING; mode <= MODE_BLUE; mode++) {
            for (int kind = 0; kind < policies->kind_count; kind++)
                priors[kind] = kind_prior(&policies->kinds[kind], name, mode);
            start_belief(policies, &policies->ghosts[name][mode], priors);
        }
    belief_init(&policies->are_fearless, 2, (const float[]){1 - FEARLESS_PRIOR, FEARLESS_PRIOR}, FORGETTING);
    for (int pool = 0; pool < POOLS; pool++) {
        for (int kind = 0; kind < policies->kind_count; kind++)
            priors[kind] = common_prior(&policies->kinds[kind], pool == MODE_BLUE);
        start_belief(policies, &policies->pools[pool].policy, priors);
        belief_init(&policies->pools[pool].is_shared, 2, (const float[]){1 - SHARED_PRIOR, SHARED_PRIOR},
                    FORGETTING / GHOSTS);
    }
}

/* One turn, as every kind of policy sees it. */
struct case_study {
    const struct policies *policies;
    const struct turn *turn;
    unsigned choices;
    float tie_wins[1 << DIRECTIONS]; /* the chance that the exit taken is the first of these */
    float hits[CHOICE_PLACES][SLIPS][MAX_KINDS];
    unsigned best_exits[MAX_KINDS]; /* by the likeliest traits; 0 for a kind that draws */
};

static void weigh_ties(struct case_study *study, const struct belief *orders)
{
    for (unsigned exits = study->choices; exits; exits = (exits - 1) & study->choices)
        for (int order = 0; order < TIE_ORDERS; order++)
            study->tie_wins[exits] +=
                break_tie(order, exits) == study->turn->taken ? orders->shares[order] : 0;
}

static void find_hits(struct case_study *study, struct game_rules rules, int place, int slip)
{
    const bool is_likeliest = rules.variant.no_upward_slip == slip;
    const int likeliest_px = rules.variant.choice_px;
    trait_apply(TRAIT_CHOICE_PLACE, place, &rules.variant);
    trait_apply(TRAIT_NO_UPWARD_SLIP, slip, &rules.variant);
    for (int kind = 0; kind < study->policies->kind_count; kind++) {
        const struct policy *policy = &study->policies->kinds[kind];
        const int draws = policy_draws(policy, study->choices);
        for (int draw = 0; draw < draws && policy->aim != AIM_LEANINGS; draw++) {
            const unsigned exits =
                policy_best_exits(policy, &study->turn->games[place], &rules, study->turn->name, draw);
            study->hits[place][slip][kind] += study->tie_wins[exits] / (float)draws;
            if (draws == 1 && is_likeliest && rules.variant.choice_px == likeliest_px)
                study->best_exits[kind] = exits;
        }
    }
}

/* A softmax over the exits, which takes one step towards the turn. Returns the chance that it gave the turn.
 */
static float lean(struct policy_belief *ghost, const unsigned favoured[LEANINGS], unsigned choices,
                  enum direction taken)
{
    float odds[DIRECTIONS] = {0}, total = 0, most = 0;
    for (enum direction exit = DIR_UP; exit < DIR_NONE; exit++) {
        float favour = 0;
        for (int leaning = 0; leaning < LEANINGS; leaning++)
            favour += favoured[leaning] >> exit & 1U ? ghost->leanings[leaning] : 0;
        total += odds[exit] = choices >> exit & 1U ? expf(favour) : 0;
        most = fmaxf(most, odds[exit]);
    }
    for (int leaning = 0; leaning < LEANINGS; leaning++) {
        float surprise = (float)(favoured[leaning] >> taken & 1U);
        for (enum direction exit = DIR_UP; exit < DIR_NONE; exit++)
            surprise -= favoured[leaning] >> exit & 1U ? odds[exit] / total : 0;
        ghost->leanings[leaning] =
            fminf(fmaxf(ghost->leanings[leaning] + 2 * LEANING_RATE * surprise, -6), 6);
    }
    blend(&ghost->leaning_misses, (float)(odds[taken] < most), LEANING_MISS_RATE);
    return odds[taken] / total;
}

static float with_whim(const struct case_study *study, int candidate, float hit)
{
    const float whim = WHIM_SHARES[candidate % WHIMS];
    return (1 - whim) * hit + whim / (float)__builtin_popcount(study->choices);
}

static float chance_under(const struct case_study *study, const struct belief *belief, const float *hits)
{
    float chance = 0;
    for (int i = 0; i < belief->count; i++)
        chance += belief->shares[i] * with_whim(study, i, hits[i / WHIMS]);
    return chance;
}

static void learn_tie_order(const struct case_study *study, const struct belief *belief, const float *hits,
                            struct belief *orders)
{
    float likelihoods[TIE_ORDERS];
    for (int order = 0; order < TIE_ORDERS; order++) {
        float by_order[MAX_KINDS] = {0};
        for (int kind = 0; kind < study->policies->kind_count; kind++) {
            const unsigned exits = study->best_exits[kind];
            by_order[kind] = exits ? (float)(break_tie(order, exits) == study->turn->taken) : hits[kind];
        }
        likelihoods[order] = chance_under(study, belief, by_order);
    }
    belief_observe(orders, likelihoods);
}

static void learn_policy(const struct case_study *study, struct belief *belief, const float *hits)
{
    float likelihoods[MAX_CANDIDATES];
    for (int i = 0; i < belief->count; i++)
        likelihoods[i] = with_whim(study, i, hits[i / WHIMS]);
    belief_observe(belief, likelihoods);
    for (int i = 0; i < belief->count; i++)
        belief->priors[i] =
            fmaxf(belief->priors[i] + HABIT_RATE * (belief->shares[i] - belief->priors[i]), LEAST_PRIOR);
}

/* Returns whether the arcade would have it scatter. */
static bool learn_waves(const struct case_study *study, const struct game_rules *rules, const float *hits,
                        struct belief *waves)
{
    const struct turn *turn = study->turn;
    float likelihoods[WAVE_KINDS];
    enum ghost_mode modes[WAVE_KINDS];
    for (enum waves kind = WAVES_ARCADE; kind < WAVE_KINDS; kind++) {
        struct game_rules other = {.level = rules->level,
                                   .variant = {.hard = rules->variant.hard, .waves = kind}};
        game_rules_set_waves(&other);
        modes[kind] = ghost_mode(&turn->games[0], &other, turn->name, false);
        /* Tempered, since a policy that is still being learnt foresees little. */
        likelihoods[kind] =
            sqrtf(chance_under(study, &study->policies->ghosts[turn->name][modes[kind]].belief, hits));
    }
    belief_observe(waves, likelihoods);
    return modes[WAVES_ARCADE] == MODE_SCATTERING;
}

/* Each trait is judged with the others, and the policy, as they are believed to be. Fills `hits` likewise. */
static void learn_aiming(const struct case_study *study, const struct belief *belief,
                         struct belief traits[TRAITS], float hits[MAX_KINDS])
{
    struct belief *places = &traits[TRAIT_CHOICE_PLACE], *slips = &traits[TRAIT_NO_UPWARD_SLIP];
    float by_place[CHOICE_PLACES] = {0}, by_slip[SLIPS] = {0};
    for (int place = 0; place < CHOICE_PLACES; place++)
        for (int slip = 0; slip < SLIPS; slip++) {
            const float chance = chance_under(study, belief, study->hits[place][slip]);
            by_place[place] += slips->shares[slip] * chance;
            by_slip[slip] += places->shares[place] * chance;
            for (int kind = 0; kind < study->policies->kind_count; kind++)
                hits[kind] += places->shares[place] * slips->shares[slip] * study->hits[place][slip][kind];
        }
    belief_observe(places, by_place);
    belief_observe(slips, by_slip);
}

static bool was_foreseen(const struct game_rules *rules, const struct policy *policy, const struct game *game,
                         const struct case_study *study)
{
    for (int draw = 0; draw < policy_draws(policy, study->choices); draw++)
        if (break_tie(rules->variant.tie_order,
                      policy_best_exits(policy, game, rules, study->turn->name, draw))
            == study->turn->taken)
            return true;
    return false;
}

static void learn_pool(const struct case_study *study, struct pool *pool, const unsigned favoured[LEANINGS],
                       const float own_hits[MAX_KINDS], float own_chance)
{
    float hits[MAX_KINDS];
    memcpy(hits, own_hits, sizeof hits);
    hits[study->policies->kind_count - 1] = lean(&pool->policy, favoured, study->choices, study->turn->taken);
    belief_observe_odds(&pool->is_shared, chance_under(study, &pool->policy.belief, hits) / own_chance);
    learn_policy(study, &pool->policy.belief, hits);
}

bool policies_observe(struct policies *policies, struct belief traits[TRAITS], const struct game_rules *rules,
                      const struct turn *turn)
{
    const struct game *game = &turn->games[traits[TRAIT_CHOICE_PLACE].best];
    const enum ghost_mode mode = ghost_mode(game, rules, turn->name, game->ghosts[turn->name].blue);
    struct policy_belief *ghost = &policies->ghosts[turn->name][mode];
    struct belief *belief = &ghost->belief;
    struct case_study study = {policies, turn,
                               .choices = ghost_choices(&game->ghosts[turn->name], &rules->maze)};
    weigh_ties(&study, &traits[TRAIT_TIE_ORDER]);
    unsigned favoured[LEANINGS];
    ghost_leanings(game, rules, turn->name, favoured);
    const float leaning_hit = lean(ghost, favoured, study.choices, turn->taken);
    for (int i = 0; i < CHOICE_PLACES * SLIPS; i++) {
        find_hits(&study, *rules, i / SLIPS, i % SLIPS);
        study.hits[i / SLIPS][i % SLIPS][policies->kind_count - 1] = leaning_hit;
    }
    float hits[MAX_KINDS] = {0};
    learn_aiming(&study, belief, traits, hits);
    learn_tie_order(&study, belief, hits, &traits[TRAIT_TIE_ORDER]);
    /* A game that seems to have no waves may only scatter as it chases. */
    if (mode != MODE_BLUE && learn_waves(&study, rules, hits, &traits[TRAIT_WAVES]) && mode == MODE_CHASING)
        learn_policy(&study, &policies->ghosts[turn->name][MODE_SCATTERING].belief, hits);
    const float own_chance = chance_under(&study, belief, hits);
    learn_pool(&study, &policies->pools[mode], favoured, hits, own_chance);
    if (mode != MODE_BLUE)
        learn_pool(&study, &policies->pools[POOL_UNLESS_BLUE], favoured, hits, own_chance);
    else
        belief_observe_odds(&policies->are_fearless,
                            chance_under(&study, &policies->ghosts[turn->name][MODE_CHASING].belief, hits)
                                / own_chance);
    learn_policy(&study, belief, hits);
    return was_foreseen(rules, &rules->policies[turn->name][mode], game, &study);
}

static int likeliest_kind(const struct belief *belief)
{
    int likeliest = 0;
    float most = 0;
    for (int first = 0; first < belief->count; first += WHIMS) {
        float share = 0;
        for (int whim = 0; whim < WHIMS; whim++)
            share += belief->shares[first + whim];
        likeliest = share > most ? first / WHIMS : likeliest;
        most = fmaxf(most, share);
    }
    return likeliest;
}

static float own_misses(const struct policy *policy, const struct policy_belief *ghost)
{
    return policy->aim == AIM_LEANINGS     ? ghost->leaning_misses
           : policy->aim == AIM_ANY_CORNER ? OTHER_AIM_MISSES
           : policy_has_target(policy)     ? 0
                                           : WHIM_MISSES;
}

/* Returns the chance that it mispredicts a turn. */
static float choose_policy(const struct policies *policies, const struct policy_belief *ghost,
                           struct policy *chosen)
{
    *chosen = policies->kinds[likeliest_kind(&ghost->belief)];
    float whims = 0, misses = 0;
    for (int i = 0; i < ghost->belief.count; i++) {
        const struct policy *kind = &policies->kinds[i / WHIMS];
        whims += ghost->belief.shares[i] * WHIM_SHARES[i % WHIMS];
        misses += ghost->belief.shares[i]
                  * (kind->aim != chosen->aim         ? OTHER_AIM_MISSES
                     : kind->metric != chosen->metric ? OTHER_METRIC_MISSES
                                                      : 0);
    }
    const float own = own_misses(chosen, ghost);
    const int percent = (int)lrintf(100 * whims);
    chosen->whim_percent = (uint8_t)(own == 0 && percent >= LEAST_NAMED_WHIM_PERCENT ? percent : 0);
    for (int leaning = 0; leaning < LEANINGS && chosen->aim == AIM_LEANINGS; leaning++)
        chosen->leanings[leaning] = (int8_t)lrintf(LEANING_UNIT * ghost->leanings[leaning]);
    return fmaxf(own, fminf(WHIM_MISSES * whims + misses, WHIM_MISSES));
}

/* `odds` is the belief that the other holds, against the ghost's own; `total` sums the odds so far. */
static void mix_in(struct policy_belief *mixed, const struct policy_belief *other, const struct belief *odds,
                   float *total)
{
    const float weight = odds->shares[1] / odds->shares[0];
    *total += weight;
    const float share = weight / *total;
    for (int candidate = 0; candidate < mixed->belief.count; candidate++)
        blend(&mixed->belief.shares[candidate], other->belief.shares[candidate], share);
    for (int leaning = 0; leaning < LEANINGS; leaning++)
        blend(&mixed->leanings[leaning], other->leanings[leaning], share);
    blend(&mixed->leaning_misses, other->leaning_misses, share);
}

static struct policy_belief pooled_belief(const struct policies *policies, int name, int mode)
{
    struct policy_belief mixed = policies->ghosts[name][mode];
    float total = 1;
    const struct pool *pool = &policies->pools[mode], *unless_blue = &policies->pools[POOL_UNLESS_BLUE];
    mix_in(&mixed, &pool->policy, &pool->is_shared, &total);
    if (mode == MODE_BLUE)
        mix_in(&mixed, &policies->ghosts[name][MODE_CHASING], &policies->are_fearless, &total);
    else
        mix_in(&mixed, &unless_blue->policy, &unless_blue->is_shared, &total);
    return mixed;
}

void policies_apply(const struct policies *policies, struct game_rules *rules,
                    float doubts[GHOSTS][GHOST_MODES])
{
    for (int name = 0; name < GHOSTS; name++)
        for (int mode = 0; mode < GHOST_MODES; mode++) {
            const struct policy_belief belief = pooled_belief(policies, name, mode);
            doubts[name][mode] = choose_policy(policies, &belief, &rules->policies[name][mode]);
        }
}
