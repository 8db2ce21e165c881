/* Single pictures in files. Failures are logged, with the file's name and the cause. */
#pragma once

#include "mspacbot/picture/picture.h"

/* Reads a picture of any format, or a video's first frame, into a new picture that the caller destroys.
 * The top byte of each pixel is its opacity. */
bool image_read(const char *path, struct picture *picture);
