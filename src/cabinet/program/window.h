/* The cabinet in an SDL window. */
#pragma once

#include "session.h"

struct window_options {
    int width, height; /* 0 for three times the game's size, or what the display has room for */
    bool smooth;
};

/* Until the window is closed or the session must end. Logs the cause of a failure. */
bool window_run(struct session *session, const struct window_options *options);
