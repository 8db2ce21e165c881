#include "mspacbot/x11/keyboard.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "faked.h"
#include "focus.h"
#include "ledger.h"
#include "mspacbot/base/memory.h"

enum { KEY_NAME_SIZE = 64 };

struct x11_keyboard {
    struct connection connection;
    bool is_shared; /* with the user, and so with menus and screen lockers */
    Window unseen;  /* of our own, and never mapped */
    struct focus focus;
    struct ledger ledger;
    enum x11_obstacle obstacle; /* when we last asked */
    XKeyboardState user_settings;
    struct x11_keys down;
};

struct x11_keyboard *x11_keyboard_open(const struct x11_address *address)
{
    struct x11_keyboard *keyboard = memory_zeroed(1, sizeof *keyboard);
    if (!connection_open(&keyboard->connection, address)) {
        free(keyboard);
        return nullptr;
    }
    Display *display = keyboard->connection.display;
    keyboard->connection.may_be_cut = true;
    keyboard->is_shared = !address;
    keyboard->unseen = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    keyboard->obstacle = X11_NO_FOCUS;
    ledger_init(&keyboard->ledger, display, keyboard->unseen);
    XGetKeyboardControl(display, &keyboard->user_settings);
    return keyboard;
}

struct x11_keyboard *x11_keyboard_reopen(struct x11_keyboard *old, const struct x11_address *address)
{
    struct x11_keyboard *keyboard = x11_keyboard_open(address);
    if (!keyboard)
        return nullptr;
    if (old->focus.window != None)
        x11_keyboard_aim(keyboard,
                         &(struct x11_window){.id = old->focus.window, .top_level = old->focus.top_level});
    x11_keyboard_close(old);
    return keyboard;
}

static void send_releases(struct x11_keyboard *keyboard, const struct x11_keys *keys)
{
    if (keys->count == 0)
        return;
    for (int i = 0; i < keys->count; i++)
        XTestFakeKeyEvent(keyboard->connection.display, keys->codes[i], False, CurrentTime);
    keyboard->down = x11_keys_without(&keyboard->down, keys);
    ledger_note(&keyboard->ledger, &keyboard->down);
}

static void release_now(struct x11_keyboard *keyboard, const struct x11_keys *keys)
{
    send_releases(keyboard, keys);
    XSync(keyboard->connection.display, False);
}

void x11_keyboard_close(struct x11_keyboard *keyboard)
{
    if (!keyboard)
        return;
    release_now(keyboard, &keyboard->down);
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
    send_releases(keyboard, &keyboard->down);
    focus_init(&keyboard->focus, keyboard->connection.display, window);
    if (keyboard->is_shared)
        focus_find_earlier_grab(&keyboard->focus, keyboard->connection.display, keyboard->unseen);
    keyboard->obstacle = X11_NO_FOCUS;
    XSync(keyboard->connection.display, False);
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
    ledger_note(&keyboard->ledger, &keyboard->down);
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
        const struct x11_keys old = x11_keys_without(&keyboard->down, keys);
        const struct x11_keys fresh = x11_keys_without(keys, &keyboard->down);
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
    if (keyboard->obstacle == X11_NO_OBSTACLE && x11_keys_without(keys, &keyboard->down).count > 0)
        press_if_focused(keyboard, keys);
    const struct x11_keys unwanted =
        keyboard->obstacle == X11_NO_OBSTACLE ? x11_keys_without(&keyboard->down, keys) : keyboard->down;
    send_releases(keyboard, &unwanted);
    XFlush(keyboard->connection.display);
    return keyboard->obstacle;
}

bool x11_keyboard_is_down(const struct x11_keyboard *keyboard, uint8_t code)
{
    return x11_keys_have(&keyboard->down, code);
}

bool x11_keyboard_holds_any(const struct x11_keyboard *keyboard)
{
    return keyboard->down.count > 0;
}

bool x11_keyboard_is_cut_off(const struct x11_keyboard *keyboard)
{
    return keyboard->connection.lost;
}

void x11_keyboard_release_abandoned(struct x11_keyboard *keyboard, const struct x11_keys *suspects)
{
    const struct x11_keys faked = faked_keys_among(keyboard->connection.display, suspects);
    const struct x11_keys abandoned = ledger_take_abandoned(&keyboard->ledger, &faked);
    release_now(keyboard, &abandoned);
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
