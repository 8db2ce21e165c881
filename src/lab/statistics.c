#include "mspacbot/lab/statistics.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

/* The 97.5th percentile. The series, in powers of 1 / freedom, is good to 0.001 beyond the table. */
static double student_t(int freedom)
{
    static const double FEW[] = {NAN, 12.706, 4.303, 3.182};
    if (freedom < COUNT_OF(FEW))
        return FEW[max_int(freedom, 0)];
    return 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

struct mean mean_of(const double *values, int count)
{
    if (count < 2)
        return (struct mean){count, count ? values[0] : 0, NAN};
    double sum = 0, squares = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    const double mean = sum / count;
    for (int i = 0; i < count; i++)
        squares += (values[i] - mean) * (values[i] - mean);
    return (struct mean){count, mean, student_t(count - 1) * sqrt(squares / (count - 1) / count)};
}

const char *mean_text(struct mean mean, bool with_sign, char text[MEAN_TEXT_SIZE])
{
    const char *sign = with_sign && mean.value >= 0 ? "+" : "";
    if (isnan(mean.margin))
        snprintf(text, MEAN_TEXT_SIZE, "%s%.0f", sign, mean.value);
    else
        snprintf(text, MEAN_TEXT_SIZE, "%s%.0f +- %.0f", sign, mean.value, mean.margin);
    return text;
}

static void total_add(struct total *total, int figure)
{
    if (figure != UNKNOWN)
        *total = (struct total){total->games + 1, total->sum + figure};
}

const char *total_per_game_text(struct total total, char text[MEAN_TEXT_SIZE])
{
    if (total.games > 0)
        snprintf(text, MEAN_TEXT_SIZE, "%.2f", (double)total.sum / total.games);
    else
        snprintf(text, MEAN_TEXT_SIZE, "-");
    return text;
}

bool result_counts(const struct game_result *result)
{
    return result->end != END_INTERRUPTED && result->score != UNKNOWN;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

struct summary summary_of(const struct game_result *results, int count)
{
    struct summary summary = {0};
    double *scores = memory_zeroed((size_t)count, sizeof *scores);
    int games = 0;
    for (const struct game_result *result = results; result < results + count; result++) {
        if (!result_counts(result))
            continue;
        scores[games++] = result->score;
        summary.best_level = max_int(summary.best_level, result->level);
        total_add(&summary.levels_cleared, result->levels_cleared);
        total_add(&summary.deaths, result->deaths);
        summary.clearing_games += result->levels_cleared > 0;
    }
    qsort(scores, (size_t)games, sizeof *scores, compare_numbers);
    summary.score = mean_of(scores, games);
    if (games > 0) {
        summary.median = (scores[(games - 1) / 2] + scores[games / 2]) / 2;
        summary.worst = (int)scores[0];
        summary.best = (int)scores[games - 1];
    }
    free(scores);
    return summary;
}

void summary_print(const struct summary *summary, FILE *out)
{
    const int games = summary->score.count;
    if (games == 0) {
        fputs("no game was finished\n", out);
        return;
    }
    char mean[MEAN_TEXT_SIZE];
    fprintf(out, "%d game%s: mean %s%s, median %.0f, worst %d, best %d\n", games, games == 1 ? "" : "s",
            mean_text(summary->score, false, mean), games == 1 ? "" : " (95% interval)", summary->median,
            summary->worst, summary->best);
    fprintf(out,
            "levels cleared: %s a game, %" PRId64
            " in all, at least one in %d of %d; highest level %d; deaths %" PRId64 "\n",
            total_per_game_text(summary->levels_cleared, mean), summary->levels_cleared.sum,
            summary->clearing_games, games, summary->best_level, summary->deaths.sum);
}

struct comparison comparison_of(const struct game_result *first, const struct game_result *rival, int count)
{
    struct comparison comparison = {0};
    double *gains = memory_zeroed((size_t)count, sizeof *gains);
    int pairs = 0;
    for (int i = 0; i < count; i++)
        if (result_counts(&first[i]) && result_counts(&rival[i])) {
            gains[pairs++] = rival[i].score - first[i].score;
            comparison.wins += rival[i].score > first[i].score;
            comparison.losses += rival[i].score < first[i].score;
        }
    comparison.gain = mean_of(gains, pairs);
    free(gains);
    return comparison;
}

const char *comparison_verdict(const struct comparison *comparison)
{
    if (fabs(comparison->gain.value) > comparison->gain.margin)
        return comparison->gain.value > 0 ? "better" : "worse";
    return "not shown to differ";
}
