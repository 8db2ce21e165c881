/* From four arrow keys to the direction of a four-way stick, as MAME has it. */
#pragma once

#include "mspacbot/maze/tile.h"

/* All zero to start with. Both have a bit for each enum direction. */
struct stick_filter {
    unsigned held, closed;
};

/* Call once a frame. Opposite keys cancel; of two perpendicular keys the newer wins, or else the horizontal
 * one. Returns the switch that is closed. */
unsigned stick_filter_apply(struct stick_filter *filter, unsigned held);

/* The game tries only one of the closed switches. */
enum direction stick_direction(unsigned closed);
