/* The game's controls as keys, with a guardian that releases them if we die or stand still. */
#pragma once

#include "key_guardian.h"
#include "mspacbot/board/moment.h"
#include "mspacbot/overlay/live.h"
#include "mspacbot/settings/settings.h"
#include "mspacbot/x11/keyboard.h"

enum { CONTROL_COIN = DIRECTIONS, CONTROL_START, CONTROLS };

struct controls {
    const struct x11_address *address;
    struct x11_keyboard *keyboard; /* controls_renew() replaces it */
    struct key_guardian guardian;
    uint8_t codes[CONTROLS];

    struct x11_keys users; /* what the user holds in the overlay */
    int64_t users_pressed_us;
    int64_t users_until_us; /* the bot keeps its hands off the emulator's menu */
};

/* Releases what an earlier run left down. A nullptr address means DISPLAY. */
bool controls_open(struct controls *controls, const struct x11_address *address,
                   const struct settings *settings);
/* Does nothing to zeroed controls. */
void controls_close(struct controls *controls);

/* Call it at least once a second while a key is down, or the guardian takes the keys from us. */
void controls_poll(struct controls *controls);
/* The guardian has been killed, or has taken the keys; or the server has gone. */
bool controls_need_renewal(const struct controls *controls);
/* Afterwards no key is down. */
bool controls_renew(struct controls *controls);

/* Returns nullptr, or why the keys are withheld, in words for the status line. One reason is always the same
 * pointer, which holds for good. */
const char *controls_hold(struct controls *controls, enum direction direction, enum button button);
void controls_let_go(struct controls *controls);
enum direction controls_direction_down(const struct controls *controls);

/* Passes on a key of the user's. */
void controls_take_event(struct controls *controls, const struct overlay_event *event);
bool controls_are_the_users(const struct controls *controls);
