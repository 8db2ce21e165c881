/* Shows a game's screen as a desktop would: scaled, filtered, spoilt and surrounded by other things. */
#pragma once

#include "mspacbot/base/rng.h"
#include "mspacbot/vision/lens.h"

enum surroundings { BLACK_BARS, WINDOW_FRAME, BEZEL, CLUTTER, SURROUNDINGS };

struct staging {
    int width, height;
    struct playfield playfield;
    double blur_px; /* a tent filter's radius in game pixels: 0 for no filter, 1 for bilinear */
    int scanline_percent, dimming_percent;
    int noise; /* the most that a channel is off, of 255 */
    enum surroundings surroundings;
    uint64_t seed; /* of the clutter and the noise */
};

/* Clean, with a scale between the two, some stretch, any filter that leaves it sharp, and any surroundings.
 */
struct staging staging_random(struct rng *rng, double least_scale, double most_scale);

/* Makes a picture, which the caller destroys. With no screen it shows only the surroundings. */
struct picture staging_show(const struct staging *staging, const struct screen *screen);

/* How far the fit's worst edge is from the true one, in game pixels. */
double playfield_error_px(struct playfield fit, struct playfield truth);
