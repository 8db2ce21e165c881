/* An X server of our own, with no screen. Only those who are given its cookie can connect. */
#pragma once

#include "mspacbot/run/child.h"
#include "mspacbot/x11/address.h"

struct xvfb {
    struct child server;
    struct x11_address address;
    int authority;           /* a file in memory that holds the cookie */
    char authority_path[48]; /* for XAUTHORITY */
};

/* Returns once it takes connections. `options` are further words for Xvfb, ending with nullptr; may be
 * nullptr. */
bool xvfb_start(struct xvfb *xvfb, int width, int height, int depth, const char *const *options);
/* Does nothing to a zeroed or stopped one. */
void xvfb_stop(struct xvfb *xvfb);
