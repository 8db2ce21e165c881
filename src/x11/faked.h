/* Tells keys that some program has pressed through XTest from those under the user's fingers. */
#pragma once

#include <X11/Xlib.h>

#include "mspacbot/x11/keys.h"

/* Those of the keys that are down through XTest. */
struct x11_keys faked_keys_among(Display *display, const struct x11_keys *keys);
