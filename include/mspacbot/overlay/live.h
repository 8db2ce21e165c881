/* The overlay of a game in play. Its window lives on a thread of its own, at low priority, on the display
 * that the environment names (DISPLAY or WAYLAND_DISPLAY), so leave those as the user has them. */
#pragma once

#include "mspacbot/board/moment.h"

struct live_overlay_options {
    /* It is the user's only view of the game, so the user may give it the focus, and it reports keys.
     * Otherwise it never takes the focus, and needs X11. */
    bool only_view;
    /* The game's window on the desktop, which it opens beside; all zero for anywhere. */
    struct rectangle beside;
};

enum overlay_event_kind { OVERLAY_CLOSED, OVERLAY_KEY_DOWN, OVERLAY_KEY_UP };

struct overlay_event {
    enum overlay_event_kind kind;
    /* An X keysym's name, a constant string: Tab, p, Escape, Return, Up, Down, Left, Right, Prior, Next,
     * Home, End or Delete. Each key that goes down comes up, also when the window loses the focus. */
    const char *key;
};

struct live_overlay;

/* Returns once the window is open, or nullptr. The thread blocks all signals. */
struct live_overlay *live_overlay_open(const struct live_overlay_options *options);
void live_overlay_close(struct live_overlay *overlay);

/* Copies the moment, and never waits; only the newest is drawn. `screen`, `board` and
 * `notes` may be nullptr, as while there is only a status to show. Call it from one thread. */
void live_overlay_show(struct live_overlay *overlay, const struct moment *moment);

/* Shows the game's whole window as sharp as it is, in place of the layers, as while the user has its menu
 * open. It copies the picture, which takes too long for play. Call it from the same thread. */
void live_overlay_show_window(struct live_overlay *overlay, const struct picture *picture,
                              const char *status);

/* Takes the next event, if there is one. It never waits. */
bool live_overlay_poll(struct live_overlay *overlay, struct overlay_event *event);
