/* Finds the game's screen in a picture, follows it, and resamples it to 224x288. */
#pragma once

#include "mspacbot/picture/picture.h"

/* The 224x288 screen, in the picture's pixels. */
struct playfield {
    double x, y, width, height;
};

struct lens;

struct lens *lens_create(void);
void lens_destroy(struct lens *lens);

/* Returns false, with a black screen, while no game shows. The result depends only on the pictures so far and
 * their times, by which searches are spaced. */
bool lens_look(struct lens *lens, const struct picture *picture, int64_t time_us, struct screen *screen);

/* Of the last look that succeeded. */
struct playfield lens_playfield(const struct lens *lens);
