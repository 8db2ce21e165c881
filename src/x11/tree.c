#include "tree.h"

#include <X11/Xutil.h>

bool tree_read_number(Display *display, Window window, const char *property, unsigned long *number)
{
    Atom type;
    int bits = 0;
    unsigned long count = 0, rest;
    unsigned char *items = nullptr;
    XGetWindowProperty(display, window, XInternAtom(display, property, False), 0, 1, False, AnyPropertyType,
                       &type, &bits, &count, &rest, &items);
    const bool found = items && bits == 32 && count > 0;
    if (found)
        *number = *(const unsigned long *)items;
    XFree(items);
    return found;
}

bool tree_is_managed(Display *display, Window window)
{
    unsigned long state;
    return tree_read_number(display, window, "WM_STATE", &state) && state != WithdrawnState;
}

bool tree_has_manager(Display *display)
{
    XWindowAttributes root;
    return XGetWindowAttributes(display, DefaultRootWindow(display), &root)
           && (root.all_event_masks & SubstructureRedirectMask);
}

/* None for a child of the root, and for a window that is gone. */
static Window parent_of(Display *display, Window window)
{
    Window root, parent, *children;
    unsigned count;
    if (!XQueryTree(display, window, &root, &parent, &children, &count))
        return None;
    XFree(children);
    return parent == root ? None : parent;
}

Window tree_top_level(Display *display, Window window)
{
    Window outermost = window, managed = None;
    for (; window != None; window = parent_of(display, window)) {
        outermost = window;
        if (tree_is_managed(display, window))
            managed = window;
    }
    return managed != None ? managed : outermost;
}

bool tree_contains(Display *display, Window outer, Window inner)
{
    while (inner != None && inner != outer)
        inner = parent_of(display, inner);
    return inner != None;
}
