#include "evidence.h"

#include "mspacbot/base/numbers.h"

enum { LIT_LEVEL = 100, MARGIN_PX = 2, ROW_ABOVE_MAZE = 2, LAST_ROW = SCREEN_HEIGHT / TILE_PX - 1 };

/* A tile for each letter: # is written on, . is blank, and ? may be either. */
static const char HIGH_SCORE_ROW[] = "...???...####.#####...???...";
static const char CREDIT_ROW[] = "..####?#???.";

static bool tile_is_lit(const struct screen *screen, int col, int row)
{
    for (int y = row * TILE_PX + 1; y < (row + 1) * TILE_PX - 1; y++)
        for (int x = col * TILE_PX + MARGIN_PX; x < (col + 1) * TILE_PX - MARGIN_PX; x++) {
            const uint32_t pixel = screen->pixels[y][x];
            if (max_int(pixel_red(pixel), max_int(pixel_green(pixel), pixel_blue(pixel))) > LIT_LEVEL)
                return true;
        }
    return false;
}

static bool row_matches(const struct screen *screen, int row, const char *pattern)
{
    for (int col = 0; pattern[col]; col++)
        if (pattern[col] != '?' && tile_is_lit(screen, col, row) != (pattern[col] == '#'))
            return false;
    return true;
}

static bool row_is_mostly_blank(const struct screen *screen, int row)
{
    int lit = 0;
    for (int col = 0; col < BOARD_COLS; col++)
        lit += tile_is_lit(screen, col, row);
    return lit < BOARD_COLS / 3;
}

/* A terminal can pass for the attract screen, which is only text on black, but not letter for letter.
 * Clutter can pass for a maze, but does not end where a maze does. */
bool evidence_proves_game(const struct sighting *sighting, const struct screen *screen)
{
    if (sighting->screen == SCREEN_ATTRACT)
        return row_matches(screen, 0, HIGH_SCORE_ROW) && row_matches(screen, LAST_ROW, CREDIT_ROW);
    return sighting->maze != NULL && sighting->screen != SCREEN_NONE
           && row_is_mostly_blank(screen, ROW_ABOVE_MAZE);
}
