/* Follows, through XDamage, when and where a program paints its window. */
#pragma once

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdint.h>

#include "mspacbot/picture/picture.h"

struct painting {
    int event_type; /* 0 where the server has no XDamage */
    int64_t last_us;
    int64_t frames;
    unsigned long last_serial; /* of the last of our requests that the server had served by then */
    bool reached_bottom;       /* a big picture comes in bands, from the top down */
    /* When the server gives the window a buffer, it fills it from the screen, with whatever covers the
     * window or lay beneath it. These are the parts that the program has painted since: before the last grab
     * began, and after. */
    Region own, newly_own;
};

/* What is in plain view at this moment counts as painted. */
void painting_init(struct painting *painting, Display *display, Window window);
void painting_destroy(struct painting *painting);

/* Takes Expose as well as XDamage's own. */
void painting_take_event(struct painting *painting, const XEvent *event);

/* The window has a new buffer. */
void painting_forget(struct painting *painting);

/* A grab begins, and will hold what has been painted so far. */
void painting_note_grab(struct painting *painting);

/* Blackens whatever may be another window's. The picture shows `area` of the window. */
void painting_censor(const struct painting *painting, struct rectangle area, const struct picture *picture);
