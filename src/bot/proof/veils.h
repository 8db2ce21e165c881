/* A veil is something with a background of its own, laid where the game has only letters and sprites on
 * its own: a banner, a dialog, or the page around a canvas. */
#pragma once

#include "mspacbot/picture/picture.h"

/* Whether there is one between these rows. A thin line is none. */
bool veil_lies_in(const struct screen *screen, int first_y, int end_y, uint32_t background);

/* Blackens the rows that veils lie in. */
void veils_blacken(struct screen *screen, uint32_t background);

void blacken_rows(struct screen *screen, int first_y, int end_y);
