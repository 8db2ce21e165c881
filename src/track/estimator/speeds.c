#include "speeds.h"

#include <math.h>

#include "mspacbot/game/motion.h"

/* Errors, as shares of the speed. */
static const float FIRST_ERROR = 0.06F, NEXT_LEVEL_ERROR = 0.03F, SHORT_RUN_ERROR = 0.012F,
                   LONG_RUN_ERROR = 0.0015F, TABLE_ERROR = 0.025F, OWN_SPEED_GAP = 0.07F;
static const float LONG_RUN_FRAMES = 100;
static const float READING_ERROR_PX = 0.65F, UNEXPLAINED_LIKELIHOOD = 0.03F, SLOWEST = 0.2F, FASTEST = 2;
enum { TELLING_OBSERVATIONS = 3, GHOSTS_USUAL_PACE = PLAYER_PACES + PACE_GHOST };

static struct speed *speed_at(struct game_rules *rules, int pace)
{
    return pace < PLAYER_PACES     ? &rules->player_speeds[pace]
           : pace < FIRST_OWN_PACE ? &rules->ghost_speeds[pace - PLAYER_PACES]
                                   : &rules->own_speeds[pace - FIRST_OWN_PACE];
}

static int usual_pace(int pace)
{
    return pace < PLAYER_PACES ? PACE_PLAYER : GHOSTS_USUAL_PACE;
}

static uint32_t rate_of(float px_a_frame)
{
    return (uint32_t)(fminf(fmaxf(px_a_frame, SLOWEST), FASTEST) * FULL_RATE / 2);
}

static bool has_long_runs(const struct timing *timing)
{
    return timing->frames > LONG_RUN_FRAMES * (float)timing->runs;
}

static bool could_be(const struct timing *timing, struct speed speed)
{
    const struct measure *measure = &timing->measure;
    const float off = fabsf(speed_px_a_frame(&speed) - measure->mean);
    if (has_long_runs(timing))
        return off <= fmaxf(3 * READING_ERROR_PX * sqrtf((float)timing->runs) / timing->frames,
                            LONG_RUN_ERROR * measure->mean);
    return off <= fmaxf(2.5F * sqrtf(measure->variance), SHORT_RUN_ERROR * measure->mean);
}

bool speeds_is_timed(const struct speeds *speeds, int pace)
{
    return speeds->timings[pace].measure.observations >= TELLING_OBSERVATIONS;
}

bool speeds_was_timed(const struct speeds *speeds, int pace)
{
    return speeds->factors[DIFFICULTY_AS_SHOWN][pace] > 0;
}

static bool is_off_pattern(const struct speeds *speeds, int pace)
{
    const struct timing *timing = &speeds->timings[pace];
    return speeds_is_timed(speeds, pace)
           && !could_be(timing, speed_pattern_near(rate_of(timing->measure.mean)));
}

int speeds_table_level(const struct speeds *speeds, enum difficulty difficulty)
{
    /* A level that is not known may be any later one of the same looks. */
    return difficulty == DIFFICULTY_FIXED                                ? speeds->first_level
           : difficulty == DIFFICULTY_HARDEST && !speeds->level_is_known ? HARDEST_LEVEL + speeds->level
                                                                         : speeds->level;
}

void speeds_enter_level(struct speeds *speeds, int level, bool level_is_known, const struct maze *maze)
{
    speeds->first_level = speeds->level == 0 || level < speeds->first_level ? level : speeds->first_level;
    speeds->level = level;
    speeds->level_is_known = level_is_known;
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
        struct game_rules rules;
        game_rules_init(&rules, speeds_table_level(speeds, difficulty), maze, nullptr,
                        &(struct game_variant){.hard = difficulty == DIFFICULTY_HARD});
        for (int pace = 0; pace < PACES; pace++) {
            float *table = &speeds->tables[difficulty][pace];
            if (speeds_is_timed(speeds, pace))
                speeds->factors[difficulty][pace] = speeds->timings[pace].measure.mean / *table;
            *table = speed_px_a_frame(speed_at(&rules, pace));
        }
    }
    for (int pace = 0; pace < PACES; pace++) {
        if (speeds_is_timed(speeds, pace))
            speeds->was_off_pattern[pace] = is_off_pattern(speeds, pace);
        speeds->timings[pace] = (struct timing){0};
    }
}

/* A pace that has never been seen is taken to be off by as much as the actor's usual one. */
static struct measure prior_of(const struct speeds *speeds, enum difficulty difficulty, int pace)
{
    const float *table = speeds->tables[difficulty], *factors = speeds->factors[difficulty];
    const int usual = usual_pace(pace);
    const float usual_factor = pace == usual ? 1 : speeds_expected(speeds, difficulty, usual) / table[usual];
    const float mean = table[pace] * (factors[pace] > 0 ? factors[pace] : usual_factor);
    return (struct measure){.mean = mean,
                            .variance = powf(mean * (factors[pace] > 0 ? NEXT_LEVEL_ERROR : FIRST_ERROR), 2)};
}

static struct measure measure_of(const struct speeds *speeds, enum difficulty difficulty, int pace)
{
    return speeds->timings[pace].measure.observations > 0 ? speeds->timings[pace].measure
                                                          : prior_of(speeds, difficulty, pace);
}

float speeds_expected(const struct speeds *speeds, enum difficulty difficulty, int pace)
{
    return fminf(fmaxf(measure_of(speeds, difficulty, pace).mean, SLOWEST), FASTEST);
}

static void judge_tables(const struct speeds *speeds, struct belief *difficulty, int pace)
{
    float likelihoods[DIFFICULTIES];
    for (enum difficulty candidate = 0; candidate < DIFFICULTIES; candidate++) {
        const float off =
            (speeds->timings[pace].measure.mean / prior_of(speeds, candidate, pace).mean - 1) / TABLE_ERROR;
        likelihoods[candidate] = expf(-off * off / 2) + UNEXPLAINED_LIKELIHOOD;
    }
    belief_observe(difficulty, likelihoods);
}

void speeds_observe(struct speeds *speeds, struct belief *difficulty, int pace, struct leg leg)
{
    struct timing *timing = &speeds->timings[pace];
    struct measure *measure = &timing->measure;
    const int before = measure->observations;
    const float outlier = measure->outlier;
    *measure = measure_of(speeds, (enum difficulty)difficulty->best, pace);
    measure->outlier = outlier;
    const float variance = measure->variance;
    measure_observe(measure, (float)leg.pixels / leg.frames, powf(READING_ERROR_PX / leg.frames, 2));
    /* A measure that starts afresh has learnt of another speed. */
    if (outlier != 0 && measure->outlier == 0 && measure->variance > variance)
        *timing = (struct timing){.measure = *measure};
    timing->runs += leg.is_first || timing->runs == 0 || measure->outlier != 0;
    if (measure->outlier == 0) {
        timing->pixels += (float)leg.pixels;
        timing->frames += leg.frames;
    }
    if (has_long_runs(timing))
        measure->mean = timing->pixels / timing->frames;
    if (pace == usual_pace(pace) && before < TELLING_OBSERVATIONS
        && measure->observations == TELLING_OBSERVATIONS)
        judge_tables(speeds, difficulty, pace);
}

static struct speed speed_of(const struct speeds *speeds, enum difficulty difficulty, int pace)
{
    struct timing timing = speeds->timings[pace];
    timing.measure = measure_of(speeds, difficulty, pace);
    const uint32_t prior_rate = rate_of(prior_of(speeds, difficulty, pace).mean);
    const bool is_new = !speeds_was_timed(speeds, pace);
    const int usual = usual_pace(pace);
    const bool expects_no_pattern =
        is_new ? pace != usual && (speeds->was_off_pattern[usual] || is_off_pattern(speeds, usual))
               : speeds->was_off_pattern[pace];
    const struct speed expected =
        expects_no_pattern ? (struct speed){.rate = prior_rate} : speed_pattern_near(prior_rate);
    const struct speed nearest = speed_pattern_near(rate_of(timing.measure.mean));
    return could_be(&timing, expected)  ? expected
           : could_be(&timing, nearest) ? nearest
                                        : (struct speed){.rate = rate_of(timing.measure.mean)};
}

/* Whether two ghosts have each been timed, on this level or the last, and are far apart. */
static bool have_own_speeds(const struct speeds *speeds, enum difficulty difficulty)
{
    float least = FASTEST, most = 0;
    for (int pace = FIRST_OWN_PACE; pace < PACES; pace++) {
        if (!speeds_is_timed(speeds, pace) && !speeds_was_timed(speeds, pace))
            continue;
        const struct speed speed = speed_of(speeds, difficulty, pace);
        least = fminf(least, speed_px_a_frame(&speed));
        most = fmaxf(most, speed_px_a_frame(&speed));
    }
    return most > (1 + OWN_SPEED_GAP) * least;
}

void speeds_apply(const struct speeds *speeds, enum difficulty difficulty, struct game_rules *rules)
{
    const bool are_apart = have_own_speeds(speeds, difficulty);
    for (int pace = 0; pace < PACES; pace++)
        *speed_at(rules, pace) = pace < FIRST_OWN_PACE || are_apart ? speed_of(speeds, difficulty, pace)
                                                                    : rules->ghost_speeds[PACE_GHOST];
    /* A game that adds up fractions for one actor does so for all. */
    for (int pace = 0; pace < PACES && rules->ghost_speeds[PACE_GHOST].pattern == 0; pace++)
        speed_at(rules, pace)->pattern = 0;
}
