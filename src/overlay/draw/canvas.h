/* Smooth shapes on a picture, in software. A colour is a pixel whose top byte is its transparency. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "shape.h"

struct fonts;

struct canvas {
    struct picture picture;
    struct point origin; /* in pixels */
    float scale;         /* pixels to a unit */
    struct rectangle clip;
    struct fonts *fonts;
};

/* A layout of this size, as large as fits the picture, and centred. */
struct canvas canvas_fitted(const struct picture *picture, struct point size, struct fonts *fonts);
struct canvas canvas_clipped(const struct canvas *canvas, struct box box);

struct rectangle canvas_pixels(const struct canvas *canvas, struct box box);
/* With its edges on whole pixels, so that they come out sharp. */
struct box canvas_snapped(const struct canvas *canvas, struct box box);
struct point canvas_point_at(const struct canvas *canvas, struct point pixel);

void canvas_clear(const struct canvas *canvas, uint32_t colour);
void canvas_block(const struct canvas *canvas, struct box box, uint32_t colour);
void canvas_fill(const struct canvas *canvas, struct shape shape, uint32_t colour);
/* Inside the shape's edge. */
void canvas_outline(const struct canvas *canvas, struct shape shape, float width, uint32_t colour);
/* Stretched to the box, which must lie inside the layout. Enlarged pixels stay crisp and even. */
void canvas_picture(const struct canvas *canvas, const struct picture *picture, struct box box);

static inline uint32_t faded(uint32_t colour, float opacity)
{
    const uint32_t alpha = (uint32_t)((float)(255 - (colour >> 24)) * opacity);
    return (colour & 0xffffff) | (255 - alpha) << 24;
}

/* `weight` of `over` is 0 to 256. */
static inline uint32_t blended(uint32_t under, uint32_t over, uint32_t weight)
{
    const uint32_t red_blue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (256 - weight);
    const uint32_t green = (over & 0xff00) * weight + (under & 0xff00) * (256 - weight);
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

static inline uint32_t colour_weight(uint32_t colour)
{
    const uint32_t alpha = 255 - (colour >> 24);
    return alpha + (alpha >> 7);
}

struct rectangle rectangle_overlap(struct rectangle a, struct rectangle b);
