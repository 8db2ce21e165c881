#include "painting.h"

#include <X11/Xregion.h>
#include <X11/extensions/Xcomposite.h>
#include <X11/extensions/Xdamage.h>
#include <string.h>

#include "mspacbot/base/clock.h"

enum { SAME_CLOCK_WITHIN_MS = 1000, MIN_FRAME_GAP_US = 3000 };

void painting_init(struct painting *painting, Display *display, Window window)
{
    *painting = (struct painting){.own = XCreateRegion()};
    int first_event, first_error;
    if (!XDamageQueryExtension(display, &first_event, &first_error)
        || !XFixesQueryExtension(display, &(int){0}, &first_error))
        return;
    painting->event_type = first_event + XDamageNotify;
    XDamageCreate(display, window, XDamageReportRawRectangles);
}

void painting_destroy(struct painting *painting)
{
    XDestroyRegion(painting->own);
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

void painting_take_event(struct painting *painting, const XEvent *event)
{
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
    XUnionRectWithRegion(&area, painting->own, painting->own);
}

void painting_forget(struct painting *painting)
{
    XSubtractRegion(painting->own, painting->own, painting->own);
}

void painting_trust_visible(struct painting *painting, Display *display, Window window)
{
    if (!painting->event_type)
        return;
    const XserverRegion visible = XCompositeCreateRegionFromBorderClip(display, window);
    int count = 0;
    XRectangle *parts = XFixesFetchRegion(display, visible, &count);
    for (int i = 0; parts && i < count; i++)
        XUnionRectWithRegion(&parts[i], painting->own, painting->own);
    XFree(parts);
    XFixesDestroyRegion(display, visible);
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
