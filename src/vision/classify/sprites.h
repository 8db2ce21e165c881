/* Finds the sprites in a scene from front to back: each one found explains its pixels, which lets one
 * behind it be found from the little that shows. */
#pragma once

#include "recognise.h"

/* Takes what it finds out of the scene. */
void sprites_find(struct sprites *sprites, struct scene *scene, const struct figures *figures);

/* Fills in the actors and `ghost_points`. */
void sprites_report(const struct sprites *sprites, struct sighting *sighting);

/* White and eyes are left out, since text and icons pass for them. */
int sprites_count_clear_actors(const struct sprites *sprites);

/* With the blur around them. */
void sprites_remove(const struct sprites *sprites, struct plane *plane);
