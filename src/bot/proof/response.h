/* Tells a game from a video of one, which only its keys can: there she takes turns that nobody asked for, and
 * no coin starts a game. */
#pragma once

#include "mspacbot/bot/proof.h"

/* All zero to start with. */
struct response {
    int64_t held_us[DIRECTIONS]; /* when each was last down; 0 if never */
    enum direction last_held;
    int64_t pressed_us; /* since when that has been down */

    struct seen_actor place; /* where her last stride ended */
    int64_t place_us;
    enum direction heading;
    int distrust;

    enum button button;
    int button_presses; /* since a game was last on */
};

/* Returns STANDING_RUNNING, or what is ignored. */
enum standing response_follow(struct response *response, const struct sighting *sighting,
                              struct held_keys held, int64_t time_us);
