/* Questions about the tree of windows. */
#pragma once

#include <X11/Xlib.h>

/* The first item of a property of numbers. False if the window lacks it. */
bool tree_read_number(Display *display, Window window, const char *property, unsigned long *number);

/* Whether a window manager looks after it, shown or not. */
bool tree_is_managed(Display *display, Window window);
bool tree_has_manager(Display *display);

/* The program's outermost window around this one: what a user calls the window. */
Window tree_top_level(Display *display, Window window);
bool tree_contains(Display *display, Window outer, Window inner);
