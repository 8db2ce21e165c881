#include "mspacbot/x11/keyboard.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "focus.h"
#include "mspacbot/base/memory.h"

enum { KEY_NAME_SIZE = 64 };

struct x11_keyboard {
    struct connection connection;
    struct focus focus;
    enum x11_obstacle obstacle; /* when we last asked */
    XKeyboardState user_settings;
    struct x11_keys down;
};

bool x11_keys_have(const struct x11_keys *keys, uint8_t code)
{
    return memchr(keys->codes, code, (size_t)keys->count) != NULL;
}

void x11_keys_add(struct x11_keys *keys, uint8_t code)
{
    if (code != 0 && keys->count < X11_MAX_KEYS && !x11_keys_have(keys, code))
        keys->codes[keys->count++] = code;
}

static struct x11_keys keys_without(const struct x11_keys *keys, const struct x11_keys *others)
{
    struct x11_keys rest = {0};
    for (int i = 0; i < keys->count; i++)
        if (!x11_keys_have(others, keys->codes[i]))
            x11_keys_add(&rest, keys->codes[i]);
    return rest;
}

struct x11_keyboard *x11_keyboard_open(const struct x11_address *address)
{
    struct x11_keyboard *keyboard = memory_zeroed(1, sizeof *keyboard);
    if (!connection_open(&keyboard->connection, address)) {
        free(keyboard);
        return NULL;
    }
    keyboard->obstacle = X11_NO_FOCUS;
    XGetKeyboardControl(keyboard->connection.display, &keyboard->user_settings);
    return keyboard;
}

void x11_keyboard_close(struct x11_keyboard *keyboard)
{
    if (!keyboard)
        return;
    x11_keyboard_release(keyboard, &keyboard->down);
    connection_close(&keyboard->connection);
    free(keyboard);
}

static uint8_t find_by_place(Display *display, const char *place)
{
    XkbDescPtr layout = XkbGetMap(display, 0, XkbUseCoreKbd);
    if (!layout)
        return 0;
    uint8_t found = 0;
    if (XkbGetNames(display, XkbKeyNamesMask, layout) == Success && layout->names->keys)
        for (int code = layout->min_key_code; code <= layout->max_key_code; code++)
            if (strncasecmp(layout->names->keys[code].name, place, XkbKeyNameLength) == 0)
                found = (uint8_t)code;
    XkbFreeKeyboard(layout, 0, True);
    return found;
}

/* Left, left and LEFT all name one key, and so do space and Space. */
static KeySym symbol_of(const char *name)
{
    char tidy[KEY_NAME_SIZE] = "";
    for (size_t i = 0; name[i] && i < sizeof tidy - 1; i++)
        tidy[i] = (char)tolower((unsigned char)name[i]);
    KeySym symbol = XStringToKeysym(name);
    if (symbol == NoSymbol)
        symbol = XStringToKeysym(tidy);
    for (size_t i = 0; tidy[i]; i++)
        if (i == 0 || tidy[i - 1] == '_')
            tidy[i] = (char)toupper((unsigned char)tidy[i]);
    return symbol != NoSymbol ? symbol : XStringToKeysym(tidy);
}

uint8_t x11_keyboard_find(struct x11_keyboard *keyboard, const char *name)
{
    Display *display = keyboard->connection.display;
    char place[KEY_NAME_SIZE] = "";
    if (isdigit((unsigned char)name[0]) && !name[1])
        snprintf(place, sizeof place, "AE%02d", name[0] == '0' ? 10 : name[0] - '0');
    else
        sscanf(name, "<%4[^>]>", place);
    const uint8_t code = place[0] ? find_by_place(display, place) : 0;
    if (code != 0)
        return code;
    const KeySym symbol = symbol_of(name);
    return symbol == NoSymbol ? 0 : XKeysymToKeycode(display, symbol);
}

void x11_keyboard_aim(struct x11_keyboard *keyboard, const struct x11_window *window)
{
    x11_keyboard_release(keyboard, &keyboard->down);
    focus_init(&keyboard->focus, keyboard->connection.display, window);
    keyboard->obstacle = X11_NO_FOCUS;
    XSync(keyboard->connection.display, False);
}

static void send_releases(struct x11_keyboard *keyboard, const struct x11_keys *keys)
{
    for (int i = 0; i < keys->count; i++)
        XTestFakeKeyEvent(keyboard->connection.display, keys->codes[i], False, CurrentTime);
    keyboard->down = keys_without(&keyboard->down, keys);
}

static void set_repeat(Display *display, uint8_t code, int mode)
{
    XChangeKeyboardControl(display, KBKey | KBAutoRepeatMode,
                           &(XKeyboardControl){.key = code, .auto_repeat_mode = mode});
}

/* The server repeats a held key into whichever window has the focus by then. It decides on that at the
 * press, so repeating is off for that instant only, and the user's setting cannot be left changed. */
static void send_press(struct x11_keyboard *keyboard, uint8_t code)
{
    Display *display = keyboard->connection.display;
    const bool repeats = keyboard->user_settings.auto_repeats[code / 8] >> code % 8 & 1;
    if (repeats)
        set_repeat(display, code, AutoRepeatModeOff);
    XTestFakeKeyEvent(display, code, True, CurrentTime);
    if (repeats)
        set_repeat(display, code, AutoRepeatModeOn);
    x11_keys_add(&keyboard->down, code);
}

/* A game forgets its keys when it loses the focus, so they need a fresh press even if it is back. */
static void release_after_loss(struct x11_keyboard *keyboard)
{
    if (keyboard->focus.was_lost)
        send_releases(keyboard, &keyboard->down);
    keyboard->focus.was_lost = false;
}

/* While the server is grabbed, nobody can move the focus between the check and the press. */
static void press_if_focused(struct x11_keyboard *keyboard, const struct x11_keys *keys)
{
    XGrabServer(keyboard->connection.display);
    keyboard->obstacle = focus_find_obstacle(&keyboard->focus, &keyboard->connection);
    release_after_loss(keyboard);
    if (keyboard->obstacle == X11_NO_OBSTACLE) {
        const struct x11_keys old = keys_without(&keyboard->down, keys);
        const struct x11_keys fresh = keys_without(keys, &keyboard->down);
        send_releases(keyboard, &old);
        for (int i = 0; i < fresh.count; i++)
            send_press(keyboard, fresh.codes[i]);
    }
    XUngrabServer(keyboard->connection.display);
}

enum x11_obstacle x11_keyboard_hold(struct x11_keyboard *keyboard, const struct x11_keys *keys)
{
    x11_keyboard_poll(keyboard);
    if (keyboard->obstacle != X11_NO_OBSTACLE)
        keyboard->obstacle = focus_find_obstacle(&keyboard->focus, &keyboard->connection);
    if (keyboard->obstacle == X11_NO_OBSTACLE && keys_without(keys, &keyboard->down).count > 0)
        press_if_focused(keyboard, keys);
    const struct x11_keys unwanted =
        keyboard->obstacle == X11_NO_OBSTACLE ? keys_without(&keyboard->down, keys) : keyboard->down;
    send_releases(keyboard, &unwanted);
    XFlush(keyboard->connection.display);
    return keyboard->obstacle;
}

bool x11_keyboard_is_down(const struct x11_keyboard *keyboard, uint8_t code)
{
    return x11_keys_have(&keyboard->down, code);
}

void x11_keyboard_release(struct x11_keyboard *keyboard, const struct x11_keys *keys)
{
    send_releases(keyboard, keys);
    XSync(keyboard->connection.display, False);
}

void x11_keyboard_poll(struct x11_keyboard *keyboard)
{
    focus_take_events(&keyboard->focus, &keyboard->connection);
    if (!keyboard->focus.was_lost)
        return;
    keyboard->obstacle = X11_NO_FOCUS;
    release_after_loss(keyboard);
    XFlush(keyboard->connection.display);
}

int x11_keyboard_descriptor(const struct x11_keyboard *keyboard)
{
    return ConnectionNumber(keyboard->connection.display);
}
