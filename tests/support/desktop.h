/* A desktop for one test: Xvfb, with Openbox if it is wanted. DISPLAY and XAUTHORITY name it. */
#pragma once

#include "support/programs.h"

/* For the list of tests: one that starts a desktop or a program. */
#define desktop_test(name) cmocka_unit_test_teardown(name, desktop_stop)

struct desktop_options {
    int width, height, depth; /* 0 for 1280x1024x24 */
    bool window_manager;
    const char *const *server_options; /* further words for Xvfb; may be nullptr */
};

void desktop_start(struct desktop_options options);
/* Ends every program and then the server. It is a cmocka teardown. */
int desktop_stop(void **);
/* Ends the server alone, under the feet of its clients. */
void desktop_end_server(void);

/* Waits for a visible window whose title matches the regular expression. Returns its id in decimal, for
 * xdotool; the text holds until desktop_stop(). */
const char *desktop_await_window(const char *title);
