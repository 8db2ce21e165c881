#include <string.h>

#include "../art/shapes.h"
#include "hardware.h"

enum { INTERRUPT_ADDRESS = 0x38, TILE_BYTES = 16, SPRITE_BYTES = 64 };

static void make_program(uint8_t *rom, const struct art *)
{
    static const uint8_t RESET[] = {
        0xf3,             /* di */
        0x31, 0xc0, 0x4f, /* ld sp,4fc0 */
        0xed, 0x56,       /* im 1 */
        0x3e, 0x01,       /* ld a,1 */
        0x32, 0x00, 0x50, /* ld (5000),a: allow the interrupt of each frame */
        0x32, 0x06, 0x50, /* ld (5006),a: open the coin slot */
        0xfb,             /* ei */
        0x76,             /* halt */
        0x18, 0xfc,       /* jr to ei */
    };
    static const uint8_t INTERRUPT[] = {
        0xaf,             /* xor a */
        0x32, 0x00, 0x50, /* ld (5000),a: acknowledge */
        0x32, 0xc0, 0x50, /* ld (50c0),a: calm the watchdog */
        0x3c,             /* inc a */
        0x32, 0x00, 0x50, /* ld (5000),a */
        0xc9,             /* ret */
    };
    memcpy(rom, RESET, sizeof RESET);
    memcpy(rom + INTERRUPT_ADDRESS, INTERRUPT, sizeof INTERRUPT);
}

/* A byte holds four pixels of a column: the pens' high bits, then their low bits. */
static uint8_t pen_bits(unsigned pen, int y)
{
    return (uint8_t)(((pen >> 1) << 7 | (pen & 1U) << 3) >> y % 4);
}

static void make_tiles(uint8_t *rom, const struct art *art)
{
    for (int code = 0; code < TILE_CODES; code++)
        for (int y = 0; y < TILE_PX; y++)
            for (int x = 0; x < TILE_PX; x++)
                rom[code * TILE_BYTES + (y < 4 ? 8 : 0) + 7 - x] |= pen_bits(art->tiles[code].pens[y][x], y);
}

static void make_sprites(uint8_t *rom, const struct art *art)
{
    for (int code = 0; code < SPRITE_CODES; code++)
        for (int y = 0; y < SPRITE_PX; y++)
            for (int x = 0; x < SPRITE_PX; x++)
                rom[code * SPRITE_BYTES + (y / 4 + 1) % 4 * 8 + (x < 8 ? 32 : 0) + 7 - x % 8] |=
                    pen_bits(art->sprites[code].pens[y][x], y);
}

/* A colour is BBGGGRRR, and each bit drives a resistor. */
static uint32_t colour_pixel(int colour)
{
    static const int THREE_BITS[] = {0, 33, 71, 104, 151, 184, 222, 255};
    static const int TWO_BITS[] = {0, 81, 174, 255};
    return pixel_of(THREE_BITS[colour & 7], THREE_BITS[colour >> 3 & 7], TWO_BITS[colour >> 6]);
}

static void make_palette(uint8_t *rom, const struct art *)
{
    for (enum ink ink = INK_BLACK; ink < INKS; ink++)
        for (int colour = 0; colour <= UINT8_MAX; colour++)
            if (colour_pixel(colour) == ink_pixel(ink))
                rom[ink] = (uint8_t)colour;
}

static void make_pen_sets(uint8_t *rom, const struct art *art)
{
    memcpy(rom, art->inks, sizeof art->inks);
}

void hardware_make_rom(struct rom_file *file, int index, const struct art *art)
{
    /* The rest of the program, and the sound, stay zero. */
    static const struct {
        const char *name;
        size_t size;
        void (*make)(uint8_t *rom, const struct art *art);
    } FILES[ROM_FILES] = {
        {"pacman.6e", 4096, make_program},
        {"5e", 4096, make_tiles},
        {"5f", 4096, make_sprites},
        {"82s123.7f", 32, make_palette},
        {"82s126.4a", 256, make_pen_sets},
        {"pacman.6f", 4096, nullptr},
        {"pacman.6h", 4096, nullptr},
        {"pacman.6j", 4096, nullptr},
        {"u5", 2048, nullptr},
        {"u6", 4096, nullptr},
        {"u7", 4096, nullptr},
        {"82s126.1m", 256, nullptr},
        {"82s126.3m", 256, nullptr},
    };
    *file = (struct rom_file){.name = FILES[index].name, .size = FILES[index].size};
    if (FILES[index].make)
        FILES[index].make(file->bytes, art);
}
