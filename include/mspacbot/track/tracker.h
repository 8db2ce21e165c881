/* Turns sightings, over time, into the board. It may be given every frame or only some. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/vision/sighting.h"

struct tracker;

struct tracker *tracker_create(void);
void tracker_destroy(struct tracker *tracker);

/* Forgets the dots, the actors and the progress: the next sighting is of another game, at any point of it. */
void tracker_new_game(struct tracker *tracker);

/* `key_down` is what has been held since the last sighting. The board is the tracker's own. */
struct board *tracker_update(struct tracker *tracker, const struct sighting *sighting, int64_t time_us,
                             enum direction key_down);

/* Call after tracker_update() to put the true game in place of the estimate. */
void tracker_tell_truth(struct tracker *tracker, const struct game *game, const struct game_rules *rules);

/* Whether the maze has filled again with no level won, so that the game must be a new one. The board then
 * stays as it was until tracker_new_game(). */
bool tracker_sees_restart(const struct tracker *tracker);
