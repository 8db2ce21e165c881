/* The cabinet in an SDL window. */
#pragma once

#include "host.h"

struct window_options {
    int width, height; /* 0 for three times the game's size, or what the display has room for */
    bool smooth;
};

/* Until the window is closed or a signal comes. Logs the cause of a failure. */
bool window_run(struct host *host, const struct window_options *options);
