/* Blackens whatever is not known to be the game. It reads screens with a classifier of its own, so that the
 * bot's learns only from what a recording holds. */
#pragma once

#include "scenes.h"

struct censor {
    struct classifier *classifier;
    struct backdrop backdrop;
    struct scenes scenes;
    bool level_was_ending; /* in the last maze that was let through */
};

void censor_init(struct censor *censor);
void censor_destroy(struct censor *censor);

/* Returns STANDING_RUNNING for a screen of the game, of which some rows may have been blackened even so. */
enum standing censor_screen(struct censor *censor, struct screen *screen, int64_t time_us);

/* Takes what was read in such a screen. */
void censor_follow(struct censor *censor, const struct sighting *sighting, int64_t time_us);
