/* The last screen that showed a whole maze. Its walls never move, so whatever hides them is not the game's.
 */
#pragma once

#include "mspacbot/vision/classifier.h"

/* What the classifier makes of a screen that nobody has censored. */
struct reading {
    const struct screen *screen;
    uint32_t background;
    struct sighting sighting;
    struct classifier_support support;
};

/* A bit for each corner of the board's tiles. Each stands for the square of a tile's size about it. */
struct corner_set {
    uint32_t rows[BOARD_ROWS + 1];
};

/* All zero until there is one. */
struct backdrop {
    bool is_known;
    struct screen screen;
    uint32_t background;
    struct maze maze;
    int maze_flaws;
    struct tile_set odd_walls; /* that did not look like walls even then */
    struct corner_set solid;   /* with no corridor on any side, so that sprites at most graze them */
};

/* The reading has a maze. */
void backdrop_take(struct backdrop *backdrop, const struct reading *reading);

/* Whether its walls are as they were. This is quick. */
bool backdrop_is_intact(const struct backdrop *backdrop, const struct screen *screen);

/* Whether something hides a part of the reading's maze. With `may_change`, a new maze is no surprise. */
bool backdrop_finds_cover(const struct backdrop *backdrop, const struct reading *reading, bool may_change);

/* Whether the top wall alone, or the bottom one, has changed. */
bool backdrop_edge_is_touched(const struct backdrop *backdrop, const struct screen *screen,
                              enum direction edge);

/* Whether some of its walls still show. */
bool backdrop_walls_remain(const struct backdrop *backdrop, const struct screen *screen);
