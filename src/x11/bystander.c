#include "mspacbot/x11/bystander.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include "mspacbot/base/log.h"

bool x11_map_bystander(unsigned long window)
{
    Display *display = XOpenDisplay(NULL);
    if (!display) {
        log_error("cannot open the display %s: set DISPLAY to a running X server", XDisplayName(NULL));
        return false;
    }
    /* No input hint and no WM_TAKE_FOCUS make the ICCCM's "No Input" model. */
    XSetWMHints(display, window, &(XWMHints){.flags = InputHint, .input = False});
    Atom close_request = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, window, &close_request, 1);
    const long never_used = 0;
    XChangeProperty(display, window, XInternAtom(display, "_NET_WM_USER_TIME", False), XA_CARDINAL, 32,
                    PropModeReplace, (const unsigned char *)&never_used, 1);
    XMapWindow(display, window);
    XCloseDisplay(display);
    return true;
}
