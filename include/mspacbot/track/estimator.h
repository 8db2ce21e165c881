/* Runs the game's own step in time with the pictures, to recover what they do not show. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/vision/sighting.h"

struct estimator;

struct estimator *estimator_create(void);
void estimator_destroy(struct estimator *estimator);

/* Call for every sighting, once the rest of the board is up to date. Fills board->estimate. */
void estimator_update(struct estimator *estimator, const struct sighting *sighting, struct board *board);

/* Call after estimator_update() to replace its game and rules by the true ones. */
void estimator_tell_truth(struct estimator *estimator, const struct game *game,
                          const struct game_rules *rules, struct board *board);
