/* Text, scores and icons. */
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
