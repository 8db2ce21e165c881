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
    [control] = {name, SETTING_TEXT, (size_t)(control) * SETTING_TEXT_SIZE, preset, 0, 0, help}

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
    [X11_NO_OBSTACLE] = nullptr,
    [X11_NO_FOCUS] = "waiting: the game's window does not have the keyboard focus; click it to go on",
    [X11_KEYBOARD_GRABBED] = "waiting: a menu or screen locker has grabbed the keyboard; close it to go on",
    [X11_MODIFIER_HELD] = "waiting: Ctrl, Alt or Super is down; let go of it to go on",
};

static const char TAKEN[] = "the bot stood still for a second, so its keys were released";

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

bool controls_open(struct controls *controls, const struct x11_address *address,
                   const struct settings *settings)
{
    *controls = (struct controls){.address = address, .keyboard = x11_keyboard_open(address)};
    if (!controls->keyboard || !find_keys(controls, settings))
        return false;
    struct x11_keys keys = {0};
    for (int control = 0; control < CONTROLS; control++)
        x11_keys_add(&keys, controls->codes[control]);
    x11_keyboard_release_abandoned(controls->keyboard, &keys);
    return key_guardian_start(&controls->guardian, controls->keyboard, address);
}

void controls_close(struct controls *controls)
{
    x11_keyboard_close(controls->keyboard);
    key_guardian_dismiss(&controls->guardian);
}

void controls_poll(struct controls *controls)
{
    x11_keyboard_poll(controls->keyboard);
    key_guardian_reassure(&controls->guardian, x11_keyboard_holds_any(controls->keyboard));
}

bool controls_need_renewal(const struct controls *controls)
{
    return x11_keyboard_is_cut_off(controls->keyboard)
           || guardian_check(&controls->guardian.process) != GUARDIAN_ON_DUTY;
}

bool controls_renew(struct controls *controls)
{
    guardian_await(&controls->guardian.process);
    const bool was_killed = guardian_check(&controls->guardian.process) == GUARDIAN_KILLED;
    key_guardian_dismiss(&controls->guardian);
    struct x11_keyboard *keyboard = x11_keyboard_reopen(controls->keyboard, controls->address);
    if (!keyboard)
        return false;
    controls->keyboard = keyboard;
    if (!key_guardian_start(&controls->guardian, keyboard, controls->address))
        return false;
    log_info("%s", was_killed ? "the guardian of the keys was killed; another has taken its place" : TAKEN);
    return true;
}

static const char *hold_guarded(struct controls *controls, const struct x11_keys *keys)
{
    key_guardian_reassure(&controls->guardian, true);
    const enum x11_obstacle obstacle = x11_keyboard_hold(controls->keyboard, keys);
    key_guardian_reassure(&controls->guardian, x11_keyboard_holds_any(controls->keyboard));
    return x11_keyboard_is_cut_off(controls->keyboard) ? TAKEN : OBSTACLES[obstacle];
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
    const char *withheld = hold_guarded(controls, &keys);
    return are_the_users ? "the keys are yours; Tab gives them back" : withheld;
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
