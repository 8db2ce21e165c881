/* The pictures of one window, even while it is covered or off screen, and never another window's. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "mspacbot/x11/address.h"

enum x11_sight {
    X11_SEEN,
    X11_HIDDEN,     /* minimised, or on another desktop */
    X11_CLOSED,     /* or the server has gone */
    X11_OFF_REGION, /* the region lies outside the window */
    X11_UNREADABLE, /* too big, or not in true colour */
};

struct x11_frame {
    struct picture picture; /* holds until the next grab */
    int64_t time_us;        /* when it appeared; the time of the grab if nothing new was reported */
};

/* What the window's program has painted. It all stays zero where the window gives no events. */
struct x11_paint {
    int64_t last_us;
    int64_t frames;
    bool is_new;      /* since the last grab */
    bool is_complete; /* if not, more of the same frame may follow at once */
};

struct x11_capture;

/* `region` is the part to look at; all zero for the whole window. nullptr if the display cannot be opened. */
struct x11_capture *x11_capture_open(const struct x11_address *address, unsigned long window,
                                     struct rectangle region);
void x11_capture_close(struct x11_capture *capture);

/* Takes in what has happened. Call it before each wait for the descriptor to become readable. */
struct x11_paint x11_capture_poll(struct x11_capture *capture);
int x11_capture_descriptor(const struct x11_capture *capture);

enum x11_sight x11_capture_grab(struct x11_capture *capture, struct x11_frame *frame);

/* Later grabs give only this part of the last picture, until they are widened or the window changes. */
void x11_capture_narrow(struct x11_capture *capture, struct rectangle part);
void x11_capture_widen(struct x11_capture *capture);

bool x11_capture_shares_memory(const struct x11_capture *capture);
