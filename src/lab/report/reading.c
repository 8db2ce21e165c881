#include "mspacbot/lab/report.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/text/text.h"

/* Tools such as jq rewrite 10.0 as 10, which Jansson would hold to be another value. */
static void make_whole_numbers_integers(json_t *object)
{
    for (void *entry = json_object_iter(object); entry; entry = json_object_iter_next(object, entry)) {
        const json_t *value = json_object_iter_value(entry);
        const double number = json_real_value(value);
        if (json_is_real(value) && number == floor(number) && fabs(number) <= INT_MAX)
            json_object_iter_set_new(object, entry, json_integer((json_int_t)number));
    }
}

/* Results with no setup, as from `play`, say nothing of their settings, so each file's stay apart. */
static json_t *identity_of(json_t *game, const char *agent, const char *file)
{
    json_t *identity = json_pack("{s:s}", "agent", agent ? agent : "a player");
    json_t *setup = json_object_get(game, "setup");
    if (json_is_object(setup)) {
        json_object_update_missing(identity, setup);
        make_whole_numbers_integers(identity);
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
        return nullptr;
    struct result_group *group = memory_zeroed(1, sizeof *group);
    group->identity = json_incref(identity);
    group->seeds = json_object();
    group->causes = json_object();
    return report->groups[report->count++] = group;
}

static void count_death(struct result_group *group, json_t *death)
{
    double maze, col, row;
    if (json_unpack(death, "{s:F, s:F, s:F}", "maze", &maze, "col", &col, "row", &row) == 0 && maze >= 0
        && maze <= ARCADE_MAZES && row >= 0 && row < BOARD_ROWS)
        group->deaths_at[(int)maze][(int)row][(int)fmin(fmax(col, 0), BOARD_COLS - 1)]++;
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
    report->conflicting += json_object_get(group->seeds, seed) != nullptr;
    json_object_set_new(group->seeds, seed, json_true());
    json_object_set_new(group->seeds, game, json_true());
    return false;
}

static void add_game(struct report *report, struct result_group *group, json_t *game,
                     struct game_result result)
{
    group->has_setup = json_is_object(json_object_get(game, "setup"));
    if (group->has_setup && result.seed != UNKNOWN && is_repeat(report, group, &result)) {
        report->repeated++;
        return;
    }
    if (group->count == group->capacity) {
        group->capacity = max_int(2 * group->capacity, 64);
        group->results = memory_resized(group->results, (size_t)group->capacity, sizeof result);
    }
    result.agent = nullptr;
    group->results[group->count++] = result;
    const json_t *deaths = json_object_get(game, "death_list");
    for (size_t i = 0; i < json_array_size(deaths); i++)
        count_death(group, json_array_get(deaths, i));
}

/* `play --json` ends with these after --timings and --fidelity. */
static bool is_other_output(const json_t *object)
{
    return json_object_get(object, "timings_us") || json_object_get(object, "fidelity");
}

static bool add_object(struct report *report, json_t *game, const char *file, int line)
{
    struct game_result result;
    const char *bad_key = result_from_json(game, &result);
    if (bad_key) {
        log_error("%s:%d: \"%s\" is missing or is not as 'mspacbot bench --json' writes it", file, line,
                  bad_key);
        return false;
    }
    if (!result_counts(&result)) {
        report->unfinished++;
        return true;
    }
    json_t *identity = identity_of(game, result.agent, file);
    struct result_group *group = find_group(report, identity);
    json_decref(identity);
    if (group)
        add_game(report, group, game, result);
    else
        log_error("%s:%d: a report holds %d setups at most; give fewer files", file, line, MAX_REPORT_GROUPS);
    return group != nullptr;
}

static bool add_line(struct report *report, const struct line_reader *line, const char *file, bool is_cut_off)
{
    if (strspn(line->line, " \t") >= line->length)
        return true;
    json_error_t error;
    json_t *game = json_loadb(line->line, line->length, 0, &error);
    if (!game && is_cut_off && line->line[0] == '{') {
        report->unfinished++;
        return true;
    }
    if (!game)
        log_error("%s:%d: %s; each line must be one object, as from --json", file, line->number, error.text);
    const bool added = game && (is_other_output(game) || add_object(report, game, file, line->number));
    json_decref(game);
    return added;
}

bool report_add_stream(struct report *report, FILE *stream, const char *name)
{
    char *text = memory_zeroed(MAX_RESULT_LINE_BYTES, 1);
    struct line_reader lines = {0};
    bool good = true;
    while (good && fgets(text, MAX_RESULT_LINE_BYTES, stream)) {
        const bool ended = strchr(text, '\n') != nullptr;
        good = ended || feof(stream);
        if (!good)
            log_error("%s:%d: the line is over 64 KB or is not UTF-8 text, so it is no result", name,
                      lines.number + 1);
        for (lines.rest = text; good && line_reader_next(&lines);)
            good = add_line(report, &lines, name, !ended && !*lines.rest);
    }
    if (ferror(stream))
        log_error("cannot read %s: %s", name, strerror(errno));
    free(text);
    return good && !ferror(stream);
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
