#include "hardware.h"

#include <string.h>

#include "../program/stick.h"

enum { IN0_UP = 1, IN0_LEFT = 2, IN0_RIGHT = 4, IN0_DOWN = 8, IN0_COINS = 0x60, IN1_START = 0x20 };
enum { SPRITE_X_ORIGIN = 239, SPRITE_Y_ORIGIN = 272 };

/* The two rows at the top and at the bottom are stored across, and the rest down. */
static int tile_offset(int col, int row)
{
    if (row < 2)
        return 0x3dd + 32 * row - col;
    if (row >= ICON_ROW)
        return 0x01d + 32 * (row - ICON_ROW) - col;
    return 0x3a0 - 32 * col + row - 2;
}

void hardware_fill_ram(struct hardware_ram *ram, const struct video *video)
{
    memset(ram, 0, sizeof *ram);
    for (int row = 0; row < SCREEN_ROWS; row++)
        for (int col = 0; col < SCREEN_COLS; col++) {
            ram->codes[tile_offset(col, row)] = video->cells[row][col].code;
            ram->colours[tile_offset(col, row)] = video->cells[row][col].pens;
        }
    for (int slot = 0; slot < SPRITE_SLOTS; slot++) {
        const struct sprite *sprite = &video->sprites[slot];
        if (sprite->left <= -SPRITE_PX || sprite->left >= SCREEN_WIDTH)
            continue;
        /* The game leaves the hardware's first sprite unused. */
        ram->sprite_looks[slot + 1][0] = (uint8_t)(sprite->code << 2);
        ram->sprite_looks[slot + 1][1] = sprite->pens;
        ram->sprite_places[slot + 1][0] = (uint8_t)(SPRITE_X_ORIGIN - (slot < SHIFTED_SLOTS) - sprite->left);
        ram->sprite_places[slot + 1][1] = (uint8_t)(SPRITE_Y_ORIGIN - sprite->top);
    }
}

struct cabinet_inputs hardware_read_ports(struct hardware_ports ports)
{
    static const uint8_t SWITCHES[DIRECTIONS] = {IN0_UP, IN0_LEFT, IN0_DOWN, IN0_RIGHT};
    unsigned closed = 0;
    for (int way = 0; way < DIRECTIONS; way++)
        closed |= (ports.in0 & SWITCHES[way] ? 0U : 1U) << way;
    return (struct cabinet_inputs){.stick = stick_direction(closed),
                                   .coin = (ports.in0 & IN0_COINS) != IN0_COINS,
                                   .start = (ports.in1 & IN1_START) == 0};
}
