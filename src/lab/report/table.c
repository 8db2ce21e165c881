#include "mspacbot/lab/report.h"

#include "mspacbot/base/numbers.h"
#include "mspacbot/base/printable.h"
#include "published.h"

enum { NARROWEST_LABEL = 32, WIDEST_LABEL = 60 };

static json_t *sum_if_known(struct total total, int games)
{
    return total.games == games ? json_integer(total.sum) : nullptr;
}

static json_t *group_to_json(const struct result_group *group)
{
    const struct summary *summary = &group->summary;
    return json_pack("{s:s, s:O, s:i, s:f, s:o?, s:f, s:i, s:i, s:o?, s:o?, s:o?, s:O}", "label",
                     group->label, "setup", group->identity, "games", summary->score.count, "mean",
                     summary->score.value, "margin", json_real(summary->score.margin), "median",
                     summary->median, "worst", summary->worst, "best", summary->best, "highest_level",
                     summary->best_level > 0 ? json_integer(summary->best_level) : nullptr, "levels_cleared",
                     sum_if_known(summary->levels_cleared, group->count), "deaths",
                     sum_if_known(summary->deaths, group->count), "causes", group->causes);
}

static void print_group(const struct result_group *group, int width)
{
    const struct summary *summary = &group->summary;
    const int spare = width - printable_length(group->label);
    printf("%s%s%*s", group->label, spare < 0 ? "\n" : "", spare < 0 ? width : spare, "");
    char mean[MEAN_TEXT_SIZE], levels[MEAN_TEXT_SIZE], deaths[MEAN_TEXT_SIZE];
    printf(" %6d %17s %7.0f %7d %7s %7s\n", group->count, mean_text(summary->score, false, mean),
           summary->median, summary->best, total_per_game_text(summary->levels_cleared, levels),
           total_per_game_text(summary->deaths, deaths));
}

static void print_table(const struct report *report)
{
    int width = NARROWEST_LABEL;
    for (int i = 0; i < report->count; i++)
        width = clamp_int(printable_length(report->groups[i]->label), width, WIDEST_LABEL);
    printf("%-*s %6s %17s %7s %7s %7s %7s\n", width, "", "games", "mean (95%)", "median", "best", "levels",
           "deaths");
    for (int i = 0; i < report->count; i++)
        print_group(report->groups[i], width);
    putchar('\n');
    /* A precision of 0 prints nothing for 0. */
    for (const struct published_score *score = PUBLISHED_SCORES; score->player; score++)
        printf("%-*s %6s %17.0d %7s %7.0d\n", width, score->player, "", score->mean, "", score->best);
    printf("\n%s\n", PUBLISHED_CAUTION);
    if (*report->common)
        printf("All games: %s\n", report->common);
}

void report_print(const struct report *report, bool as_json)
{
    if (!as_json)
        print_table(report);
    for (int i = 0; as_json && i < report->count; i++)
        json_print_line(group_to_json(report->groups[i]));
    fputs(report->notes, as_json ? stderr : stdout);
}
