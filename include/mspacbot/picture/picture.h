/* Pixel buffers. A pixel is 0xRRGGBB in a uint32_t whose top byte means nothing. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "mspacbot/base/arcade.h"

enum { MAX_PICTURE_SIDE = 8192 };

/* A picture of any size. Only one from picture_init() owns its pixels. */
struct picture {
    int width, height;
    int stride; /* in pixels */
    uint32_t *pixels;
};

/* The game's own screen, at its own size. */
struct screen {
    uint32_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
};

struct rectangle {
    int x, y, width, height;
};

/* Black. Each side is 1 to MAX_PICTURE_SIDE. */
void picture_init(struct picture *picture, int width, int height);
void picture_destroy(struct picture *picture);

/* These two share the pixels that they are given. The part must lie inside the picture. */
struct picture picture_of_screen(const struct screen *screen);
struct picture picture_part(const struct picture *picture, struct rectangle part);

/* Both have the same size. */
void picture_copy(struct picture *to, const struct picture *from);

static inline uint32_t *picture_row(const struct picture *picture, int y)
{
    return picture->pixels + (ptrdiff_t)y * picture->stride;
}

static inline int pixel_red(uint32_t pixel)
{
    return (int)(pixel >> 16 & 255);
}

static inline int pixel_green(uint32_t pixel)
{
    return (int)(pixel >> 8 & 255);
}

static inline int pixel_blue(uint32_t pixel)
{
    return (int)(pixel & 255);
}

static inline uint32_t pixel_of(int red, int green, int blue)
{
    return (uint32_t)(red << 16 | green << 8 | blue);
}
