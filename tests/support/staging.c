#include "staging.h"

#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum { MAX_TAPS = 8, CHANNELS = 3, WEIGHT_ONE = 256, MARGIN_PX = 120, CLUTTER_BOXES = 60, FRAME_PX = 3 };

struct kernel {
    int first, count;
    int weights[MAX_TAPS];
};

static double between(struct rng *rng, double low, double high)
{
    return low + (high - low) * rng_below(rng, 1 << 20) / (1 << 20);
}

struct staging staging_random(struct rng *rng, double least_scale, double most_scale)
{
    double scale = between(rng, least_scale, most_scale);
    double stretch = rng_below(rng, 4) == 0 ? between(rng, 1, 1.5) : between(rng, 1, 1.05);
    bool is_tall = rng_below(rng, 2) == 0;
    struct staging staging = {.blur_px = rng_below(rng, 3) == 0 ? 0 : 1};
    staging.surroundings = (enum surroundings)rng_below(rng, SURROUNDINGS);
    staging.seed = rng_next(rng);
    struct playfield *field = &staging.playfield;
    field->x = between(rng, 0, MARGIN_PX);
    field->y = between(rng, 0, MARGIN_PX);
    field->width = SCREEN_WIDTH * scale * (is_tall ? 1 : stretch);
    field->height = SCREEN_HEIGHT * scale * (is_tall ? stretch : 1);
    /* Only a filter can put an edge between two pixels. */
    if (staging.blur_px == 0 || rng_below(rng, 2) == 0)
        *field =
            (struct playfield){round(field->x), round(field->y), round(field->width), round(field->height)};
    staging.width = (int)ceil(field->x + field->width) + rng_below(rng, MARGIN_PX);
    staging.height = (int)ceil(field->y + field->height) + rng_below(rng, MARGIN_PX);
    return staging;
}

/* The game pixels that make up the picture's pixel `index`. */
static struct kernel kernel_at(int index, double start, double scale, double blur_px, int side)
{
    double centre = (index + 0.5 - start) / scale;
    if (blur_px == 0)
        return (struct kernel){clamp_int((int)floor(centre), 0, side - 1), 1, {WEIGHT_ONE}};
    double radius = blur_px / fmin(scale, 1);
    struct kernel kernel = {.first = clamp_int((int)ceil(centre - 0.5 - radius), 0, side - 1)};
    kernel.count = clamp_int((int)(2 * radius) + 1, 1, min_int(MAX_TAPS, side - kernel.first));
    double tents[MAX_TAPS], total = 0;
    for (int i = 0; i < kernel.count; i++)
        total += tents[i] = fmax(1e-9, radius - fabs(kernel.first + i + 0.5 - centre));
    for (int i = 0; i < kernel.count; i++)
        kernel.weights[i] = (int)(WEIGHT_ONE * tents[i] / total);
    return kernel;
}

static void fill(struct picture *picture, struct rectangle box, uint32_t colour, int gap_period)
{
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, picture->height); y++)
        for (int x = max_int(box.x, 0); x < min_int(box.x + box.width, picture->width); x++)
            picture_row(picture, y)[x] = gap_period > 0 && x % gap_period == 0 ? 0 : colour;
}

/* Windows, some of them dark inside, and dashes that pass for text. */
static void scatter_clutter(struct picture *picture, struct rng *rng)
{
    for (int i = 0; i < CLUTTER_BOXES; i++) {
        struct rectangle box = {0};
        box.x = rng_below(rng, picture->width) - 40;
        box.y = rng_below(rng, picture->height) - 20;
        box.width = 20 + rng_below(rng, 200);
        box.height = 5 + rng_below(rng, i % 3 == 0 ? 8 : 120);
        fill(picture, box, (uint32_t)rng_next(rng), i % 3 == 0 ? 6 : 0);
        if (i % 3 == 1)
            fill(picture, (struct rectangle){box.x + 4, box.y + 4, box.width - 8, box.height - 8}, 0, 0);
    }
}

static void surround(struct picture *picture, const struct staging *staging, struct rectangle screen)
{
    struct rng rng = {staging->seed};
    if (staging->surroundings == BEZEL)
        fill(picture, (struct rectangle){0, 0, picture->width, picture->height}, 0x3070d0, 0);
    if (staging->surroundings == CLUTTER)
        scatter_clutter(picture, &rng);
    if (staging->surroundings == CLUTTER || staging->surroundings == WINDOW_FRAME)
        fill(picture,
             (struct rectangle){screen.x - FRAME_PX, screen.y - 6 * FRAME_PX, screen.width + 2 * FRAME_PX,
                                screen.height + 7 * FRAME_PX},
             0xc8c8d0, 0);
    fill(picture, screen, 0, 0);
}

static void blend_game_rows(const struct screen *screen, struct kernel kernel,
                            int sums[SCREEN_WIDTH][CHANNELS])
{
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            sums[x][channel] = 0;
            for (int i = 0; i < kernel.count; i++)
                sums[x][channel] +=
                    kernel.weights[i] * (int)(screen->pixels[kernel.first + i][x] >> 8 * channel & 255);
        }
    }
}

static uint32_t shown_pixel(int sums[SCREEN_WIDTH][CHANNELS], const struct kernel *kernel, int light_percent,
                            int noise, struct rng *rng)
{
    uint32_t pixel = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = 0;
        for (int i = 0; i < kernel->count; i++)
            sum += kernel->weights[i] * sums[kernel->first + i][channel];
        int level = sum / (WEIGHT_ONE * WEIGHT_ONE) * light_percent / 100;
        if (noise > 0)
            level = clamp_int(level + rng_below(rng, 2 * noise + 1) - noise, 0, 255);
        pixel |= (uint32_t)level << 8 * channel;
    }
    return pixel;
}

static void draw_screen(struct picture *picture, const struct staging *staging, const struct screen *screen,
                        struct rectangle box)
{
    struct playfield field = staging->playfield;
    struct rng rng = {staging->seed};
    struct kernel *columns = memory_zeroed((size_t)box.width, sizeof *columns);
    for (int i = 0; i < box.width; i++)
        columns[i] =
            kernel_at(box.x + i, field.x, field.width / SCREEN_WIDTH, staging->blur_px, SCREEN_WIDTH);
    double scale = field.height / SCREEN_HEIGHT;
    for (int y = max_int(box.y, 0); y < min_int(box.y + box.height, picture->height); y++) {
        int sums[SCREEN_WIDTH][CHANNELS];
        blend_game_rows(screen, kernel_at(y, field.y, scale, staging->blur_px, SCREEN_HEIGHT), sums);
        bool is_scanline = fmod((y + 0.5 - field.y) / scale, 1) > 0.6;
        int light_percent =
            (100 - staging->dimming_percent) * (100 - (is_scanline ? staging->scanline_percent : 0)) / 100;
        for (int x = max_int(box.x, 0); x < min_int(box.x + box.width, picture->width); x++)
            picture_row(picture, y)[x] =
                shown_pixel(sums, &columns[x - box.x], light_percent, staging->noise, &rng);
    }
    free(columns);
}

struct picture staging_show(const struct staging *staging, const struct screen *screen)
{
    struct playfield field = staging->playfield;
    struct rectangle box = {.x = (int)lround(field.x), .y = (int)lround(field.y)};
    box.width = (int)lround(field.x + field.width) - box.x;
    box.height = (int)lround(field.y + field.height) - box.y;
    struct picture picture;
    picture_init(&picture, staging->width, staging->height);
    surround(&picture, staging, screen ? box : (struct rectangle){0});
    if (screen)
        draw_screen(&picture, staging, screen, box);
    return picture;
}

double playfield_error_px(struct playfield fit, struct playfield truth)
{
    double across = fmax(fabs(fit.x - truth.x), fabs(fit.x + fit.width - truth.x - truth.width));
    double down = fmax(fabs(fit.y - truth.y), fabs(fit.y + fit.height - truth.y - truth.height));
    return fmax(across * SCREEN_WIDTH / truth.width, down * SCREEN_HEIGHT / truth.height);
}
