/* Where a window opens. */
#pragma once

#include "mspacbot/picture/picture.h"

/* A window of about this size on `desktop`: in the roomiest strip that `beside` leaves free, shrunk to fit
 * while it stays readable. If `beside` is empty it is centred. */
struct rectangle window_placement(int width, int height, struct rectangle desktop, struct rectangle beside);
