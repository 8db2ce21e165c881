#include "resampler.h"

#include <math.h>
#include <string.h>

#include "mspacbot/base/numbers.h"

/* From this scale up, the pixel nearest to a game pixel's centre is purer than any blend round it. */
#define POINT_SAMPLING_SCALE 2.0

enum { WEIGHT_BITS = 6, WEIGHT_ONE = 1 << WEIGHT_BITS };
enum { MAX_SPAN_PX = 2 * SCREEN_WIDTH + 2 * RESAMPLER_TAPS };

typedef int16_t pixel_pair __attribute__((vector_size(2 * PIXEL_CHANNELS * sizeof(int16_t))));

static double catmull_rom(double distance)
{
    double d = fabs(distance);
    return d < 1 ? (1.5 * d - 2.5) * d * d + 1 : ((-0.5 * d + 2.5) * d - 4) * d + 2;
}

static struct taps taps_at(double centre, int limit)
{
    /* A centre on the border of two pixels goes to the first: scanlines darken the second. */
    struct taps taps = {.nearest = (int)floor(centre - 1e-6)};
    int first = (int)floor(centre - 0.5) - 1;
    taps.first = clamp_int(first, 0, limit - RESAMPLER_TAPS);
    int left = WEIGHT_ONE;
    for (int i = 0; i < RESAMPLER_TAPS; i++) {
        int weight =
            i < RESAMPLER_TAPS - 1 ? (int)lround(WEIGHT_ONE * catmull_rom(first + i + 0.5 - centre)) : left;
        int16_t *tap = &taps.weights[clamp_int(first + i, 0, limit - 1) - taps.first];
        *tap = (int16_t)(*tap + weight);
        left -= weight;
    }
    return taps;
}

/* Also gives the range of the taps that fall inside the picture. */
static void lay_taps(struct taps *taps, int count, double start, double length, int limit, int *first,
                     int *end)
{
    *first = *end = 0;
    for (int i = 0; i < count; i++) {
        taps[i] = taps_at(start + (i + 0.5) * length / count, limit);
        *first += taps[i].nearest < 0;
        *end += taps[i].nearest < limit;
    }
}

void resampler_init(struct resampler *resampler, const struct picture *picture, struct playfield playfield,
                    bool crisp)
{
    lay_taps(resampler->columns, SCREEN_WIDTH, playfield.x, playfield.width, picture->width, &resampler->left,
             &resampler->right);
    lay_taps(resampler->rows, SCREEN_HEIGHT, playfield.y, playfield.height, picture->height, &resampler->top,
             &resampler->bottom);
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        resampler->nearest_columns[x] = resampler->columns[x].nearest;
        for (int i = 0; i < RESAMPLER_TAPS * PIXEL_CHANNELS; i++)
            resampler->channel_weights[x][i] = resampler->columns[x].weights[i / PIXEL_CHANNELS];
    }
    resampler->copies_rows = playfield.width == SCREEN_WIDTH;
    resampler->interpolates = !crisp && playfield.width < POINT_SAMPLING_SCALE * SCREEN_WIDTH;
    if (resampler->left >= resampler->right)
        resampler->top = resampler->bottom = 0;
}

static void pick_row(const struct resampler *resampler, const struct picture *picture, int y,
                     uint32_t *restrict to)
{
    const int *columns = resampler->nearest_columns;
    const uint32_t *from = picture_row(picture, resampler->rows[y].nearest);
    int x = resampler->left;
    int end = resampler->right;
    if (resampler->copies_rows) {
        memcpy(to + x, from + columns[x], (size_t)(end - x) * sizeof *to);
        return;
    }
    /* The rows are far apart, so the processor does not see the next one coming. */
    const uint32_t *next =
        picture_row(picture, resampler->rows[min_int(y + 1, resampler->bottom - 1)].nearest);
    for (; x + 2 <= end; x += 2) {
        __builtin_prefetch(next + columns[x]);
        to[x] = from[columns[x]];
        to[x + 1] = from[columns[x + 1]];
    }
    if (x < end)
        to[x] = from[columns[x]];
}

static uint8_t channel_of_sum(int16_t sum)
{
    int16_t level = (int16_t)((int16_t)(sum + WEIGHT_ONE / 2) >> WEIGHT_BITS);
    level = (int16_t)(level < 0 ? 0 : level);
    return (uint8_t)(level > UINT8_MAX ? UINT8_MAX : level);
}

static void blend_rows(const struct picture *picture, const struct taps *taps, int first, int count,
                       int16_t *restrict to)
{
    const uint8_t *rows[RESAMPLER_TAPS];
    for (int i = 0; i < RESAMPLER_TAPS; i++)
        rows[i] = (const uint8_t *)(picture_row(picture, taps->first + i) + first);
    const int16_t *weights = taps->weights;
    for (int i = 0; i < count * PIXEL_CHANNELS; i++)
        to[i] = channel_of_sum((int16_t)(rows[0][i] * weights[0] + rows[1][i] * weights[1]
                                         + rows[2][i] * weights[2] + rows[3][i] * weights[3]));
}

static void interpolate_row(const struct resampler *resampler, const struct picture *picture, int y,
                            uint32_t *restrict to)
{
    int16_t blended[MAX_SPAN_PX * PIXEL_CHANNELS];
    int16_t sums[SCREEN_WIDTH * PIXEL_CHANNELS];
    int first = resampler->columns[resampler->left].first;
    int last = resampler->columns[resampler->right - 1].first + RESAMPLER_TAPS - 1;
    blend_rows(picture, &resampler->rows[y], first, last - first + 1, blended);
    for (int x = resampler->left; x < resampler->right; x++) {
        pixel_pair pixels[2], weights[2];
        memcpy(pixels, &blended[(resampler->columns[x].first - first) * PIXEL_CHANNELS], sizeof pixels);
        memcpy(weights, resampler->channel_weights[x], sizeof weights);
        pixel_pair sum = pixels[0] * weights[0] + pixels[1] * weights[1];
        sum += __builtin_shufflevector(sum, sum, 4, 5, 6, 7, 4, 5, 6, 7);
        memcpy(&sums[x * PIXEL_CHANNELS], &sum, sizeof sum / 2);
    }
    uint8_t *channels = (uint8_t *)to;
    for (int i = resampler->left * PIXEL_CHANNELS, end = resampler->right * PIXEL_CHANNELS; i < end; i++)
        channels[i] = channel_of_sum(sums[i]);
}

void resampler_run(const struct resampler *resampler, const struct picture *picture, struct screen *screen)
{
    if (resampler->right - resampler->left < SCREEN_WIDTH
        || resampler->bottom - resampler->top < SCREEN_HEIGHT)
        memset(screen, 0, sizeof *screen);
    for (int y = resampler->top; y < resampler->bottom; y++) {
        if (resampler->interpolates)
            interpolate_row(resampler, picture, y, screen->pixels[y]);
        else
            pick_row(resampler, picture, y, screen->pixels[y]);
    }
}
