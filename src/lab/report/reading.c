#include "mspacbot/lab/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/text/text.h"

/* Results with no setup, as from `play`, say nothing of their settings, so each file's stay apart. */
static json_t *identity_of(json_t *game, const char *agent, const char *file)
{
    json_t *identity = json_pack("{s:s}", "agent", agent ? agent : "a player");
    json_t *setup = json_object_get(game, "setup");
    if (json_is_object(setup)) {
        json_object_update_missing(identity, setup);
        return identity;
    }
    json_t *name = json_string(file);
    json_object_set_new(identity, "file",
                        name ? name : json_sprintf("with a name of %zu bytes", strlen(file)));
    return identity;
}

static struct result_group *find_group(struct report *report, json_t *identity)
{
    for (int i = 0; i < report->count; i++)
        if (json_equal(report->groups[i]->identity, identity))
            return report->groups[i];
    if (report->count == MAX_REPORT_GROUPS)
        return NULL;
    struct result_group *group = memory_zeroed(1, sizeof *group);
    group->identity = json_incref(identity);
    group->seeds = json_object();
    group->causes = json_object();
    return report->groups[report->count++] = group;
}

static void count_death(struct result_group *group, json_t *death)
{
    json_int_t maze, col, row;
    if (json_unpack(death, "{s:I, s:I, s:I}", "maze", &maze, "col", &col, "row", &row) == 0 && maze >= 0
        && maze <= ARCADE_MAZES && row >= 0 && row < BOARD_ROWS)
        group->deaths_at[maze][row][col < 0 ? 0 : col < BOARD_COLS ? col : BOARD_COLS - 1]++;
    const char *cause = json_string_value(json_object_get(death, "cause"));
    if (cause)
        json_object_set_new(group->causes, cause,
                            json_integer(json_integer_value(json_object_get(group->causes, cause)) + 1));
}

/* Shards that overlap would otherwise narrow the interval for nothing. */
static bool is_repeat(struct report *report, struct result_group *group, const struct game_result *result)
{
    char seed[24], game[72];
    snprintf(seed, sizeof seed, "%" PRId64, result->seed);
    snprintf(game, sizeof game, "%s %d %" PRId64, seed, result->score, result->frames);
    if (json_object_get(group->seeds, game))
        return true;
    report->conflicting += json_object_get(group->seeds, seed) != NULL;
    json_object_set_new(group->seeds, seed, json_true());
    json_object_set_new(group->seeds, game, json_true());
    return false;
}

static void add_game(struct report *report, struct result_group *group, json_t *game,
                     struct game_result result)
{
    if (json_object_get(game, "setup") && result.seed != UNKNOWN && is_repeat(report, group, &result)) {
        report->repeated++;
        return;
    }
    if (group->count == group->capacity) {
        group->capacity = max_int(2 * group->capacity, 64);
        group->results = memory_resized(group->results, (size_t)group->capacity, sizeof result);
    }
    result.agent = NULL;
    group->results[group->count++] = result;
    const json_t *deaths = json_object_get(game, "death_list");
    for (size_t i = 0; i < json_array_size(deaths); i++)
        count_death(group, json_array_get(deaths, i));
}

/* Returns what is wrong, or NULL. */
static const char *add_object(struct report *report, json_t *game, const char *file)
{
    struct game_result result;
    if (!result_from_json(game, &result))
        return "this is not a game's result; make the file with 'mspacbot bench --json'";
    if (!result_counts(&result)) {
        report->unfinished++;
        return NULL;
    }
    json_t *identity = identity_of(game, result.agent, file);
    struct result_group *group = find_group(report, identity);
    json_decref(identity);
    if (!group)
        return "a report holds 256 different setups at most; give fewer files";
    add_game(report, group, game, result);
    return NULL;
}

static const char *add_line(struct report *report, const struct line_reader *line, const char *file,
                            bool is_cut_off)
{
    if (strspn(line->line, " \t") >= line->length)
        return NULL;
    json_t *game = json_loadb(line->line, line->length, 0, NULL);
    if (!game && is_cut_off && line->line[0] == '{') {
        report->unfinished++;
        return NULL;
    }
    const char *fault = add_object(report, game, file);
    json_decref(game);
    return fault;
}

bool report_add_stream(struct report *report, FILE *stream, const char *name)
{
    char *text = memory_zeroed(MAX_RESULT_LINE_BYTES, 1);
    struct line_reader lines = {0};
    const char *fault = NULL;
    while (!fault && fgets(text, MAX_RESULT_LINE_BYTES, stream)) {
        const bool ended = strchr(text, '\n') != NULL;
        if (!ended && !feof(stream)) {
            fault = "the line is over 64 KB or is not UTF-8 text, so it is no result";
            lines.number++;
        }
        for (lines.rest = text; !fault && line_reader_next(&lines);)
            fault = add_line(report, &lines, name, !ended && !*lines.rest);
    }
    if (fault)
        log_error("%s:%d: %s", name, lines.number, fault);
    else if (ferror(stream))
        log_error("cannot read %s: %s", name, strerror(errno));
    free(text);
    return !fault && !ferror(stream);
}

bool report_add_file(struct report *report, const char *path)
{
    if (strcmp(path, "-") == 0)
        return report_add_stream(report, stdin, "standard input");
    FILE *file = fopen(path, "re");
    if (!file) {
        log_error("cannot open %s: %s", path, strerror(errno));
        return false;
    }
    const bool added = report_add_stream(report, file, path);
    fclose(file);
    return added;
}

void report_destroy(struct report *report)
{
    for (int i = 0; i < report->count; i++) {
        struct result_group *group = report->groups[i];
        json_decref(group->identity);
        json_decref(group->seeds);
        json_decref(group->causes);
        free(group->results);
        free(group->label);
        free(group);
    }
    free(report->common);
    free(report->notes);
}
