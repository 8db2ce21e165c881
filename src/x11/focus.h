/* Whether a key pressed now would reach a window. */
#pragma once

#include "connection.h"
#include "mspacbot/x11/keyboard.h"

struct focus {
    Window window, top_level;
    bool has_manager;
    bool grabbed;  /* by a menu, a window switcher or a screen locker, which leave the focus where it is */
    bool was_lost; /* at some time since the owner last cleared this */
};

void focus_init(struct focus *focus, Display *display, const struct x11_window *window);
/* Events tell only of grabs that begin after focus_init(). `unseen` is any window that is not mapped. */
void focus_find_earlier_grab(struct focus *focus, Display *display, Window unseen);
void focus_take_events(struct focus *focus, struct connection *connection);

/* Asks the server. Where no window has the focus and no manager hands it out, it takes it. */
enum x11_obstacle focus_find_obstacle(struct focus *focus, struct connection *connection);
