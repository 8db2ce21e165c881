#include "support/pages.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/picture/palette.h"

enum kind { LIGHT_PAGE, DARK_PAGE, TERMINAL, COLOURED_TERMINAL, FEW_WORDS, DARK_PHOTO, LIGHT_PHOTO };

static bool is_ink(uint32_t pixel)
{
    for (enum ink ink = 0; ink < INKS; ink++)
        if (ink_pixel(ink) == (pixel & 0xffffff))
            return true;
    return false;
}

static void fill(const struct picture *picture, struct rectangle area, uint32_t colour)
{
    for (int y = area.y; y < min_int(area.y + area.height, picture->height); y++)
        for (int x = area.x; x < min_int(area.x + area.width, picture->width); x++)
            picture_row(picture, y)[x] = colour;
}

/* Some upright and level strokes, as letters have. */
static void write_letter(const struct picture *picture, struct rng *rng, struct rectangle cell,
                         uint32_t colour)
{
    const int pen = 1 + cell.width / 9, width = cell.width - pen - 1, height = cell.height * 2 / 3;
    for (int i = 0; i < 2; i++) {
        fill(picture, (struct rectangle){cell.x + rng_below(rng, 3) * width / 2, cell.y, pen, height},
             colour);
        fill(picture, (struct rectangle){cell.x, cell.y + rng_below(rng, 3) * height / 2, width, pen},
             colour);
    }
}

static uint32_t pick_pen(struct rng *rng, enum kind kind)
{
    static const uint32_t COLOURS[] = {0xfefefe, 0xe0e0e0, 0xfe0101, 0x2222fe,
                                       0xfefe01, 0xfeb850, 0x01fefe, 0xfeb8fe};
    return kind == LIGHT_PAGE ? 0x111111 : COLOURS[rng_below(rng, kind == TERMINAL ? 2 : COUNT_OF(COLOURS))];
}

static void paint_text(const struct picture *picture, struct rng *rng, enum kind kind)
{
    static const uint32_t DARK[] = {0x121212, 0x0d1117, 0x202124, 0x300a24},
                          LIGHT[] = {0xfefefe, 0xf6f0d8, 0x9aa0a6};
    const uint32_t paper = kind == LIGHT_PAGE  ? LIGHT[rng_below(rng, COUNT_OF(LIGHT))]
                           : kind == DARK_PAGE ? DARK[rng_below(rng, COUNT_OF(DARK))]
                                               : 0;
    fill(picture, (struct rectangle){0, 0, picture->width, picture->height}, paper);
    struct rectangle cell = {0, 2, 5 + rng_below(rng, 9), 8 + rng_below(rng, 12)};
    const int longest = 20 + rng_below(rng, picture->width),
              blank_odds = kind == FEW_WORDS ? 8 : rng_below(rng, 3);
    for (; cell.y < picture->height; cell.y += cell.height) {
        const int end = rng_below(rng, 1 + blank_odds) == 0 ? rng_below(rng, longest) : 0;
        const uint32_t colour = pick_pen(rng, kind);
        for (cell.x = 2 + rng_below(rng, 3) * cell.width; cell.x < end; cell.x += cell.width)
            if (rng_below(rng, 6) > 0)
                write_letter(picture, rng, cell, colour);
    }
}

/* Patches of colour, with grain. */
static void paint_photo(const struct picture *picture, struct rng *rng, int brightest)
{
    enum { DARKEST = 12, GRAIN = 6 };
    const int patch_px = 6 + rng_below(rng, 60);
    const uint64_t seed = rng_next(rng);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            struct rng patch = {seed + (uint64_t)(y / patch_px * MAX_PICTURE_SIDE + x / patch_px)};
            const int least = DARKEST + rng_below(rng, GRAIN), range = brightest - DARKEST - GRAIN;
            picture_row(picture, y)[x] =
                pixel_of(least + rng_below(&patch, range), least + rng_below(&patch, range),
                         least + rng_below(&patch, range));
        }
}

void page_paint(const struct picture *picture, uint64_t seed)
{
    struct rng rng = {seed};
    const enum kind kind = (enum kind)(seed % PAGE_KINDS);
    if (kind >= DARK_PHOTO)
        paint_photo(picture, &rng, kind == DARK_PHOTO ? 90 : 250);
    else
        paint_text(picture, &rng, kind);
}

bool page_is_on_black(uint64_t seed)
{
    return seed % PAGE_KINDS >= TERMINAL && seed % PAGE_KINDS <= FEW_WORDS;
}

int count_foreign_pixels(const struct screen *screen)
{
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            count += screen->pixels[y][x] != 0 && !is_ink(screen->pixels[y][x]);
    return count;
}

int count_lit_pixels(const struct screen *screen)
{
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            count += (screen->pixels[y][x] & 0xffffff) != 0;
    return count;
}
