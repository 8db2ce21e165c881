#include "painting.h"

#include <X11/Xregion.h>
#include <X11/extensions/Xdamage.h>
#include <string.h>

#include "mspacbot/base/clock.h"

enum { SAME_CLOCK_WITHIN_MS = 1000, MIN_FRAME_GAP_US = 3000 };

void painting_init(struct painting *painting, Display *display, Window window)
{
    *painting = (struct painting){.own = XCreateRegion(), .newly_own = XCreateRegion()};
    int first_event, first_error;
    if (!XDamageQueryExtension(display, &first_event, &first_error))
        return;
    painting->event_type = first_event + XDamageNotify;
    XDamageCreate(display, window, XDamageReportRawRectangles);
}

void painting_destroy(struct painting *painting)
{
    XDestroyRegion(painting->own);
    XDestroyRegion(painting->newly_own);
}

/* An event may have waited while we worked. A server on this machine stamps it by our own clock. */
static int64_t time_of(Time stamp_ms)
{
    const int64_t now_us = clock_now_us();
    const uint32_t age_ms = (uint32_t)(now_us / 1000) - (uint32_t)stamp_ms;
    if (age_ms <= 1 || age_ms > SAME_CLOCK_WITHIN_MS)
        return now_us;
    return (now_us / 1000 - age_ms) * 1000 + 500;
}

/* The server reports damage wherever a new buffer comes into view, and then exposes what it had no picture
 * for. */
static void take_exposure(struct painting *painting, const XExposeEvent *event)
{
    XRectangle area = {(short)event->x, (short)event->y, (unsigned short)event->width,
                       (unsigned short)event->height};
    Region exposed = XCreateRegion();
    XUnionRectWithRegion(&area, exposed, exposed);
    XSubtractRegion(painting->own, exposed, painting->own);
    XSubtractRegion(painting->newly_own, exposed, painting->newly_own);
    XDestroyRegion(exposed);
}

void painting_take_event(struct painting *painting, const XEvent *event)
{
    if (event->type == Expose)
        take_exposure(painting, &event->xexpose);
    if (event->type != painting->event_type)
        return;
    const XDamageNotifyEvent *damage = (const XDamageNotifyEvent *)event;
    const int64_t time_us = time_of(damage->timestamp);
    painting->frames += time_us - painting->last_us > MIN_FRAME_GAP_US;
    painting->last_us = time_us;
    painting->last_serial = damage->serial;
    painting->reached_bottom =
        !damage->more && damage->area.y + damage->area.height >= damage->geometry.height;
    XRectangle area = damage->area;
    XUnionRectWithRegion(&area, painting->newly_own, painting->newly_own);
}

static void empty(Region region)
{
    XSubtractRegion(region, region, region);
}

void painting_forget(struct painting *painting)
{
    empty(painting->own);
    empty(painting->newly_own);
}

void painting_note_grab(struct painting *painting)
{
    XUnionRegion(painting->own, painting->newly_own, painting->own);
    empty(painting->newly_own);
}

void painting_censor(const struct painting *painting, struct rectangle area, const struct picture *picture)
{
    if (!painting->event_type
        || XRectInRegion(painting->own, area.x, area.y, (unsigned)area.width, (unsigned)area.height)
               == RectangleIn)
        return;
    XRectangle box = {(short)area.x, (short)area.y, (unsigned short)area.width, (unsigned short)area.height};
    Region doubtful = XCreateRegion();
    XUnionRectWithRegion(&box, doubtful, doubtful);
    XSubtractRegion(doubtful, painting->own, doubtful);
    for (const BOX *part = doubtful->rects; part < doubtful->rects + doubtful->numRects; part++)
        for (int y = part->y1; y < part->y2; y++)
            memset(picture_row(picture, y - area.y) + part->x1 - area.x, 0,
                   (size_t)(part->x2 - part->x1) * sizeof(uint32_t));
    XDestroyRegion(doubtful);
}
