#include "support/window_user.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdlib.h>

static Window id_of(const char *window)
{
    return strtoul(window, nullptr, 10);
}

static Display *open_display(void)
{
    Display *display = XOpenDisplay(nullptr);
    assert_non_null(display);
    return display;
}

const struct picture *user_look(const char *window)
{
    static struct picture seen;
    Display *display = open_display();
    XWindowAttributes frame;
    XGetWindowAttributes(display, id_of(window), &frame);
    XImage *image = XGetImage(display, id_of(window), 0, 0, (unsigned)frame.width, (unsigned)frame.height,
                              AllPlanes, ZPixmap);
    assert_int_equal(image->bits_per_pixel, 32);
    picture_destroy(&seen);
    picture_init(&seen, frame.width, frame.height);
    picture_copy(
        &seen, &(struct picture){frame.width, frame.height, image->bytes_per_line / 4, (void *)image->data});
    XDestroyImage(image);
    XCloseDisplay(display);
    return &seen;
}

void user_mouse(const char *window, struct point at, const char *action)
{
    Display *display = open_display();
    XWarpPointer(display, None, id_of(window), 0, 0, 0, 0, (int)at.x, (int)at.y);
    XCloseDisplay(display);
    program_run(WORDS("xdotool", action, "1"));
}

void user_close(const char *window)
{
    Display *display = open_display();
    XEvent request = {.xclient = {.type = ClientMessage,
                                  .window = id_of(window),
                                  .message_type = XInternAtom(display, "_NET_CLOSE_WINDOW", False),
                                  .format = 32}};
    XSendEvent(display, DefaultRootWindow(display), False, SubstructureRedirectMask | SubstructureNotifyMask,
               &request);
    XCloseDisplay(display);
}

bool user_sees_focus_in(const char *window)
{
    Display *display = open_display();
    Window focus;
    int revert;
    XGetInputFocus(display, &focus, &revert);
    XCloseDisplay(display);
    return focus == id_of(window);
}
