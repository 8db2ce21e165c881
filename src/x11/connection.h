/* Each part of this module has a connection of its own: it sees only its own events, and closing it frees
 * all that it made in the server. */
#pragma once

#include <X11/Xlib.h>

#include "mspacbot/x11/address.h"

#define COOKIE_PROTOCOL "MIT-MAGIC-COOKIE-1"

struct connection {
    Display *display;
    bool lost;       /* the server has gone, which has been logged; every call now fails */
    bool may_be_cut; /* on purpose, so its loss is not logged */
};

/* A nullptr address means DISPLAY. The connection must not move while it is open. */
bool connection_open(struct connection *connection, const struct x11_address *address);
void connection_close(struct connection *connection);

/* Takes the next event, if there is one. */
bool connection_next_event(struct connection *connection, XEvent *event);
