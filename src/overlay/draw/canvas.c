#include "canvas.h"

#include <SDL.h>
#include <math.h>

#include "mspacbot/base/numbers.h"

struct rectangle rectangle_overlap(struct rectangle a, struct rectangle b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (struct rectangle){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                              max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

struct canvas canvas_fitted(const struct picture *picture, struct point size, struct fonts *fonts)
{
    const float width = (float)picture->width;
    const float height = (float)picture->height;
    const float scale = fminf(width / size.x, height / size.y);
    const struct point origin = {roundf((width - size.x * scale) / 2), roundf((height - size.y * scale) / 2)};
    return (struct canvas){*picture, origin, scale, {0, 0, picture->width, picture->height}, fonts};
}

static int nearest_pixel(float origin, float units, float scale)
{
    return (int)floorf(origin + units * scale + 0.5F);
}

struct rectangle canvas_pixels(const struct canvas *canvas, struct box box)
{
    const int x = nearest_pixel(canvas->origin.x, box.x, canvas->scale);
    const int y = nearest_pixel(canvas->origin.y, box.y, canvas->scale);
    return (struct rectangle){x, y, nearest_pixel(canvas->origin.x, box.x + box.width, canvas->scale) - x,
                              nearest_pixel(canvas->origin.y, box.y + box.height, canvas->scale) - y};
}

struct box canvas_snapped(const struct canvas *canvas, struct box box)
{
    const struct rectangle area = canvas_pixels(canvas, box);
    return (struct box){((float)area.x - canvas->origin.x) / canvas->scale,
                        ((float)area.y - canvas->origin.y) / canvas->scale, (float)area.width / canvas->scale,
                        (float)area.height / canvas->scale};
}

static struct rectangle visible_pixels(const struct canvas *canvas, struct box box)
{
    return rectangle_overlap(canvas->clip, canvas_pixels(canvas, box));
}

struct canvas canvas_clipped(const struct canvas *canvas, struct box box)
{
    struct canvas clipped = *canvas;
    clipped.clip = visible_pixels(canvas, box);
    return clipped;
}

struct point canvas_point_at(const struct canvas *canvas, struct point pixel)
{
    return (struct point){(pixel.x + 0.5F - canvas->origin.x) / canvas->scale,
                          (pixel.y + 0.5F - canvas->origin.y) / canvas->scale};
}

static void paint_run(uint32_t *pixels, int count, uint32_t colour)
{
    const uint32_t weight = colour_weight(colour);
    if (weight == 256)
        for (int i = 0; i < count; i++)
            pixels[i] = colour;
    else
        for (int i = 0; i < count; i++)
            pixels[i] = blended(pixels[i], colour, weight);
}

static void paint_area(const struct canvas *canvas, struct rectangle area, uint32_t colour)
{
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
        paint_run(picture_row(&canvas->picture, y) + area.x, area.width, colour);
}

void canvas_clear(const struct canvas *canvas, uint32_t colour)
{
    paint_area(canvas, canvas->clip, colour);
}

void canvas_block(const struct canvas *canvas, struct box box, uint32_t colour)
{
    paint_area(canvas, visible_pixels(canvas, box), colour);
}

/* A pixel that is n pixels from the edge vouches for the next n, so only those near it are measured. */
void canvas_outline(const struct canvas *canvas, struct shape shape, float width, uint32_t colour)
{
    const float fringe = 1 / canvas->scale;
    const struct rectangle area = visible_pixels(canvas, box_inset(shape.bounds, -fringe, -fringe));
    const int right = area.x + area.width;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = picture_row(&canvas->picture, y);
        for (int x = area.x; x < right;) {
            const float edge =
                shape.distance(&shape, canvas_point_at(canvas, (struct point){(float)x, (float)y}));
            const float outside = (edge > -width / 2 ? edge : -edge - width) * canvas->scale;
            const int run = min_int(max_int(1, (int)(fabsf(outside) + 0.5F)), right - x);
            if (outside <= -0.5F)
                paint_run(row + x, run, colour);
            else if (outside < 0.5F)
                row[x] = blended(row[x], colour, colour_weight(faded(colour, 0.5F - outside)));
            x += run;
        }
    }
}

void canvas_fill(const struct canvas *canvas, struct shape shape, uint32_t colour)
{
    canvas_outline(canvas, shape, INFINITY, colour);
}

static SDL_Surface *surface_of(const struct picture *picture)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                              picture->stride * (int)sizeof(uint32_t),
                                              SDL_PIXELFORMAT_XRGB8888);
}

static void stretch(const struct picture *from, const struct picture *to)
{
    SDL_Surface *source = surface_of(from);
    SDL_Surface *target = surface_of(to);
    if (to->width % from->width == 0 && to->height % from->height == 0)
        SDL_SoftStretch(source, nullptr, target, nullptr);
    else
        SDL_SoftStretchLinear(source, nullptr, target, nullptr);
    SDL_FreeSurface(source);
    SDL_FreeSurface(target);
}

void canvas_picture(const struct canvas *canvas, const struct picture *picture, struct box box)
{
    const struct rectangle area = visible_pixels(canvas, box);
    if (area.width == 0 || area.height == 0)
        return;
    const struct picture target = picture_part(&canvas->picture, area);
    const int times = (area.height + picture->height / 2) / picture->height;
    if (times < 2 || area.height == times * picture->height) {
        stretch(picture, &target);
        return;
    }
    struct picture enlarged;
    picture_init(&enlarged, min_int(times * picture->width, MAX_PICTURE_SIDE),
                 min_int(times * picture->height, MAX_PICTURE_SIDE));
    stretch(picture, &enlarged);
    stretch(&enlarged, &target);
    picture_destroy(&enlarged);
}
