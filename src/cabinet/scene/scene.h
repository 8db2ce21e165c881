/* The parts of a picture. */
#pragma once

#include "../machine.h"

#define PENS_RED_TEXT (PENS_GHOST + BLINKY)
#define PENS_CYAN_TEXT (PENS_GHOST + INKY)
#define PENS_ORANGE_TEXT (PENS_GHOST + SUE)
#define PENS_YELLOW_TEXT PENS_PLAYER

/* Letters, digits, '!', '-' and spaces. It must fit in the row. */
void write_text(struct video *video, int col, int row, enum pen_set pens, const char *text);

void hud_draw_scores(struct cabinet *cabinet);
void hud_draw_credits(struct cabinet *cabinet);
void hud_draw_lives(struct video *video, int lives);
void hud_draw_fruit(struct video *video, int level);

void playfield_draw_tiles(struct cabinet *cabinet);
void playfield_draw_sprites(struct cabinet *cabinet);

struct sprite sprite_at(int code, int x, int y);
enum mouth mouth_at(int pixels_along);
struct sprite sprite_of_player(int x, int y, enum direction facing);
struct sprite sprite_of_ghost(int name, int x, int y, enum direction iris, unsigned frames);

/* The screen is blank for a moment after the flashes that end a level. */
static inline bool shows_maze(const struct game *game)
{
    return game->phase != PHASE_LEVEL_CLEAR
           || game->phase_frames < CLEAR_FROZEN_FRAMES + CLEAR_FLASHES * CLEAR_FLASH_FRAMES;
}
