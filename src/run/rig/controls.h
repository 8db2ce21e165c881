/* The game's controls as keys, with a guardian that releases them if we die. */
#pragma once

#include "mspacbot/board/moment.h"
#include "mspacbot/overlay/live.h"
#include "mspacbot/run/guardian.h"
#include "mspacbot/settings/settings.h"
#include "mspacbot/x11/keyboard.h"

enum { CONTROL_COIN = DIRECTIONS, CONTROL_START, CONTROLS };

struct controls {
    struct x11_keyboard *keyboard;
    struct guardian guardian;
    uint8_t codes[CONTROLS];

    struct x11_keys users; /* what the user holds in the overlay */
    int64_t users_pressed_us;
    int64_t users_until_us; /* the bot keeps its hands off the emulator's menu */
};

/* A NULL address means DISPLAY. */
bool controls_open(struct controls *controls, const struct x11_address *address,
                   const struct settings *settings);
/* Does nothing to zeroed controls. */
void controls_close(struct controls *controls);

/* Returns NULL, or why the keys are withheld, in words for the status line. One reason is always the same
 * pointer, which holds for good. */
const char *controls_hold(struct controls *controls, enum direction direction, enum button button);
void controls_let_go(struct controls *controls);
enum direction controls_direction_down(const struct controls *controls);

/* Passes on a key of the user's. */
void controls_take_event(struct controls *controls, const struct overlay_event *event);
bool controls_are_the_users(const struct controls *controls);
