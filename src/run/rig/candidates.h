/* Which windows may be the game's, going by their names and owners. Only these are ever looked at. */
#pragma once

#include "mspacbot/run/child.h"
#include "mspacbot/x11/windows.h"

struct wanted_window {
    const char *title;           /* a part of it; may be NULL */
    unsigned long id;            /* or 0 */
    pid_t pid;                   /* or 0 */
    const struct child *command; /* that we started; may be NULL */
    bool owns_display;
    struct x11_window *earlier; /* those that were open before the command */
    int earlier_count;
};

/* `text` is what --window was given, or NULL. */
void wanted_window_name(struct wanted_window *wanted, const char *text);

/* Returns how many; the caller frees the list. */
int candidates_list(struct x11_display *display, const struct wanted_window *wanted,
                    struct x11_window **windows);

bool window_is_mame(const struct x11_window *window);
/* Whether it shows nothing but a game, so that its pixels need not vouch for it. */
bool window_is_known_game(const struct x11_window *window);
