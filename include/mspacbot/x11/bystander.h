/* A window of our own that must leave the keyboard where it is. */
#pragma once

struct x11_bystander {
    void *display; /* the toolkit's connection */
    unsigned long window;
};

/* Maps it so that it gets the focus neither now nor when it is clicked. */
void x11_bystander_map(struct x11_bystander bystander);

/* Once it has been mapped, lets the user choose it like any other window. */
void x11_bystander_accept_focus(struct x11_bystander bystander);

/* After a click, on which some window managers will not act, having once seen it refuse the focus. */
void x11_bystander_take_focus(struct x11_bystander bystander);
