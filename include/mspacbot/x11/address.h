/* How to reach an X server other than the one that the environment names. */
#pragma once

enum { X11_COOKIE_SIZE = 16 };

struct x11_address {
    char name[16]; /* as in DISPLAY */
    char cookie[X11_COOKIE_SIZE];
};

/* Makes up a cookie and writes it to the file, for a server's -auth and a client's XAUTHORITY. */
bool x11_address_make_cookie(struct x11_address *address, const char *path);
