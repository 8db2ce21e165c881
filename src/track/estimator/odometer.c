/* How far a ghost was seen to have come in each frame: its speed, and its place in its speed pattern. */
#include <limits.h>
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "state.h"

enum { CONVINCING_READINGS = 8, TIMED_FRAMES = 24, TUNNEL_FRAMES = 12 };
static const float TUNNEL_ODDS = 6, TUNNEL_SHARE = 0.75F;

/* Returns whether the tunnel slowed it. */
static bool judge_tunnel(struct estimator *estimator, enum ghost_name name, float px_a_frame)
{
    const bool is_slow = px_a_frame < TUNNEL_SHARE * speed_px_a_frame(&estimator->rules.own_speeds[name]);
    const bool is_early = estimator->rules.level <= LAST_LEVEL_WITH_SLOW_TUNNELS;
    if (!estimator->game.ghosts[name].blue)
        belief_observe(&estimator->traits[TRAIT_SLOW_TUNNELS],
                       (const float[]){is_slow == is_early ? TUNNEL_ODDS : 1, is_slow ? TUNNEL_ODDS : 1,
                                       is_slow ? 1 : TUNNEL_ODDS});
    return is_slow && !estimator->game.ghosts[name].blue;
}

/* Whole pixels alone make a reading up to one out. */
static void note_drift(struct estimator *estimator, float off_px)
{
    blend(&estimator->ghost_drift_px, fminf(fmaxf(fabsf(off_px) - 1, 0), TILE_PX), DRIFT_RATE / 2);
}

void odometer_record(struct estimator *estimator, enum ghost_name name, int pixels)
{
    struct ghost_track *track = &estimator->ghosts[name];
    const enum ghost_pace pace = ghost_pace(&estimator->game, &estimator->rules, name);
    const bool in_tunnel = tile_set_has(&estimator->tunnel_tiles, ghost_tile(&estimator->game.ghosts[name]));
    const struct odometer_reading now = {estimator->clock.frame, pixels};
    if (pace != track->pace)
        track->reading_count = 0;
    if (track->reading_count == 0 || in_tunnel != track->in_tunnel) {
        track->timed = now;
        track->legs = 0;
    }
    track->pace = pace;
    track->in_tunnel = in_tunnel;
    track->readings[track->reading_count++ % KEPT_READINGS] = now;
    const float frames = (float)(now.frame - track->timed.frame);
    const int travelled = now.pixels - track->timed.pixels;
    if (frames < (float)(in_tunnel ? TUNNEL_FRAMES : TIMED_FRAMES))
        return;
    track->timed = now;
    if (pace != PACE_BLUE && !in_tunnel)
        note_drift(estimator,
                   (float)travelled - frames * speed_px_a_frame(ghost_speed(&estimator->rules, name, pace)));
    if (in_tunnel && !judge_tunnel(estimator, name, (float)travelled / frames))
        return;
    const struct leg leg = {travelled, frames, track->legs++ == 0};
    struct belief *difficulty = &estimator->traits[TRAIT_DIFFICULTY];
    speeds_observe(&estimator->speeds, difficulty, PLAYER_PACES + (int)(in_tunnel ? PACE_TUNNEL : pace), leg);
    if (!in_tunnel && pace == PACE_GHOST)
        speeds_observe(&estimator->speeds, difficulty, FIRST_OWN_PACE + (int)name, leg);
}

/* Each reading bounds the fraction of a pixel that has built up. Where the bounds cross, it is what makes the
 * newer readings' errors least. */
static bool refit_even(const struct ghost_track *track, const struct speed *speed, uint16_t *clock)
{
    const struct odometer_reading *now = &track->readings[(track->reading_count - 1) % KEPT_READINGS];
    const int count = min_int(track->reading_count, KEPT_READINGS / 2);
    float sum = 0, low = 0, high = 1;
    for (int age = 0; age < count; age++) {
        const struct odometer_reading *then =
            &track->readings[(track->reading_count - 1 - age) % KEPT_READINGS];
        const float least =
            (float)(then->pixels - now->pixels) + (float)(now->frame - then->frame) * speed_px_a_frame(speed);
        sum += least + 0.5F;
        low = fmaxf(low, least);
        high = fminf(high, least + 1);
    }
    const float fraction = low < high ? (low + high) / 2 : sum / (float)count;
    *clock = (uint16_t)(fminf(fmaxf(fraction, 0), 1) * UINT16_MAX);
    return low < high && count >= CONVINCING_READINGS;
}

/* Pixels moved in the sub-steps that end just before bit `phase`. */
static int pixels_before(uint32_t pattern, int phase, int64_t substeps)
{
    const uint32_t newest_last = pattern << phase | pattern >> (PATTERN_BITS - phase) % PATTERN_BITS;
    return (int)(substeps / PATTERN_BITS) * __builtin_popcount(pattern)
           + __builtin_popcount(newest_last & ((1U << substeps % PATTERN_BITS) - 1));
}

bool odometer_refit(const struct ghost_track *track, const struct speed *speed, uint16_t *clock)
{
    if (track->reading_count == 0)
        return false;
    if (speed->pattern == 0)
        return refit_even(track, speed, clock);
    const struct odometer_reading *now = &track->readings[(track->reading_count - 1) % KEPT_READINGS];
    const int believed = *clock / CLOCK_PER_BIT;
    int least = INT_MAX;
    for (int trial = 0; trial < PATTERN_BITS; trial++) {
        /* The nearest phases first: 0, +1, -1, +2 ... */
        const int phase =
            (believed + (trial % 2 ? (trial + 1) / 2 : PATTERN_BITS - trial / 2)) % PATTERN_BITS;
        int error = 0;
        for (int age = 1; age < min_int(track->reading_count, KEPT_READINGS); age++) {
            const struct odometer_reading *then =
                &track->readings[(track->reading_count - 1 - age) % KEPT_READINGS];
            const int pixels = pixels_before(speed->pattern, phase, 2 * (now->frame - then->frame));
            error += (KEPT_READINGS - age) * min_int(abs(now->pixels - then->pixels - pixels), 2);
        }
        if (error < least) {
            least = error;
            *clock = (uint16_t)(phase * CLOCK_PER_BIT);
        }
    }
    return least == 0 && track->reading_count >= CONVINCING_READINGS;
}

void odometer_mend_clock(struct estimator *estimator, enum ghost_name name, int ahead_px)
{
    const struct ghost_track *track = &estimator->ghosts[name];
    const enum ghost_pace pace = ghost_pace(&estimator->game, &estimator->rules, name);
    const struct speed *speed = ghost_speed(&estimator->rules, name, pace);
    uint16_t *clock = &estimator->game.ghosts[name].clocks[pace];
    if (track->reading_count > 0 && pace == track->pace
        && track->readings[(track->reading_count - 1) % KEPT_READINGS].frame == estimator->clock.frame)
        odometer_refit(track, speed, clock);
    else if (speed->pattern == 0)
        *clock = ahead_px > 0 ? UINT16_MAX / 4 : UINT16_MAX / 4 * 3;
}
