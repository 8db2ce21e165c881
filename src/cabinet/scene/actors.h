/* Sprites. */
#pragma once

#include "../machine.h"

void actors_draw(struct cabinet *cabinet);

struct sprite sprite_at(int code, int x, int y);
enum mouth mouth_at(int pixels_along);
struct sprite sprite_of_player(int x, int y, enum direction facing);
struct sprite sprite_of_ghost(int name, int x, int y, enum direction iris, unsigned frames);
