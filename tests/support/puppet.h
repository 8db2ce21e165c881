/* A window in a process of its own, whose picture a test chooses and whose keys it can see. */
#pragma once

#include <stdatomic.h>

#include "mspacbot/cabinet/cabinet.h"
#include "support/desktop.h"

enum puppet_show { SHOW_GAME, SHOW_PAUSE, SHOW_COLOUR, SHOW_TEXT, SHOW_NOTHING_NEW, SHOW_PAGE };

struct puppet_options {
    const char *title; /* nullptr for Ms. Pac-Man; if it is empty, the window has no name at all */
    enum puppet_show show;
    uint32_t colour;
    int x, y;
    bool in_child;       /* it paints a child of its window, CHILD_OFFSET_PX from the corner */
    bool is_clear;       /* round that child it has no background, so what was beneath it stays */
    bool from_title;     /* otherwise a game with no ghosts is under way */
    bool has_low_header; /* a copy of its top row stands just above the maze */
    struct differences differences;
};

enum { CHILD_OFFSET_PX = 20 };

struct puppet {
    /* The test may change these three. */
    _Atomic enum puppet_show show;
    _Atomic uint32_t colour;
    _Atomic uint64_t page; /* for page_paint(); it needs a depth of 24 */

    unsigned long window, painted_window;
    char id[24], painted_id[24]; /* for command lines */
    atomic_int rounds;           /* in each it takes its events, and then paints */
    atomic_int presses, coins;
    _Atomic uint8_t last_code;
    atomic_int score, games; /* started since it opened */
    _Atomic enum cabinet_mode mode;
};

/* Returns once it is on screen. It ends with the desktop's server, and the pointer holds for good. */
struct puppet *puppet_start(struct puppet_options options);

/* Returns once it has taken all events so far, and painted again. */
void puppet_catch_up(struct puppet *puppet);

/* Returns once someone has steered her to more pills than she finds alone. */
void puppet_await_play(struct puppet *puppet);

/* Runs `xdotool VERB WINDOW [X Y]`; the last two may be nullptr. */
void puppet_command(const struct puppet *puppet, const char *verb, const char *x, const char *y);
void puppet_focus(struct puppet *puppet);

/* How many keys the server says are down. */
int keys_down(void);
