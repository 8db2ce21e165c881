#include "focus.h"

#include "tree.h"

void focus_init(struct focus *focus, Display *display, const struct x11_window *window)
{
    *focus = (struct focus){window->id, window->top_level, .has_manager = tree_has_manager(display)};
    XSelectInput(display, window->top_level, FocusChangeMask);
}

/* This grab cannot succeed, so it disturbs nobody. The way in which it fails is the answer. */
void focus_find_earlier_grab(struct focus *focus, Display *display, Window unseen)
{
    focus->grabbed =
        XGrabKeyboard(display, unseen, False, GrabModeAsync, GrabModeAsync, CurrentTime) == AlreadyGrabbed;
}

static void take_change(struct focus *focus, const XFocusChangeEvent *change)
{
    if (change->window != focus->top_level || change->detail == NotifyInferior
        || change->detail == NotifyPointer)
        return;
    const bool leaves = change->type == FocusOut;
    focus->was_lost |= leaves;
    if (change->mode == NotifyGrab)
        focus->grabbed = leaves;
    else
        focus->grabbed = change->mode == NotifyWhileGrabbed;
}

void focus_take_events(struct focus *focus, struct connection *connection)
{
    for (XEvent event; connection_next_event(connection, &event);)
        if ((event.type == FocusIn || event.type == FocusOut) && !event.xany.send_event)
            take_change(focus, &event.xfocus);
}

static bool user_holds_modifier(Display *display)
{
    Window root, child;
    int x, y;
    unsigned held = 0;
    XQueryPointer(display, DefaultRootWindow(display), &root, &child, &x, &y, &x, &y, &held);
    return (held & (ControlMask | Mod1Mask | Mod4Mask)) != 0;
}

enum x11_obstacle focus_find_obstacle(struct focus *focus, struct connection *connection)
{
    Display *display = connection->display;
    if (focus->window == None)
        return X11_NO_FOCUS;
    Window holder = None;
    XGetInputFocus(display, &holder, &(int){0});
    if (holder == None || holder == PointerRoot || holder == DefaultRootWindow(display)) {
        if (!focus->has_manager)
            XSetInputFocus(display, focus->window, RevertToPointerRoot, CurrentTime);
        return X11_NO_FOCUS;
    }
    const bool has_focus = tree_contains(display, focus->top_level, holder);
    focus_take_events(focus, connection);
    if (!has_focus)
        return X11_NO_FOCUS;
    if (focus->grabbed)
        return X11_KEYBOARD_GRABBED;
    return user_holds_modifier(display) ? X11_MODIFIER_HELD : X11_NO_OBSTACLE;
}
