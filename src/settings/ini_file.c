/* Settings as INI text. */
#include "assign.h"

#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

enum { FILE_LIMIT_BYTES = 256 * 1024 };

struct loading {
    struct settings *settings;
    const char *source_name;
    struct line_reader lines;
    bool forgiving;
    bool failed; /* and the cause is logged */
    struct text_builder passed_over;
};

static size_t length_without_comment(const char *line, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((line[i] == '#' || line[i] == ';') && (i == 0 || isspace((unsigned char)line[i - 1])))
            return i;
    return length;
}

/* Takes off the indent, which inih would read as more of the value above, and comments of any length. */
static char *feed_line(char *buffer, int size, void *context)
{
    struct loading *loading = context;
    if (loading->failed || !line_reader_next(&loading->lines))
        return nullptr;
    const size_t length = length_without_comment(loading->lines.line, loading->lines.length);
    char *line = text_format("%.*s", (int)length, loading->lines.line);
    loading->failed = snprintf(buffer, (size_t)size, "%s\n", text_trim(line)) >= size;
    free(line);
    if (loading->failed)
        log_error("%s:%d: the line is too long to be a setting", loading->source_name, loading->lines.number);
    return loading->failed ? nullptr : buffer;
}

static char *without_quotes(const char *text)
{
    const int length = (int)strlen(text);
    const int quoted = length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0];
    return text_format("%.*s", length - 2 * quoted, text + quoted);
}

static void assign(struct loading *loading, const char *key, const char *text)
{
    char *place = text_format("%s:%d: ", loading->source_name, loading->lines.number);
    char *value = without_quotes(text);
    loading->failed = !settings_assign_at(loading->settings, key, value, place) && !loading->forgiving;
    free(value);
    free(place);
}

static int take_value(void *context, const char *section, const char *name, const char *text)
{
    struct loading *loading = context;
    char *group = text_format("%s", strchr(name, '.') ? "" : section);
    const char *group_name = text_trim(group);
    char *key = text_format("%s%s%s", group_name, *group_name ? "." : "", name);
    FILE *passed_over = loading->passed_over.stream;
    if (loading->forgiving ? !settings_has(loading->settings, key) : settings_had(loading->settings, key))
        fprintf(passed_over, "%s%s", ftell(passed_over) > 0 ? ", " : "", key);
    else
        assign(loading, key, text);
    free(key);
    free(group);
    return !loading->failed;
}

static bool load(struct settings *settings, const char *ini, const char *source_name, bool forgiving)
{
    struct loading loading = {settings, source_name, {.rest = ini}, .forgiving = forgiving};
    text_builder_start(&loading.passed_over);
    const int bad_line = ini_parse_stream(feed_line, &loading, take_value, &loading);
    if (bad_line != 0 && !loading.failed)
        log_error("%s:%d: expected [GROUP] or NAME = VALUE", source_name, bad_line);
    const bool loaded = bad_line == 0 && !loading.failed;
    char *keys = text_builder_finish(&loading.passed_over);
    if (loaded && *keys)
        note_passed_over(source_name, keys);
    free(keys);
    return loaded;
}

bool settings_load_text(struct settings *settings, const char *ini, const char *source_name)
{
    return load(settings, ini, source_name, false);
}

bool settings_load_stored(struct settings *settings, const char *ini, const char *source_name)
{
    return load(settings, ini, source_name, true);
}

bool settings_load_file(struct settings *settings, const char *path)
{
    char *ini = text_read_file(path, FILE_LIMIT_BYTES);
    const bool loaded = ini && settings_load_text(settings, ini, path);
    free(ini);
    return loaded;
}

static void write_comment(FILE *out, const struct setting *setting)
{
    char *range = setting_range_text(setting);
    fprintf(out, "; %s (%s; default %s)\n", setting->help, range, setting->preset);
    free(range);
}

static char *write_text(const struct settings *settings, bool commented, bool only_changed)
{
    struct text_builder text;
    FILE *out = text_builder_start(&text);
    const struct setting_group *group = nullptr;
    for (int i = 0; i < settings_count(settings); i++) {
        const struct setting_value *value = settings_at(settings, i);
        if (only_changed && !value->changed)
            continue;
        if (value->group != group)
            fprintf(out, "%s[%s]\n", group ? "\n" : "", value->group->name);
        group = value->group;
        if (commented)
            write_comment(out, value->setting);
        fprintf(out, "%s = %s\n", value->setting->name, value->text);
    }
    return text_builder_finish(&text);
}

char *settings_to_text(const struct settings *settings)
{
    return write_text(settings, false, false);
}

char *settings_to_commented_text(const struct settings *settings, bool only_changed)
{
    return write_text(settings, true, only_changed);
}
