/* The cabinet in the terms of the arcade's board. The tube lies on its side, so every layout is rotated. */
#pragma once

#include "mspacbot/cabinet/cabinet.h"

enum { TILE_RAM_BYTES = 0x400, HARDWARE_SPRITES = 8, LARGEST_ROM_BYTES = 4096, ROM_FILES = 13 };

/* What assets/mame/bridge.lua pokes, in its order. */
struct hardware_ram {
    uint8_t codes[TILE_RAM_BYTES], colours[TILE_RAM_BYTES];
    uint8_t sprite_looks[HARDWARE_SPRITES][2], sprite_places[HARDWARE_SPRITES][2];
};

/* What it sends: the input ports, in which a closed switch reads 0. */
struct hardware_ports {
    uint8_t in0, in1;
};

struct rom_file {
    const char *name;
    size_t size;
    uint8_t bytes[LARGEST_ROM_BYTES];
};

void hardware_fill_ram(struct hardware_ram *ram, const struct video *video);
struct cabinet_inputs hardware_read_ports(struct hardware_ports ports);

/* File 0 to ROM_FILES - 1 of a stand-in for the ROM set: our art, and a program that only idles. */
void hardware_make_rom(struct rom_file *file, int index, const struct art *art);
