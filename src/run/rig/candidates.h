/* Which windows may be the game's, going by their names and owners. Only these are ever looked at. */
#pragma once

#include "mspacbot/run/child.h"
#include "mspacbot/x11/windows.h"

struct wanted_window {
    const char *title;           /* a part of it; may be nullptr */
    unsigned long id;            /* or 0 */
    pid_t pid;                   /* or 0 */
    const struct child *command; /* that we started; may be nullptr */
    bool owns_display;
    struct x11_window *earlier; /* those that were open before the command */
    int earlier_count;
};

/* `text` is what --window was given, or nullptr. */
void wanted_window_name(struct wanted_window *wanted, const char *text);

/* Once the command has a window of its own, no other is among them. Returns how many; the caller frees the
 * list. */
int candidates_list(struct x11_display *display, const struct wanted_window *wanted,
                    struct x11_window **windows);

bool window_is_mame(const struct x11_window *window);
/* Whether its program shows nothing but a game. */
bool window_is_known_game(const struct x11_window *window);
/* Whether it is the command's, or on the command's private display. */
bool window_is_ours(const struct wanted_window *wanted, const struct x11_window *window);

/* Whether the command may yet open a window of its own. */
bool command_is_running(const struct wanted_window *wanted);
