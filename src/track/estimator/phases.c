/* Where a ghost is in its speed pattern, from how far it was seen to have come in each frame. */
#include <limits.h>
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "state.h"

enum { CONVINCING_READINGS = 8 };

void phase_record(struct ghost_track *track, int64_t frame, enum ghost_pace pace, int odometer)
{
    if (pace != track->pace)
        track->reading_count = 0;
    track->pace = pace;
    track->readings[track->reading_count++ % KEPT_READINGS] = (struct odometer_reading){frame, odometer};
}

/* Pixels moved in the sub-steps that end just before bit `phase`. */
static int pixels_before(uint32_t pattern, int phase, int64_t substeps)
{
    const uint32_t newest_last = pattern << phase | pattern >> (PATTERN_BITS - phase) % PATTERN_BITS;
    return (int)(substeps / PATTERN_BITS) * __builtin_popcount(pattern)
           + __builtin_popcount(newest_last & ((1U << substeps % PATTERN_BITS) - 1));
}

bool phase_refit(const struct ghost_track *track, const struct speed *speed, uint16_t *clock)
{
    if (track->reading_count == 0)
        return false;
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
