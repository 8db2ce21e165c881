/* The words and icons around and over the maze. Words are told by where their letters stand and by their
 * colour, not by their shapes, so any font will do. */
#pragma once

#include "layers.h"
#include "mspacbot/vision/sighting.h"

/* Where READY! is written, below the house, and PLAYER ONE, above it. */
extern const struct rectangle HUD_READY, HUD_UPPER_MESSAGE;

/* SCREEN_READY, SCREEN_GAMEOVER or SCREEN_PLAY. */
enum screen_kind hud_message(const struct layers *layers);
bool hud_shows_player_one(const struct layers *layers);

/* SCREEN_ATTRACT, SCREEN_INTERMISSION or SCREEN_NONE. The icons must have been read. */
enum screen_kind hud_screen_without_maze(const struct layers *layers, const struct sighting *sighting);
bool hud_shows_push_start(const struct layers *layers);

/* Fills in `credit_shown`, `lives` and `level_fruit`. */
void hud_read_icons(const struct layers *layers, struct sighting *sighting);
