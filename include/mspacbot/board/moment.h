/* One picture's passage through the bot, for those who only watch: the overlay and the recorder. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/board/notes.h"
#include "mspacbot/picture/picture.h"

enum stage { STAGE_GRAB, STAGE_RESAMPLE, STAGE_CLASSIFY, STAGE_TRACK, STAGE_DECIDE, STAGE_PRESS, STAGES };

enum button { BUTTON_NONE, BUTTON_COIN, BUTTON_START };

/* The pointers hold until the bot's next step: a watcher copies what it keeps. */
struct moment {
    const struct screen *screen;
    const struct board *board; /* has the time, the key that was down and the work given */
    const struct notes *notes;
    const char *agent;
    const char *status; /* what the bot is doing or waiting for, in a few words */
    enum direction key; /* to hold from now on */
    enum button button; /* likewise */
    bool died;          /* this picture is the one that told of a death */
    int stage_us[STAGES];
};
