/* The report as one web page. */
#include "charts.h"
#include "html.h"
#include "mspacbot/text/text.h"
#include "published.h"

extern const char asset_report_style_css[];

static void write_table(FILE *out, const struct report *report)
{
    fputs("<table>\n<tr><th><th>Games<th>Mean<th>95% interval<th>Median<th>Best<th>Levels a game<th>Deaths a "
          "game\n",
          out);
    for (int i = 0; i < report->count; i++) {
        const struct result_group *group = report->groups[i];
        const struct summary *summary = &group->summary;
        fputs("<tr><td>", out);
        html_group_name(out, report, i);
        fprintf(out, "<td>%d<td><b>%.0f</b><td>", group->count, summary->score.value);
        if (group->count > 1)
            fprintf(out, "&plusmn; %.0f", summary->score.margin);
        char levels[MEAN_TEXT_SIZE], deaths[MEAN_TEXT_SIZE];
        fprintf(out, "<td>%.0f<td>%d<td>%s<td>%s\n", summary->median, summary->best,
                total_per_game_text(summary->levels_cleared, levels),
                total_per_game_text(summary->deaths, deaths));
    }
    for (const struct published_score *score = PUBLISHED_SCORES; score->player; score++)
        fprintf(out, "<tr class='published'><td>%s<td><td>%.0d<td><td><td>%.0d<td><td>\n", score->player,
                score->mean, score->best);
    fprintf(out, "</table>\n<p class='note'>%s\n", PUBLISHED_CAUTION);
    if (*report->common)
        fputs("All games: ", out);
    html_text(out, report->common);
    fprintf(out, "\n%s</p>\n", report->notes);
}

static void write_deaths(FILE *out, const struct report *report, int index)
{
    const struct result_group *group = report->groups[index];
    fputs("<h3>", out);
    html_group_name(out, report, index);
    fputs("</h3>\n<p class='note'>", out);
    const char *cause, *separator = "Causes: ";
    json_t *count;
    json_object_foreach(group->causes, cause, count)
    {
        fputs(separator, out);
        html_text(out, cause);
        fprintf(out, " %" JSON_INTEGER_FORMAT, json_integer_value(count));
        separator = ", ";
    }
    fprintf(out, "</p>\n<div class='maps c%d'>\n", index % GROUP_COLOURS);
    chart_deaths(out, group);
    fputs("</div>\n", out);
}

char *report_to_html(const struct report *report)
{
    struct text_builder page;
    FILE *out = text_builder_start(&page);
    fprintf(out,
            "<!DOCTYPE html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
            "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
            "<title>mspacbot report</title>\n<style>\n%s</style>\n<h1>mspacbot report</h1>\n",
            asset_report_style_css);
    write_table(out, report);
    fputs("<h2>Scores</h2>\n<p class='note'>On a logarithmic scale. A dot is a mean, and a ring a best "
          "game.</p>\n",
          out);
    chart_scores(out, report);
    fputs("<h2>Survival</h2>\n<p class='note'>The share of games that clear so many levels. A game that a "
          "limit ended "
          "counts only as far as it went.</p>\n",
          out);
    chart_survival(out, report);
    fputs("<h2>Where she dies</h2>\n", out);
    for (int i = 0; i < report->count; i++)
        write_deaths(out, report, i);
    fputs("</html>\n", out);
    return text_builder_finish(&page);
}
