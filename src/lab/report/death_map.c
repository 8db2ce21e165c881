/* One unit of these pictures is a tile. */
#include "charts.h"

#include <math.h>

#include "mspacbot/base/numbers.h"

static const double SMALLEST_RADIUS = 0.25, LARGEST_RADIUS = 0.9;

static void draw_corridors(FILE *out, int number)
{
    struct maze maze;
    maze_init_arcade(&maze, number);
    fputs("<path class='corridor' d='", out);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (maze_is_floor(&maze, tile_at(col, row)))
                fprintf(out, "M%d %dh1v1h-1z", col, row);
    fputs("'/>\n", out);
}

static void draw_map(FILE *out, int number, const int deaths[BOARD_ROWS][BOARD_COLS], int total, int most)
{
    fprintf(out, "<figure><svg viewBox='0 0 %d %d'>\n", BOARD_COLS, BOARD_ROWS);
    if (number > 0)
        draw_corridors(out, number);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++)
            if (deaths[row][col] > 0)
                fprintf(
                    out,
                    "<circle cx='%d.5' cy='%d.5' r='%.2f'><title>%d at column %d, row %d</title></circle>\n",
                    col, row, fmax(SMALLEST_RADIUS, LARGEST_RADIUS * sqrt((double)deaths[row][col] / most)),
                    deaths[row][col], col, row);
    if (number > 0)
        fprintf(out, "</svg><figcaption>Maze %d: %d</figcaption></figure>\n", number, total);
    else
        fprintf(out, "</svg><figcaption>Other mazes: %d</figcaption></figure>\n", total);
}

void chart_deaths(FILE *out, const struct result_group *group)
{
    int totals[ARCADE_MAZES + 1] = {0}, most = 0;
    for (int number = 0; number <= ARCADE_MAZES; number++)
        for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
            const int deaths = group->deaths_at[number][i / BOARD_COLS][i % BOARD_COLS];
            totals[number] += deaths;
            most = max_int(most, deaths);
        }
    if (most == 0)
        fputs("<p class='note'>These results give the place of no death.</p>\n", out);
    for (int number = 0; number <= ARCADE_MAZES; number++)
        if (totals[number] > 0)
            draw_map(out, number, group->deaths_at[number], totals[number], most);
}
