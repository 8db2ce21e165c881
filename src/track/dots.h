/* Remembers the pills and power pills through sprites, blinks and bad frames. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/vision/sighting.h"

struct dots {
    struct tile_set doubted;        /* the last sighting disagreed with the board, or hid a pill */
    int dark_us;                    /* since a power pill was last lit */
    struct tile_set hidden_in_dark; /* covered at some time in that while */
};

/* Takes the sighting's dots, and supposes that the maze's own lie wherever it cannot tell. */
void dots_start(struct dots *dots, struct board *board, const struct sighting *sighting);

/* `elapsed_us` is 0 while the game stands still, since the blinking may stop too. */
void dots_update(struct dots *dots, struct board *board, const struct sighting *sighting, int elapsed_us);

/* Removes what she has eaten on her way from `from` to her tile. */
void dots_eat(struct board *board, struct tile from);

/* Whether the sighting shows a full maze, which the board does not. */
bool dots_look_refilled(const struct board *board, const struct sighting *sighting);
