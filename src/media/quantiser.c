#include "quantiser.h"

#include <limits.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"

enum {
    ALL_COLOURS = 1 << 24,
    FLAT_PIXELS = 100,     /* a colour that covers this many deserves to be exact */
    ROOM_FOR_FLAT = 160,   /* but only while the palette is shorter than this */
    COARSEST_SPACING = 64, /* between entries, in levels of red, green and blue */
    FINEST_SPACING = 6,
};

struct colour_count {
    uint32_t colour;
    int pixels;
};

void quantiser_init(struct quantiser *quantiser)
{
    *quantiser = (struct quantiser){.entry_of = memory_zeroed(ALL_COLOURS, 1)};
}

void quantiser_destroy(struct quantiser *quantiser)
{
    free(quantiser->entry_of);
}

static int squared_distance(uint32_t a, uint32_t b)
{
    int red = pixel_red(a) - pixel_red(b), green = pixel_green(a) - pixel_green(b);
    int blue = pixel_blue(a) - pixel_blue(b);
    return red * red + green * green + blue * blue;
}

static int nearest_entry(const struct quantiser *quantiser, uint32_t colour, int *error)
{
    int entry = 0;
    *error = INT_MAX;
    for (int i = 0; i < quantiser->count; i++) {
        int distance = squared_distance(colour, quantiser->palette[i]);
        if (distance < *error) {
            entry = i;
            *error = distance;
        }
    }
    return entry;
}

/* The fuller the palette, the further a colour must be from all its entries, so that room lasts. */
static int least_spacing(const struct quantiser *quantiser)
{
    return FINEST_SPACING + quantiser->count * quantiser->count / 2048;
}

/* Flat colours first, then the others from coarse to fine, so that none is left far from an entry. */
static void add_entries(struct quantiser *quantiser, const struct colour_count *colours, size_t count)
{
    for (size_t i = 0; i < count && colours[i].pixels >= FLAT_PIXELS && quantiser->count < ROOM_FOR_FLAT; i++)
        quantiser->palette[quantiser->count++] = colours[i].colour;
    for (int spacing = COARSEST_SPACING; spacing >= least_spacing(quantiser); spacing = spacing * 3 / 4) {
        for (size_t i = 0; i < count && quantiser->count < QUANTISER_COLOURS; i++) {
            int error;
            nearest_entry(quantiser, colours[i].colour, &error);
            if (error > spacing * spacing)
                quantiser->palette[quantiser->count++] = colours[i].colour;
        }
    }
}

static int by_colour(const void *a, const void *b)
{
    return (int)((const struct colour_count *)a)->colour - (int)((const struct colour_count *)b)->colour;
}

static int commonest_first(const void *a, const void *b)
{
    int order = ((const struct colour_count *)b)->pixels - ((const struct colour_count *)a)->pixels;
    return order ? order : by_colour(a, b);
}

/* Returns how many different ones there are. */
static size_t count_new_colours(const struct quantiser *quantiser, const struct picture *picture,
                                struct colour_count *colours)
{
    size_t pixels = 0, count = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            uint32_t colour = picture_row(picture, y)[x] % ALL_COLOURS;
            if (!quantiser->entry_of[colour])
                colours[pixels++] = (struct colour_count){colour, 1};
        }
    }
    qsort(colours, pixels, sizeof(*colours), by_colour);
    for (size_t i = 0; i < pixels; i++) {
        if (count > 0 && colours[count - 1].colour == colours[i].colour)
            colours[count - 1].pixels++;
        else
            colours[count++] = colours[i];
    }
    return count;
}

void quantiser_map(struct quantiser *quantiser, const struct picture *picture, uint8_t *entries, int stride)
{
    struct colour_count *colours =
        memory_resized(nullptr, (size_t)picture->width * (size_t)picture->height, sizeof(*colours));
    size_t count = count_new_colours(quantiser, picture, colours);
    qsort(colours, count, sizeof(*colours), commonest_first);
    add_entries(quantiser, colours, count);
    for (size_t i = 0; i < count; i++) {
        int error, entry = nearest_entry(quantiser, colours[i].colour, &error);
        quantiser->entry_of[colours[i].colour] = (uint8_t)(entry + 1);
    }
    free(colours);

    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            entries[y * stride + x] = quantiser->entry_of[picture_row(picture, y)[x] % ALL_COLOURS] - 1;
}
