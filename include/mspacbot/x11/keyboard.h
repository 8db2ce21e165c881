/* Presses keys through XTest, for one window and only while that window would get them. */
#pragma once

#include "mspacbot/x11/keys.h"
#include "mspacbot/x11/windows.h"

/* What would keep a key from the window. */
enum x11_obstacle {
    X11_NO_OBSTACLE,
    X11_NO_FOCUS,
    X11_KEYBOARD_GRABBED, /* by a menu, a window switcher or a screen locker */
    X11_MODIFIER_HELD,    /* with Ctrl, Alt or Super down, an arrow is a shortcut of the desktop's */
};

struct x11_keyboard;

/* nullptr if the display cannot be opened. Closing releases the keys. */
struct x11_keyboard *x11_keyboard_open(const struct x11_address *address);
void x11_keyboard_close(struct x11_keyboard *keyboard);

/* Its connection has ended, which is not logged: the server has gone, or the descriptor was shut down. */
bool x11_keyboard_is_cut_off(const struct x11_keyboard *keyboard);
/* Closes it, and returns a new one with the same aim. If there is none, the old one stays open. */
struct x11_keyboard *x11_keyboard_reopen(struct x11_keyboard *old, const struct x11_address *address);

/* The key with a keysym's name such as Left or a, or at an XKB position such as <AD02>; 0 if there is none.
 * A digit is its place in the top row, whatever the layout types there, because emulators go by place. */
uint8_t x11_keyboard_find(struct x11_keyboard *keyboard, const char *name);

/* Until it is aimed, it presses nothing. */
void x11_keyboard_aim(struct x11_keyboard *keyboard, const struct x11_window *window);

/* Makes these the keys that are down, in one step. If the window would not get them, it releases all and
 * returns why. */
enum x11_obstacle x11_keyboard_hold(struct x11_keyboard *keyboard, const struct x11_keys *keys);
bool x11_keyboard_is_down(const struct x11_keyboard *keyboard, uint8_t code);
bool x11_keyboard_holds_any(const struct x11_keyboard *keyboard);

/* Releases what keyboards that have gone left down, and those suspects that any other program holds through
 * XTest. It spares what living keyboards hold, and a suspect that is down under the user's finger. */
void x11_keyboard_release_abandoned(struct x11_keyboard *keyboard, const struct x11_keys *suspects);

/* Releases all if the window has lost the focus. Call it before each wait for the descriptor. */
void x11_keyboard_poll(struct x11_keyboard *keyboard);
int x11_keyboard_descriptor(const struct x11_keyboard *keyboard);
