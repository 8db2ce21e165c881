/* Tells a running game from a picture of one: its actors stir while all else keeps still. That holds for as
 * long as each screen can have come of the one before. */
#pragma once

#include "mspacbot/board/moment.h"
#include "mspacbot/vision/sighting.h"

/* All zero to start with. */
struct motion {
    int stirs;
    int64_t stirred_us, button_us;

    /* Of the last look. */
    int64_t looked_us;
    struct sighting sighting; /* its maze tells only that there was one */
    bool has_moved;           /* the playfield, since then */
    bool has_screen;          /* it is not kept while it is not needed */
    struct screen screen;
};

/* Takes a screen of the game, and returns whether that is running. */
bool motion_follow(struct motion *motion, const struct screen *screen, const struct sighting *sighting,
                   enum button button_down, int64_t time_us);

/* The playfield is not where it was. */
void motion_note_move(struct motion *motion);

/* Something other than the game has shown. */
void motion_forget(struct motion *motion);
