/* The words and icons around and over the maze. Words are told by where their letters stand and by their
 * colour, not by their shapes, so any font will do. */
#pragma once

#include "layers.h"
#include "mspacbot/vision/sighting.h"

/* In tiles of the screen. */
struct message {
    int row, first_col, last_col;
    enum hue hue;
};

extern const struct message HUD_READY, HUD_GAME_OVER, HUD_PLAYER_ONE;

bool hud_shows(const struct layers *layers, const struct message *message);

/* SCREEN_READY, SCREEN_GAMEOVER or SCREEN_PLAY. */
enum screen_kind hud_screen_with_maze(const struct layers *layers);

/* SCREEN_ATTRACT, SCREEN_INTERMISSION or SCREEN_NONE. The icons must have been read. */
enum screen_kind hud_screen_without_maze(const struct layers *layers, const struct sighting *sighting);
bool hud_shows_push_start(const struct layers *layers);

/* Fills in `credit_shown`, `lives` and `level_fruit`. */
void hud_read_icons(const struct layers *layers, struct sighting *sighting);
