/* Fetches pixels from the server, through shared memory where it can, as a picture. */
#pragma once

#include <X11/Xlib.h>
#include <X11/extensions/XShm.h>

#include "mspacbot/picture/picture.h"

struct image {
    Display *display;
    const Visual *visual;
    int width, height;
    XImage *shared; /* nullptr where the server cannot share memory with us */
    XShmSegmentInfo segment;
    bool sharing_works;
    XImage *sent;             /* the last one that came over the connection instead */
    struct picture converted; /* for pixels that are not laid out as ours */
};

bool image_can_read(const XWindowAttributes *window);

void image_init(struct image *image, Display *display, const XWindowAttributes *window, int width,
                int height);
/* Does nothing to a zeroed image. */
void image_destroy(struct image *image);

/* The picture holds until the next fetch. */
bool image_fetch(struct image *image, Drawable source, int x, int y, struct picture *picture);
