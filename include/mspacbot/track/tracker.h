/* Turns sightings, over time, into named actors and events. It may be given every frame or only some. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/track/account.h"

struct tracker;

struct tracker *tracker_create(void);
void tracker_destroy(struct tracker *tracker);

/* `key_down` is what has been held since the last sighting. The board is the tracker's own; its estimate and
 * the blue time that is left are the estimator's to fill. */
struct board *tracker_update(struct tracker *tracker, const struct sighting *sighting, int64_t time_us,
                             enum direction key_down);

/* Of the last sighting. */
const struct account *tracker_account(const struct tracker *tracker);
