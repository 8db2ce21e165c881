/* Presses keys through XTest, for one window and only while that window would get them. */
#pragma once

#include <stdint.h>

#include "mspacbot/x11/windows.h"

enum { X11_MAX_KEYS = 32 };

/* A set of key codes. */
struct x11_keys {
    int count;
    uint8_t codes[X11_MAX_KEYS];
};

void x11_keys_add(struct x11_keys *keys, uint8_t code);
bool x11_keys_have(const struct x11_keys *keys, uint8_t code);

/* What would keep a key from the window. */
enum x11_obstacle {
    X11_NO_OBSTACLE,
    X11_NO_FOCUS,
    X11_KEYBOARD_GRABBED, /* by a menu, a window switcher or a screen locker */
    X11_MODIFIER_HELD,    /* with Ctrl, Alt or Super down, an arrow is a shortcut of the desktop's */
};

struct x11_keyboard;

/* NULL if the display cannot be opened. Closing releases the keys. */
struct x11_keyboard *x11_keyboard_open(const struct x11_address *address);
void x11_keyboard_close(struct x11_keyboard *keyboard);

/* The key with a keysym's name such as Left or a, or at an XKB position such as <AD02>; 0 if there is none.
 * A digit is its place in the top row, whatever the layout types there, because emulators go by place. */
uint8_t x11_keyboard_find(struct x11_keyboard *keyboard, const char *name);

/* Until it is aimed, it presses nothing. */
void x11_keyboard_aim(struct x11_keyboard *keyboard, const struct x11_window *window);

/* Makes these the keys that are down, in one step. If the window would not get them, it releases all and
 * returns why. */
enum x11_obstacle x11_keyboard_hold(struct x11_keyboard *keyboard, const struct x11_keys *keys);
bool x11_keyboard_is_down(const struct x11_keyboard *keyboard, uint8_t code);

/* Releases these whoever pressed them through XTest. The user's own keyboard is not affected. */
void x11_keyboard_release(struct x11_keyboard *keyboard, const struct x11_keys *keys);

/* Releases all if the window has lost the focus. Call it before each wait for the descriptor. */
void x11_keyboard_poll(struct x11_keyboard *keyboard);
int x11_keyboard_descriptor(const struct x11_keyboard *keyboard);
