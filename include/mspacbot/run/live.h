/* Plays the game in another program's window. */
#pragma once

#include "mspacbot/bot/bot.h"
#include "mspacbot/media/recorder.h"

/* Which keys play the game. Declare it in the settings of `live_options.bot`. */
extern const struct setting_group LIVE_KEY_SETTINGS;

struct live_options {
    const char *const *command; /* the game to start, ending with nullptr; nullptr if it is open already */
    bool is_demo;               /* the game's own results are not shown, and the user may end it */
    const char *window;         /* a part of the title, or an id; may be nullptr */
    struct rectangle region;    /* of the window; all zero for the whole */
    bool private_display;
    bool overlay;

    struct bot_options bot;
    int period_ms; /* 0 looks at every frame */
    struct recorder_options recording;

    int games, levels; /* 0 for no limit, like `seconds` */
    double seconds;
    bool json, timings, fidelity;
};

/* Prints each game's result. Returns false after a failure, which it has logged. */
bool live_play(const struct live_options *options);

/* Checks each link between us and the game, and prints how it stands. Returns whether all hold. */
bool live_examine(const struct live_options *options);
