#include "connection.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "mspacbot/base/log.h"

/* Another program's window can vanish between any two calls. Callers go by what the calls return. */
static int ignore_error(Display *, XErrorEvent *)
{
    return 0;
}

static int keep_quiet(Display *)
{
    return 0;
}

static void carry_on_after_loss(Display *display, void *context)
{
    static atomic_flag reported = ATOMIC_FLAG_INIT;
    struct connection *connection = context;
    connection->lost = true;
    if (!connection->may_be_cut && !atomic_flag_test_and_set(&reported))
        log_error("the X server %s has gone away; start it and the game again", DisplayString(display));
}

static Display *open_display(const struct x11_address *address)
{
    if (!address)
        return XOpenDisplay(nullptr);
    XSetAuthorization(COOKIE_PROTOCOL, sizeof COOKIE_PROTOCOL - 1, (char *)address->cookie, X11_COOKIE_SIZE);
    Display *display = XOpenDisplay(address->name);
    XSetAuthorization(nullptr, 0, nullptr, 0);
    return display;
}

bool connection_open(struct connection *connection, const struct x11_address *address)
{
    *connection = (struct connection){.display = open_display(address)};
    if (!connection->display) {
        const char *name = XDisplayName(address ? address->name : nullptr);
        if (*name)
            log_error("cannot open the X display %s; check DISPLAY and XAUTHORITY, or start the game with "
                      "--private",
                      name);
        else
            log_error(
                "no display: DISPLAY is not set; run this on a desktop, or start the game with --private");
        return false;
    }
    XSetErrorHandler(ignore_error);
    XSetIOErrorHandler(keep_quiet);
    XSetIOErrorExitHandler(connection->display, carry_on_after_loss, connection);
    return true;
}

void connection_close(struct connection *connection)
{
    XCloseDisplay(connection->display);
}

bool connection_next_event(struct connection *connection, XEvent *event)
{
    if (connection->lost || XPending(connection->display) == 0)
        return false;
    XNextEvent(connection->display, event);
    return true;
}
