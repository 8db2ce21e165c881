#include "colouring.h"

#include "mspacbot/picture/palette.h"

enum { MOST_SAMPLES = 16, MOST_CONTRAST = 60 * 60, LEAST_FILL_LIGHT = 100 };

struct samples {
    int count;
    int fill[CHANNELS], edge[CHANNELS];
};

static void add(int sums[CHANNELS], uint32_t pixel)
{
    for (int c = 0; c < CHANNELS; c++)
        sums[c] += colour_of_pixel(pixel).channels[c];
}

static struct colour mean(const struct layers *layers, const int sums[CHANNELS], int count)
{
    return levels_correct(&layers->levels, pixel_of(sums[0] / count, sums[1] / count, sums[2] / count));
}

/* Takes the middle and the top edge of level walls that have floor above and below. */
static struct samples sample_walls(const struct layers *layers, const struct layout *layout)
{
    struct samples samples = {0};
    const uint32_t *walls = layout->walls.rows, *floor = layout->floor.rows;
    for (int row = 1; row + 2 < BOARD_ROWS && samples.count < MOST_SAMPLES; row++) {
        const uint32_t level = floor[row - 1] & walls[row] & walls[row + 1];
        for (uint32_t cols = row == HOUSE_TOP_ROW ? 0 : level & level >> 1; cols != 0; cols &= cols - 1) {
            const int x = (__builtin_ctz(cols) + 1) * TILE_PX, y = BOARD_TOP_PX + row * TILE_PX;
            add(samples.edge, layers->screen.pixels[y + 4][x]);
            add(samples.fill, layers->screen.pixels[y + 8][x]);
            samples.count++;
        }
    }
    return samples;
}

void colouring_read(const struct layers *layers, const struct layout *layout, struct sighting *sighting)
{
    const struct samples samples = sample_walls(layers, layout);
    if (samples.count == 0)
        return;
    const struct colour fill = mean(layers, samples.fill, samples.count);
    if (colour_light(fill) < LEAST_FILL_LIGHT) {
        sighting->walls_flashing = colour_hue(mean(layers, samples.edge, samples.count)) == HUE_WHITE;
        return;
    }
    int least = MOST_CONTRAST;
    for (enum maze_colours colours = COLOURS_A; colours < MAZE_COLOURINGS; colours++) {
        const int contrast = colour_contrast(fill, colour_of_pixel(ink_pixel(maze_inks_of(colours).fill)));
        if (contrast < least) {
            least = contrast;
            sighting->colours = (int)colours;
        }
    }
}
