/* A resizable window that shows a layout, drawn in software. One thread opens, uses and closes it. */
#pragma once

#include <SDL_keycode.h>

#include "overlay/draw/canvas.h"

/* When it takes the keyboard focus. */
enum window_focus { FOCUS_AT_ONCE, FOCUS_WHEN_CHOSEN, FOCUS_NEVER };

struct window_options {
    const char *title;
    struct point size;       /* of the layout */
    struct rectangle beside; /* another window to keep clear of, or all zero */
    enum window_focus focus;
};

enum input_kind {
    INPUT_CLOSE,
    INPUT_EXPOSE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_KEY_DOWN,
    INPUT_KEY_UP,
};

struct input {
    enum input_kind kind;
    struct point pointer; /* in the layout; its corner if the pointer is outside the window */
    SDL_Keycode key;      /* a key of the top row gives its digit on any keyboard layout */
    bool shift, repeat;
};

struct window;

struct window *window_open(const struct window_options *options);
void window_close(struct window *window);

/* Waits for input until clock_now_us() reaches `until_us`. False if none came. */
bool window_input(struct window *window, int64_t until_us, struct input *input);

/* Calls `draw` and shows the result, unless the window is minimised. */
void window_draw(struct window *window, void (*draw)(const struct canvas *canvas, const void *subject),
                 const void *subject);
