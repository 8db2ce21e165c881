#include "mspacbot/x11/capture.h"

#include <X11/extensions/Xcomposite.h>
#include <stdlib.h>

#include "connection.h"
#include "image.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "painting.h"

struct x11_capture {
    struct connection connection;
    Window window;
    struct rectangle region;

    bool measured; /* the next two are up to date */
    XWindowAttributes attributes;
    struct rectangle area; /* the region, cut to the window and perhaps narrowed */
    struct image image;

    struct painting painting;
    unsigned long grab_serial; /* painting before this request of ours is in the last grab */
    int64_t grabbed_paint_us;
};

struct x11_capture *x11_capture_open(const struct x11_address *address, unsigned long window,
                                     struct rectangle region)
{
    struct x11_capture *capture = memory_zeroed(1, sizeof *capture);
    if (!connection_open(&capture->connection, address)) {
        free(capture);
        return nullptr;
    }
    Display *display = capture->connection.display;
    capture->window = window;
    capture->region = region;
    XSelectInput(display, window, StructureNotifyMask | ExposureMask);
    painting_init(&capture->painting, display, window);
    /* The window gets a buffer of its own, which nothing can cover. The user sees no change. */
    XCompositeRedirectWindow(display, window, CompositeRedirectAutomatic);
    /* From then on its visibility changes only with a new buffer, as when its frame is mapped again. */
    XSelectInput(display, window, StructureNotifyMask | ExposureMask | VisibilityChangeMask);
    return capture;
}

void x11_capture_close(struct x11_capture *capture)
{
    if (!capture)
        return;
    image_destroy(&capture->image);
    painting_destroy(&capture->painting);
    connection_close(&capture->connection);
    free(capture);
}

static bool changes_buffer(const struct x11_capture *capture, const XEvent *event)
{
    if (event->type == ConfigureNotify)
        return event->xconfigure.width != capture->attributes.width
               || event->xconfigure.height != capture->attributes.height
               || (!event->xany.send_event
                   && event->xconfigure.border_width != capture->attributes.border_width);
    return event->type == MapNotify || event->type == UnmapNotify || event->type == DestroyNotify
           || event->type == VisibilityNotify;
}

static void take_event(struct x11_capture *capture, const XEvent *event)
{
    if (changes_buffer(capture, event)) {
        capture->measured = false;
        painting_forget(&capture->painting);
    }
    painting_take_event(&capture->painting, event);
    if (capture->painting.last_serial < capture->grab_serial)
        capture->grabbed_paint_us = capture->painting.last_us;
}

struct x11_paint x11_capture_poll(struct x11_capture *capture)
{
    for (XEvent event; connection_next_event(&capture->connection, &event);)
        take_event(capture, &event);
    const struct painting *painting = &capture->painting;
    return (struct x11_paint){painting->last_us, painting->frames,
                              painting->frames > 0 && painting->last_serial >= capture->grab_serial,
                              painting->reached_bottom};
}

int x11_capture_descriptor(const struct x11_capture *capture)
{
    return ConnectionNumber(capture->connection.display);
}

static struct rectangle cut_to_window(struct rectangle region, const XWindowAttributes *window)
{
    if (region.width == 0)
        return (struct rectangle){0, 0, window->width, window->height};
    return (struct rectangle){region.x, region.y, min_int(region.width, window->width - region.x),
                              min_int(region.height, window->height - region.y)};
}

static enum x11_sight measure(struct x11_capture *capture)
{
    Display *display = capture->connection.display;
    XWindowAttributes *window = &capture->attributes;
    if (!XGetWindowAttributes(display, capture->window, window))
        return X11_CLOSED;
    if (window->map_state != IsViewable) {
        painting_forget(&capture->painting);
        return X11_HIDDEN;
    }
    const struct rectangle area = capture->area = cut_to_window(capture->region, window);
    if (area.width <= 0 || area.height <= 0)
        return X11_OFF_REGION;
    if (!image_can_read(window) || max_int(area.width, area.height) > MAX_PICTURE_SIDE)
        return X11_UNREADABLE;
    capture->measured = true;
    x11_capture_poll(capture);
    return X11_SEEN;
}

/* The buffer is named afresh each time, because Xwayland and GL drivers swap it unannounced. */
static bool fetch(struct x11_capture *capture, struct picture *picture)
{
    Display *display = capture->connection.display;
    const struct rectangle area = capture->area;
    if (area.width != capture->image.width || area.height != capture->image.height) {
        image_destroy(&capture->image);
        image_init(&capture->image, display, &capture->attributes, area.width, area.height);
    }
    const Pixmap buffer = XCompositeNameWindowPixmap(display, capture->window);
    const int border = capture->attributes.border_width;
    capture->grab_serial = NextRequest(display);
    const bool fetched = image_fetch(&capture->image, buffer, border + area.x, border + area.y, picture);
    XFreePixmap(display, buffer);
    return fetched;
}

enum x11_sight x11_capture_grab(struct x11_capture *capture, struct x11_frame *frame)
{
    enum { TRIES = 3 }; /* the window can change under a grab */
    for (int i = 0; i < TRIES; i++) {
        const int64_t paint_before_us = capture->grabbed_paint_us;
        x11_capture_poll(capture);
        /* Even if there is no picture to be had, what was painted so far is no longer news. */
        capture->grab_serial = NextRequest(capture->connection.display);
        const enum x11_sight sight = capture->measured ? X11_SEEN : measure(capture);
        if (sight != X11_SEEN)
            return sight;
        painting_note_grab(&capture->painting);
        const int64_t now_us = clock_now_us();
        capture->grabbed_paint_us = capture->painting.last_us;
        const bool fetched = fetch(capture, &frame->picture);
        x11_capture_poll(capture);
        if (fetched && capture->measured) {
            painting_censor(&capture->painting, capture->area, &frame->picture);
            frame->time_us =
                capture->grabbed_paint_us != paint_before_us ? capture->grabbed_paint_us : now_us;
            return X11_SEEN;
        }
        capture->measured = false;
    }
    return X11_HIDDEN;
}

void x11_capture_narrow(struct x11_capture *capture, struct rectangle part)
{
    capture->area =
        (struct rectangle){capture->area.x + part.x, capture->area.y + part.y, part.width, part.height};
}

void x11_capture_widen(struct x11_capture *capture)
{
    capture->area = cut_to_window(capture->region, &capture->attributes);
}

bool x11_capture_shares_memory(const struct x11_capture *capture)
{
    return capture->image.sharing_works;
}
