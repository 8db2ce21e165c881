#include "controls.h"

#include <string.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/run/live.h"

enum {
    MENU_IDLE_US = 15000000, /* we cannot see a menu close */
    TAP_US = 50000,          /* an emulator samples keys once a frame */
};

#define KEY(name, control, preset, help)                                                                     \
    [control] = {name, SETTING_TEXT, (size_t)(control)*SETTING_TEXT_SIZE, preset, 0, 0, help}

static const struct setting KEYS[CONTROLS] = {
    KEY("up", DIR_UP, "Up", "the stick's up: an X keysym's name, or an XKB position such as <AD02>"),
    KEY("left", DIR_LEFT, "Left", "the stick's left"),
    KEY("down", DIR_DOWN, "Down", "the stick's down"),
    KEY("right", DIR_RIGHT, "Right", "the stick's right"),
    KEY("coin", CONTROL_COIN, "5", "inserts a coin; a digit is its place in the top row, in any layout"),
    KEY("start", CONTROL_START, "1", "starts a game for one player"),
};

const struct setting_group LIVE_KEY_SETTINGS = {"keys", KEYS, CONTROLS};

static const char *const OBSTACLES[] = {
    [X11_NO_OBSTACLE] = NULL,
    [X11_NO_FOCUS] = "waiting: the game's window does not have the keyboard focus; click it to go on",
    [X11_KEYBOARD_GRABBED] = "waiting: a menu or screen locker has grabbed the keyboard; close it to go on",
    [X11_MODIFIER_HELD] = "waiting: Ctrl, Alt or Super is down; let go of it to go on",
};

static bool find_keys(struct controls *controls, const struct settings *settings)
{
    char names[CONTROLS][SETTING_TEXT_SIZE];
    settings_fill(settings, &LIVE_KEY_SETTINGS, names);
    for (int control = 0; control < CONTROLS; control++) {
        const uint8_t code = controls->codes[control] = x11_keyboard_find(controls->keyboard, names[control]);
        if (code == 0) {
            log_error("keys.%s: this keyboard has no key '%s'; use a name that xev shows, such as Left or w",
                      KEYS[control].name, names[control]);
            return false;
        }
        const uint8_t *twin = memchr(controls->codes, code, (size_t)control);
        if (twin && twin - controls->codes < DIRECTIONS) {
            log_error("keys.%s and keys.%s are the same key; give each its own",
                      KEYS[twin - controls->codes].name, KEYS[control].name);
            return false;
        }
    }
    return true;
}

/* The server keeps an XTest key down after the client that pressed it has gone. */
static void release_keys_after_us(int lifeline, const void *context)
{
    const struct controls *controls = context;
    guardian_await_end(lifeline);
    struct x11_keys keys = {0};
    for (int control = 0; control < CONTROLS; control++)
        x11_keys_add(&keys, controls->codes[control]);
    struct x11_keyboard *keyboard = x11_keyboard_open(NULL);
    if (keyboard)
        x11_keyboard_release(keyboard, &keys);
}

bool controls_open(struct controls *controls, const struct x11_address *address,
                   const struct settings *settings)
{
    *controls = (struct controls){.keyboard = x11_keyboard_open(address)};
    /* A display of our own ends with us, keys and all. */
    return controls->keyboard && find_keys(controls, settings)
           && (address || guardian_start(&controls->guardian, release_keys_after_us, controls, -1, -1));
}

void controls_close(struct controls *controls)
{
    x11_keyboard_close(controls->keyboard);
    guardian_dismiss(&controls->guardian);
}

const char *controls_hold(struct controls *controls, enum direction direction, enum button button)
{
    struct x11_keys keys = controls->users;
    const bool are_the_users = controls_are_the_users(controls);
    if (!are_the_users) {
        if (direction != DIR_NONE)
            x11_keys_add(&keys, controls->codes[direction]);
        if (button != BUTTON_NONE)
            x11_keys_add(&keys, controls->codes[button == BUTTON_COIN ? CONTROL_COIN : CONTROL_START]);
    }
    const enum x11_obstacle obstacle = x11_keyboard_hold(controls->keyboard, &keys);
    return are_the_users ? "the keys are yours; Tab gives them back" : OBSTACLES[obstacle];
}

void controls_let_go(struct controls *controls)
{
    controls->users.count = 0;
    controls_hold(controls, DIR_NONE, BUTTON_NONE);
}

enum direction controls_direction_down(const struct controls *controls)
{
    enum direction direction = DIR_UP;
    while (direction != DIR_NONE && !x11_keyboard_is_down(controls->keyboard, controls->codes[direction]))
        direction++;
    return direction;
}

static void follow_menu(struct controls *controls, const char *key)
{
    const bool is_open = controls_are_the_users(controls) != (strcmp(key, "Tab") == 0);
    controls->users_until_us = is_open ? clock_now_us() + MENU_IDLE_US : 0;
}

void controls_take_event(struct controls *controls, const struct overlay_event *event)
{
    /* One at a time is enough for menus. */
    const uint8_t code = x11_keyboard_find(controls->keyboard, event->key);
    const enum direction direction =
        controls_are_the_users(controls) ? DIR_NONE : controls_direction_down(controls);
    if (event->kind == OVERLAY_KEY_DOWN) {
        follow_menu(controls, event->key);
        controls->users = (struct x11_keys){0};
        x11_keys_add(&controls->users, code);
        controls->users_pressed_us = clock_now_us();
    } else if (x11_keys_have(&controls->users, code)) {
        clock_sleep_until_us(controls->users_pressed_us + TAP_US);
        controls->users.count = 0;
    }
    controls_hold(controls, direction, BUTTON_NONE);
}

bool controls_are_the_users(const struct controls *controls)
{
    return clock_now_us() < controls->users_until_us;
}
