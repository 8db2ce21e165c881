/* A window of our own that must leave the keyboard to the game. */
#pragma once

#include <stdbool.h>

/* Maps a window of $DISPLAY so that it gets the focus neither now nor when it is clicked. */
bool x11_map_bystander(unsigned long window);
