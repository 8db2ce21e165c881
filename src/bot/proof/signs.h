/* What a single sighting says of the game's course. */
#pragma once

#include "mspacbot/vision/sighting.h"

/* The tiles that its sprites may reach into. */
struct tile_set tiles_near_sprites(const struct sighting *sighting);

bool level_is_ending(const struct sighting *sighting);

/* Whether a level, a life or a game may be ending, so that the game may next show something else. */
bool play_is_breaking_off(const struct sighting *sighting);

/* The larger of the distances across and down, through the tunnel if that is shorter. */
int gap_between_px(const struct seen_actor *a, const struct seen_actor *b);

/* Those of `set` that are in neither of the others. */
int count_tiles_outside(const struct tile_set *set, const struct tile_set *first,
                        const struct tile_set *second);
