#include "hud.h"

#include "mspacbot/base/numbers.h"

enum { HIGH_SCORE_LAST_COL = 16, ONE_UP_BLINK_FRAMES = 16 };
enum { FIRST_LIFE_COL = 2, FIRST_FRUIT_COL = 24, MOST_LIFE_ICONS = 5 };
enum { CREDIT_LAST_COL = 10, MOST_CREDITS_SHOWN = 99 };

static int character_code(char character)
{
    if (character >= '0' && character <= '9')
        return TILE_DIGITS + character - '0';
    if (character >= 'A' && character <= 'Z')
        return TILE_LETTERS + character - 'A';
    if (character >= 'a' && character <= 'z')
        return TILE_LETTERS + character - 'a';
    return character == '!' ? TILE_EXCLAMATION : character == '-' ? TILE_DASH : TILE_BLANK;
}

void write_text(struct video *video, int col, int row, enum pen_set pens, const char *text)
{
    for (; *text; text++)
        video->cells[row][col++] = (struct cell){(uint8_t)character_code(*text), (uint8_t)pens};
}

static void write_number(struct cell *last, enum tile_code zero, int number, int least_digits)
{
    for (int digits = 0; number > 0 || digits < least_digits; digits++, number /= 10)
        last[-digits] = (struct cell){(uint8_t)((int)zero + number % 10), PENS_WHITE_TEXT};
}

void hud_draw_scores(struct cabinet *cabinet)
{
    struct video *video = &cabinet->video;
    const bool playing = cabinet->mode == CABINET_GAME;
    if (!playing || cabinet->frames / ONE_UP_BLINK_FRAMES % 2 == 0)
        write_text(video, 3, 0, PENS_WHITE_TEXT, "1UP");
    write_text(video, 9, 0, PENS_WHITE_TEXT, playing ? "HIGH SCORE" : "HIGH SCORE   2UP");
    struct cell *row = video->cells[SCORE_ROW];
    write_number(&row[SCORE_LAST_COL], TILE_SCORE_DIGITS, cabinet->shown_score, 2);
    write_number(&row[HIGH_SCORE_LAST_COL], TILE_SCORE_DIGITS, cabinet->high_score, 0);
}

void hud_draw_credits(struct cabinet *cabinet)
{
    write_text(&cabinet->video, CREDIT_COL, CREDIT_ROW, PENS_WHITE_TEXT, "CREDIT");
    write_number(&cabinet->video.cells[CREDIT_ROW][CREDIT_LAST_COL], TILE_DIGITS,
                 min_int(cabinet_credits(cabinet), MOST_CREDITS_SHOWN), 1);
}

static void draw_icon(struct video *video, int col, int first_code, enum pen_set pens)
{
    for (int part = 0; part < ICON_TILES; part++)
        video->cells[ICON_ROW + part / 2][col + part % 2] =
            (struct cell){(uint8_t)(first_code + part), (uint8_t)pens};
}

void hud_draw_lives(struct video *video, int lives)
{
    for (int i = 0; i < min_int(lives, MOST_LIFE_ICONS); i++)
        draw_icon(video, FIRST_LIFE_COL + 2 * i, TILE_LIFE, PENS_PLAYER);
}

void hud_draw_fruit(struct video *video, int level)
{
    for (int kind = 0; kind < min_int(level, FRUIT_KINDS); kind++)
        draw_icon(video, FIRST_FRUIT_COL - 2 * kind, TILE_FRUIT + kind * ICON_TILES,
                  fruit_icon_pens((enum fruit_kind)kind));
}
