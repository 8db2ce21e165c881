/* Names each group by what sets it apart. */
#include "mspacbot/lab/report.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/printable.h"
#include "mspacbot/text/text.h"
#include "stopped_games.h"

static const char AGENT[] = "agent", FINGERPRINT[] = "fingerprint";

static bool is_shared(const struct report *report, const char *key)
{
    const json_t *first = json_object_get(report->groups[0]->identity, key);
    for (int i = 1; i < report->count; i++)
        if (!json_equal(first, json_object_get(report->groups[i]->identity, key)))
            return false;
    return true;
}

static void print_pair(FILE *out, const char *key, const json_t *value)
{
    fprintf(out, "%s%s=", ftell(out) > 0 ? " " : "", key);
    if (json_is_string(value))
        fputs(json_string_value(value), out);
    else
        json_dumpf(value, out, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(10));
}

static void print_entry(FILE *out, const char *key, json_t *value)
{
    if (!json_is_object(value))
        print_pair(out, key, value);
    const char *inner_key;
    json_t *inner;
    json_object_foreach(value, inner_key, inner) print_pair(out, inner_key, inner);
}

/* Either the entries that all groups share, or the agent and the others. */
static char *describe(const struct report *report, json_t *identity, bool shared)
{
    struct text_builder text;
    FILE *out = text_builder_start(&text);
    if (!shared)
        fputs(json_string_value(json_object_get(identity, AGENT)), out);
    const char *key;
    json_t *value;
    json_object_foreach(identity, key, value) if (strcmp(key, AGENT) != 0 && strcmp(key, FINGERPRINT) != 0
                                                  && is_shared(report, key) == shared)
        print_entry(out, key, value);
    return printable_in_place(text_builder_finish(&text));
}

static void tell_twins_apart(struct report *report)
{
    bool has_twin[MAX_REPORT_GROUPS] = {0};
    for (int i = 0; i < report->count; i++)
        for (int j = 0; j < i; j++)
            if (strcmp(report->groups[i]->label, report->groups[j]->label) == 0)
                has_twin[i] = has_twin[j] = true;
    for (int i = 0; i < report->count; i++) {
        struct result_group *group = report->groups[i];
        if (!has_twin[i])
            continue;
        struct text_builder text;
        fputs(group->label, text_builder_start(&text));
        print_pair(text.stream, FINGERPRINT, json_object_get(group->identity, FINGERPRINT));
        free(group->label);
        group->label = printable_in_place(text_builder_finish(&text));
    }
}

static char *write_notes(const struct report *report)
{
    struct text_builder text;
    FILE *out = text_builder_start(&text);
    if (report->unfinished)
        fprintf(out, "Left out, as interrupted, cut off or without a score: %d.\n", report->unfinished);
    if (report->cut_short)
        fprintf(out, "Left out, as cut short by a limit while others played on: %d.\n", report->cut_short);
    if (report->repeated)
        fprintf(out, "Left out, as repeats of a game already counted: %d.\n", report->repeated);
    if (report->stopped)
        fprintf(out, "Counted, though stopped before game over: %d.\n", report->stopped);
    if (report->conflicting)
        fprintf(out,
                "Counted, but at odds with another game of the same setup and seed: %d. Was the program "
                "rebuilt between the runs?\n",
                report->conflicting);
    return text_builder_finish(&text);
}

bool report_finish(struct report *report)
{
    if (report->count == 0) {
        log_error("there is no finished game to report; make some with 'mspacbot bench --json > FILE'");
        return false;
    }
    for (int i = 0; i < report->count; i++)
        sort_out_stopped_games(report, report->groups[i]);
    for (int i = 0; i < report->count; i++) {
        struct result_group *group = report->groups[i];
        group->label = describe(report, group->identity, false);
        group->summary = summary_of(group->results, group->count);
    }
    tell_twins_apart(report);
    report->common = describe(report, report->groups[0]->identity, true);
    report->notes = write_notes(report);
    return true;
}
