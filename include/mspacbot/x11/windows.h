/* The windows of a display. */
#pragma once

#include <sys/types.h>

#include "mspacbot/picture/picture.h"
#include "mspacbot/x11/address.h"

struct x11_window {
    unsigned long id;
    unsigned long top_level; /* itself, or the program's window that it is a part of */
    char title[256];
    char program[64]; /* its WM_CLASS; like the title, it may be empty */
    pid_t pid;        /* 0 if it does not say */
    struct rectangle place;
};

struct x11_features {
    const char *name; /* of the display */
    int width, height, depth;
    bool has_manager, has_shared_memory, has_damage;
};

struct x11_display;

/* A nullptr address means DISPLAY. Logs the cause and returns nullptr if there is no display. */
struct x11_display *x11_open(const struct x11_address *address);
void x11_close(struct x11_display *display);

/* Logs the first that it lacks of those that we cannot do without. */
bool x11_require_extensions(struct x11_display *display);

/* Asks the server. The loss has been logged. */
bool x11_is_lost(struct x11_display *display);
struct x11_features x11_features(struct x11_display *display);

/* The programs' windows that are big enough for a game, minimised ones too, each after those inside it.
 * Returns how many; the caller frees the list. */
int x11_list_windows(struct x11_display *display, struct x11_window **windows);
/* False if there is no such window. */
bool x11_describe_window(struct x11_display *display, unsigned long id, struct x11_window *window);

/* Asks for it to be shown, in front and with the focus. */
void x11_activate_window(struct x11_display *display, const struct x11_window *window);
void x11_move_window_across(struct x11_display *display, const struct x11_window *window, int x);
