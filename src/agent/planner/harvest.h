/* The points that she can expect from blue ghosts.
 *
 * A line of play knows how its ghosts will turn, and would make the most of luck that she will not have. So
 * the raid is played roughly, from tile to tile and many times over, by a player who goes for the nearest
 * ghost and sees each turn only when it is made. */
#pragma once

#include "worth.h"

/* It is counted at a power pill, but no sooner than this in a line, so that her next moves bear on it. */
enum { HARVEST_FRAMES = 24 };

/* For her on her way into `tile`, at `frame` of a line. */
float harvest_points(const struct worth *worth, const struct game *game, struct tile tile, int frame);
