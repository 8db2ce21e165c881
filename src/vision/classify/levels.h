/* The picture's own black and full strength in each channel, and the colours that they give a pixel. */
#pragma once

#include "mspacbot/picture/picture.h"

enum { CHANNELS = 3, FULL_LIGHT = 255 };

/* Families of the game's colours. Sprites never need two of a family told apart, so a family can be wide
 * enough for any palette: orange takes in brown, pink peach, and cyan light blue. */
enum hue { HUE_YELLOW, HUE_RED, HUE_PINK, HUE_CYAN, HUE_ORANGE, HUE_BLUE, HUE_WHITE, HUE_GREEN, HUES };

struct levels {
    int black[CHANNELS], full[CHANNELS];
};

/* Red, green and blue, with black at 0 and full strength at FULL_LIGHT. */
struct colour {
    int channels[CHANNELS];
};

struct levels levels_measure(const struct screen *screen);
/* By enough to change what pixels are taken for. */
bool levels_differ(const struct levels *a, const struct levels *b);
/* The full strength of the strongest channel. */
int levels_peak(const struct levels *levels);
struct colour levels_correct(const struct levels *levels, uint32_t pixel);

struct colour colour_of_pixel(uint32_t pixel);
/* Its strongest channel. */
int colour_light(struct colour colour);
/* The squared distance between two colours, were both at full strength. */
int colour_contrast(struct colour a, struct colour b);
enum hue colour_hue(struct colour colour);
