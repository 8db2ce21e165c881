#include "charts.h"

#include "html.h"
#include "mspacbot/base/numbers.h"

enum { WIDTH = 900, HEIGHT = 290, LEFT = 50, RIGHT = 870, TOP = 12, BOTTOM = 242, MOST_TICKS = 20 };

int survival_shares(const struct game_result *results, int count, double shares[SURVIVAL_STEPS])
{
    int lost[SURVIVAL_STEPS] = {0}, stopped[SURVIVAL_STEPS] = {0}, playing = 0;
    for (const struct game_result *result = results; result < results + count; result++)
        if (result->levels_cleared != UNKNOWN) {
            (result->end == END_GAMEOVER ? lost
                                         : stopped)[min_int(result->levels_cleared, SURVIVAL_STEPS - 1)]++;
            playing++;
        }
    shares[0] = 1;
    int known = 1;
    for (; known < SURVIVAL_STEPS && (playing -= stopped[known - 1]) > 0; known++) {
        shares[known] = shares[known - 1] * (playing - lost[known - 1]) / playing;
        playing -= lost[known - 1];
    }
    return known;
}

static double x_of(int levels, int most_levels)
{
    return LEFT + (double)(RIGHT - LEFT) * levels / most_levels;
}

static double y_of(double share)
{
    return BOTTOM - (BOTTOM - TOP) * share;
}

static void draw_axes(FILE *out, int most_levels)
{
    for (int percent = 0; percent <= 100; percent += 25)
        fprintf(out, "<path class='grid' d='M%d %.1fH%d'/><text y='%.1f'>%d%%</text>\n", LEFT,
                y_of(percent / 100.0), RIGHT, y_of(percent / 100.0) + 4, percent);
    const int step = most_levels <= MOST_TICKS ? 1 : most_levels <= 5 * MOST_TICKS ? 5 : 10;
    for (int levels = 0; levels <= most_levels; levels += step)
        fprintf(out, "<text class='middle' x='%.1f' y='%d'>%d</text>\n", x_of(levels, most_levels),
                BOTTOM + 18, levels);
    fprintf(out, "<text class='middle' x='%d' y='%d'>levels cleared</text>\n", (LEFT + RIGHT) / 2,
            HEIGHT - 8);
}

void chart_survival(FILE *out, const struct report *report)
{
    double shares[SURVIVAL_STEPS];
    int most_levels = 1;
    for (int i = 0; i < report->count; i++)
        most_levels = max_int(
            most_levels, survival_shares(report->groups[i]->results, report->groups[i]->count, shares) - 1);
    fprintf(out, "<svg viewBox='0 0 %d %d' role='img' aria-label='Survival'>\n", WIDTH, HEIGHT);
    draw_axes(out, most_levels);
    for (int i = 0; i < report->count; i++) {
        const int known = survival_shares(report->groups[i]->results, report->groups[i]->count, shares);
        fprintf(out, "<polyline class='curve c%d' points='", i % GROUP_COLOURS);
        for (int levels = 0; levels < known; levels++)
            fprintf(out, "%.1f,%.1f ", x_of(levels, most_levels), y_of(shares[levels]));
        fputs("'><title>", out);
        html_text(out, report->groups[i]->label);
        fputs("</title></polyline>\n", out);
    }
    fputs("</svg>\n<p class='legend'>", out);
    for (int i = 0; i < report->count; i++) {
        fputs("<span>", out);
        html_group_name(out, report, i);
        fputs("</span>\n", out);
    }
    fputs("</p>\n", out);
}
