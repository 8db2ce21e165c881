#include "mspacbot/x11/bystander.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include "tree.h"

/* So it is with no window manager, until some program takes the focus. */
static bool keys_follow_pointer(Display *display)
{
    Window holder = None;
    XGetInputFocus(display, &holder, &(int){0});
    return (holder == PointerRoot || holder == DefaultRootWindow(display)) && !tree_has_manager(display);
}

/* If it came between the pointer and the user's window, it would get the keys. */
static void keep_from_under_pointer(Display *display, Window window)
{
    Window root, pointed_at = None;
    int x = 0, y = 0;
    XWindowAttributes place;
    XQueryPointer(display, DefaultRootWindow(display), &root, &pointed_at, &x, &y, &x, &y, &(unsigned){0});
    if (pointed_at != None && XGetWindowAttributes(display, window, &place) && x >= place.x
        && x < place.x + place.width && y >= place.y && y < place.y + place.height)
        XConfigureWindow(display, window, CWSibling | CWStackMode,
                         &(XWindowChanges){.sibling = pointed_at, .stack_mode = Below});
}

static void set_input_hint(struct x11_bystander bystander, bool wants_input)
{
    XSetWMHints(bystander.display, bystander.window, &(XWMHints){.flags = InputHint, .input = wants_input});
}

void x11_bystander_map(struct x11_bystander bystander)
{
    Display *display = bystander.display;
    /* No input hint and no WM_TAKE_FOCUS make the ICCCM's "No Input" model. */
    set_input_hint(bystander, false);
    Atom close_request = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, bystander.window, &close_request, 1);
    const long never_used = 0;
    XChangeProperty(display, bystander.window, XInternAtom(display, "_NET_WM_USER_TIME", False), XA_CARDINAL,
                    32, PropModeReplace, (const unsigned char *)&never_used, 1);
    if (keys_follow_pointer(display))
        keep_from_under_pointer(display, bystander.window);
    XMapWindow(display, bystander.window);
    XSync(display, False);
}

void x11_bystander_accept_focus(struct x11_bystander bystander)
{
    set_input_hint(bystander, true);
    XFlush(bystander.display);
}

void x11_bystander_take_focus(struct x11_bystander bystander)
{
    Display *display = bystander.display;
    if (keys_follow_pointer(display))
        XRaiseWindow(display, bystander.window);
    else
        XSetInputFocus(display, bystander.window, RevertToPointerRoot, CurrentTime);
    XFlush(display);
}
