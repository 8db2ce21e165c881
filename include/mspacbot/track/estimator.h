/* Runs the game's own step in time with the pictures, to recover what they do not show. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/track/account.h"

struct estimator;

struct estimator *estimator_create(void);
void estimator_destroy(struct estimator *estimator);

/* Call after the tracker, for every sighting. Fills the board's estimate, and the blue time that is left. */
void estimator_update(struct estimator *estimator, const struct sighting *sighting,
                      const struct account *account, struct board *board);

/* Call after estimator_update() to replace its game and rules by the true ones. */
void estimate_from_truth(const struct game *game, const struct game_rules *rules, struct board *board);
