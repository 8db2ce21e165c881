/* A histogram for each group, over the published scores, all on one logarithmic axis. */
#include "charts.h"

#include <math.h>

#include "html.h"
#include "mspacbot/base/numbers.h"
#include "published.h"

enum {
    WIDTH = 900,
    LEFT = 220,
    RIGHT = 870,
    GROUP_HEIGHT = 80,
    BAR_HEIGHT = 44,
    LABEL_HEIGHT = 20,
    PUBLISHED_HEIGHT = 22,
    AXIS_HEIGHT = 26
};
enum { BINS = 65, LOWEST_SCORE = 100, USUAL_LOW_SCORE = 10000, USUAL_HIGH_SCORE = 1000000 };

struct axis {
    double low, high; /* powers of ten */
};

static struct axis choose_axis(const struct report *report)
{
    int worst = USUAL_LOW_SCORE, best = USUAL_HIGH_SCORE;
    for (int i = 0; i < report->count; i++) {
        worst = min_int(worst, report->groups[i]->summary.worst);
        best = max_int(best, report->groups[i]->summary.best);
    }
    return (struct axis){floor(log10(max_int(worst, LOWEST_SCORE))), ceil(log10(best))};
}

static double share_of_axis(struct axis axis, double score)
{
    return fmax(log10(fmax(score, 1)) - axis.low, 0) / (axis.high - axis.low);
}

static double x_of(struct axis axis, double score)
{
    return LEFT + (RIGHT - LEFT) * share_of_axis(axis, score);
}

static void draw_axis(FILE *out, struct axis axis, int bottom)
{
    static const int STEPS[] = {1, 2, 5};
    for (int tick = 0; tick <= (int)(axis.high - axis.low) * COUNT_OF(STEPS); tick++) {
        const int decade = tick / COUNT_OF(STEPS);
        const double score = STEPS[tick % COUNT_OF(STEPS)] * pow(10, axis.low + decade),
                     x = x_of(axis, score);
        fprintf(out, "<path class='grid' d='M%.1f 0V%d'/><text x='%.1f' y='%d' class='middle'>%g%s</text>\n",
                x, bottom, x, bottom + 18,
                score >= 1e6   ? score / 1e6
                : score >= 1e3 ? score / 1e3
                               : score,
                score >= 1e6   ? "M"
                : score >= 1e3 ? "k"
                               : "");
    }
}

static void draw_marks(FILE *out, struct axis axis, int y, double mean, int best)
{
    if (mean > 0)
        fprintf(out, "<circle class='mean' cx='%.1f' cy='%d' r='4'><title>mean %.0f</title></circle>\n",
                x_of(axis, mean), y, mean);
    if (best > 0)
        fprintf(out, "<circle class='best' cx='%.1f' cy='%d' r='4'><title>best %d</title></circle>\n",
                x_of(axis, best), y, best);
}

static void draw_group(FILE *out, const struct report *report, int index, struct axis axis)
{
    const struct result_group *group = report->groups[index];
    int bins[BINS] = {0}, fullest = 1;
    for (int i = 0; i < group->count; i++)
        fullest = max_int(
            fullest, ++bins[min_int((int)(share_of_axis(axis, group->results[i].score) * BINS), BINS - 1)]);
    const int base = index * GROUP_HEIGHT + BAR_HEIGHT + LABEL_HEIGHT, bin_width = (RIGHT - LEFT) / BINS;
    fprintf(out, "<g class='c%d'><text class='name' y='%d'>%d ", index % GROUP_COLOURS, base - BAR_HEIGHT - 6,
            index + 1);
    html_text(out, group->label);
    fputs("</text>\n", out);
    for (int bin = 0; bin < BINS; bin++) {
        const double height = (double)BAR_HEIGHT * bins[bin] / fullest;
        if (bins[bin] > 0)
            fprintf(out,
                    "<rect class='bar' x='%d' y='%.1f' width='%d' height='%.1f'><title>games: "
                    "%d</title></rect>\n",
                    LEFT + bin * bin_width, base - height, bin_width - 1, height, bins[bin]);
    }
    draw_marks(out, axis, base + 7, group->summary.score.value, group->summary.best);
    fputs("</g>\n", out);
}

void chart_scores(FILE *out, const struct report *report)
{
    const struct axis axis = choose_axis(report);
    int bottom = report->count * GROUP_HEIGHT;
    for (const struct published_score *score = PUBLISHED_SCORES; score->player; score++)
        bottom += PUBLISHED_HEIGHT;
    fprintf(out, "<svg viewBox='0 0 %d %d' role='img' aria-label='Scores'>\n", WIDTH, bottom + AXIS_HEIGHT);
    draw_axis(out, axis, bottom);
    for (int i = 0; i < report->count; i++)
        draw_group(out, report, i, axis);
    int y = report->count * GROUP_HEIGHT + PUBLISHED_HEIGHT / 2;
    for (const struct published_score *score = PUBLISHED_SCORES; score->player;
         score++, y += PUBLISHED_HEIGHT) {
        fprintf(out, "<text y='%d'>%s</text>", y + 4, score->player);
        draw_marks(out, axis, y, score->mean, score->best);
    }
    fputs("</svg>\n", out);
}
