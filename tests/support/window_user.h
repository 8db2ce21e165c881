/* What a user does to a window of the test's desktop, and sees in it. Windows are named as for xdotool. */
#pragma once

#include "overlay/draw/canvas.h"
#include "support/desktop.h"

/* The picture holds until the next look. */
const struct picture *user_look(const char *window);
/* Moves the pointer to a pixel of the window and gives xdotool's "click", "mousedown" or "mouseup". */
void user_mouse(const char *window, struct point at, const char *action);
/* The close button of the window manager. */
void user_close(const char *window);
bool user_sees_focus_in(const char *window);
