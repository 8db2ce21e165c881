/* A made-up moment with something on every layer of the overlay, and where that is drawn at the overlay's
 * own size. */
#pragma once

#include "mspacbot/board/moment.h"
#include "overlay/panel/switches.h"

enum { SAMPLE_PICTURE_COLOUR = 0x204060 };

struct sample {
    struct screen screen;
    struct distances distances;
    struct board board;
    struct notes notes;
    struct moment moment;
};

/* To be given to free(). */
struct sample *sample_create(void);

/* Whether a picture of the overlay's own size shows the sample's mark of that layer. */
bool sample_layer_shows(const struct picture *picture, enum overlay_switch layer);

/* Whether any pixel of that board tile has the colour. The tile may lie just off the board. */
bool tile_shows(const struct picture *picture, int col, int row, uint32_t colour);
bool box_shows(const struct picture *picture, struct box box, uint32_t colour);
