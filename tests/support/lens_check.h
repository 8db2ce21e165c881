/* What the tests of the lens share. */
#pragma once

#include "support/staging.h"
#include "support/test.h"

enum { LOOK_PERIOD_US = 16500 };

/* A lens that is shown one staged picture a frame. */
struct viewer {
    struct lens *lens;
    int64_t time_us;
    struct screen screen;
};

struct viewer *viewer_create(void);
void viewer_destroy(struct viewer *viewer);

/* Stages the screen, which may be nullptr, and says whether the lens found a game. */
bool viewer_look(struct viewer *viewer, const struct staging *staging, const struct screen *screen);

/* Fails unless the lens finds the game to within so many game pixels. */
void assert_fit(struct viewer *viewer, const struct staging *staging, const struct screen *screen,
                double most_error_px);
void assert_same_pixels(const struct screen *seen, const struct screen *shown);

/* The cabinet's title screen, or its PUSH START. */
void paint_title(struct screen *screen, bool with_coin);
/* A frame of play; `mazes` is as for --maze, or nullptr. */
void paint_play(struct screen *screen, const char *mazes, uint64_t seed);
