#include "assign.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/text/text.h"

struct settings {
    int count;
    struct setting_value *values;
    const char *const *retired;
};

struct settings *settings_create(void)
{
    return memory_zeroed(1, sizeof(struct settings));
}

struct settings *settings_clone(const struct settings *settings)
{
    struct settings *clone = settings_create();
    *clone = *settings;
    clone->values = memory_zeroed((size_t)clone->count, sizeof *clone->values);
    for (int i = 0; i < clone->count; i++)
        clone->values[i] = settings->values[i];
    return clone;
}

void settings_destroy(struct settings *settings)
{
    if (settings)
        free(settings->values);
    free(settings);
}

/* Stores the value with its one standard spelling, so that equal values have equal texts. */
static bool parse_value(struct setting_value *value, const char *text)
{
    const struct setting *setting = value->setting;
    if (setting->type == SETTING_TEXT) {
        if (strlen(text) >= SETTING_TEXT_SIZE || strpbrk(text, " \t\r\n\f\v;#\"'"))
            return false;
        snprintf(value->text, SETTING_TEXT_SIZE, "%s", text);
    } else if (setting->type == SETTING_BOOL) {
        const int index = text_word_index("false true no yes off on 0 1", ' ', text);
        if (index < 0)
            return false;
        value->number = index % 2;
        snprintf(value->text, SETTING_TEXT_SIZE, "%s", index % 2 ? "true" : "false");
    } else {
        if (!text_to_number(text, setting->type == SETTING_INT, setting->low, setting->high, &value->number))
            return false;
        snprintf(value->text, SETTING_TEXT_SIZE, "%.15g", value->number);
        value->number = strtod(value->text, nullptr);
    }
    return true;
}

static struct setting_value default_value(const struct setting_group *group, const struct setting *setting)
{
    struct setting_value value = {.group = group, .setting = setting};
    if (!parse_value(&value, setting->preset)) {
        log_error("the default of %s.%s is outside its range; mend its declaration", group->name,
                  setting->name);
        exit(EXIT_FAILURE);
    }
    return value;
}

static bool set_value(struct setting_value *value, const char *text)
{
    if (!parse_value(value, text))
        return false;
    value->assignments++;
    value->changed = strcmp(value->text, default_value(value->group, value->setting).text) != 0;
    return true;
}

static const struct setting_value *first_of_group(const struct settings *settings,
                                                  const struct setting_group *group)
{
    for (int i = 0; settings && i < settings->count; i++)
        if (settings->values[i].group == group)
            return &settings->values[i];
    return nullptr;
}

void settings_declare(struct settings *settings, const struct setting_group *group)
{
    if (first_of_group(settings, group))
        return;
    settings->values = memory_resized(settings->values, (size_t)settings->count + (size_t)group->count,
                                      sizeof *settings->values);
    for (int i = 0; i < group->count; i++)
        settings->values[settings->count++] = default_value(group, &group->settings[i]);
}

void settings_withdraw(struct settings *settings, const struct setting_group *group)
{
    int kept = 0;
    for (int i = 0; i < settings->count; i++)
        if (settings->values[i].group != group)
            settings->values[kept++] = settings->values[i];
    settings->count = kept;
}

void settings_retire(struct settings *settings, const char *const *names)
{
    settings->retired = names;
}

void settings_fill(const struct settings *settings, const struct setting_group *group, void *values)
{
    const struct setting_value *declared = first_of_group(settings, group);
    for (int i = 0; i < group->count; i++) {
        const struct setting *setting = &group->settings[i];
        const struct setting_value value = declared ? declared[i] : default_value(group, setting);
        void *field = (char *)values + setting->offset;
        if (setting->type == SETTING_INT)
            *(int *)field = (int)value.number;
        else if (setting->type == SETTING_REAL)
            *(double *)field = value.number;
        else if (setting->type == SETTING_BOOL)
            *(bool *)field = value.number != 0;
        else
            memcpy(field, value.text, SETTING_TEXT_SIZE);
    }
}

int settings_count(const struct settings *settings)
{
    return settings->count;
}

const struct setting_value *settings_at(const struct settings *settings, int index)
{
    return &settings->values[index];
}

static bool key_names(const char *key, const char *full_name)
{
    return strcasecmp(key, full_name) == 0 || strcasecmp(key, strchr(full_name, '.') + 1) == 0;
}

bool settings_has(const struct settings *settings, const char *key)
{
    bool has = false;
    for (int i = 0; !has && i < settings->count; i++) {
        char *full_name =
            text_format("%s.%s", settings->values[i].group->name, settings->values[i].setting->name);
        has = key_names(key, full_name);
        free(full_name);
    }
    return has;
}

bool settings_had(const struct settings *settings, const char *key)
{
    for (const char *const *name = settings->retired; name && *name; name++)
        if (key_names(key, *name))
            return !settings_has(settings, key);
    return false;
}

void note_passed_over(const char *source_name, const char *keys)
{
    log_info("%s: passed over, as this version has no such setting: %s", source_name, keys);
}

static int find_at(const struct settings *settings, const char *key, const char *place)
{
    struct suggestion suggestion = {.typed = key};
    int bare_index = -1, bare_count = 0;
    for (int i = 0; i < settings->count; i++) {
        const struct setting_value *value = &settings->values[i];
        char full_name[sizeof suggestion.name];
        snprintf(full_name, sizeof full_name, "%s.%s", value->group->name, value->setting->name);
        if (strcasecmp(key, full_name) == 0)
            return i;
        /* Two builds of one controller have groups of one name, and the first is meant. */
        if (strcasecmp(key, value->setting->name) == 0
            && (bare_index < 0
                || strcmp(value->group->name, settings->values[bare_index].group->name) != 0)) {
            bare_index = i;
            bare_count++;
        }
        suggestion_offer(&suggestion, strchr(key, '.') ? full_name : value->setting->name);
    }
    if (bare_count == 1)
        return bare_index;
    if (bare_count > 1)
        log_error("%sseveral groups have the setting '%s'; name one, as in %s.%s", place, key,
                  settings->values[bare_index].group->name, key);
    else if (settings_had(settings, key))
        log_error("%sthe setting '%s' no longer exists; 'mspacbot settings' lists those that do", place, key);
    else if (suggestion.name[0])
        log_error("%sunknown setting '%s'; did you mean '%s'?", place, key, suggestion.name);
    else
        log_error("%sunknown setting '%s'; 'mspacbot settings' lists them", place, key);
    return -1;
}

int settings_find(const struct settings *settings, const char *key)
{
    return find_at(settings, key, "");
}

char *setting_range_text(const struct setting *setting)
{
    if (setting->type == SETTING_BOOL)
        return text_format("true or false");
    if (setting->type == SETTING_TEXT)
        return text_format("one word of up to %d letters, without quotes, ; or #", SETTING_TEXT_SIZE - 1);
    return text_format("a %snumber from %.15g to %.15g", setting->type == SETTING_INT ? "whole " : "",
                       setting->low, setting->high);
}

bool settings_assign_at(struct settings *settings, const char *key, const char *text, const char *place)
{
    const int index = find_at(settings, key, place);
    if (index < 0)
        return false;
    if (set_value(&settings->values[index], text))
        return true;
    char *range = setting_range_text(settings->values[index].setting);
    log_error("%s%s must be %s, not '%s'", place, key, range, text);
    free(range);
    return false;
}

static bool assign_unless_retired(struct settings *settings, const char *key, const char *text)
{
    if (!settings_had(settings, key))
        return settings_assign_at(settings, key, text, "");
    note_passed_over("the command line", key);
    return true;
}

bool settings_assign(struct settings *settings, const char *key_equals_value)
{
    char *key = text_format("%s", key_equals_value);
    char *equals = strchr(key, '=');
    if (equals)
        *equals = '\0';
    else
        log_error("'%s' gives no value; write KEY=VALUE", key);
    const bool assigned = equals && assign_unless_retired(settings, text_trim(key), text_trim(equals + 1));
    free(key);
    return assigned;
}

void settings_set_number(struct settings *settings, int index, double number)
{
    struct setting_value *value = &settings->values[index];
    const struct setting *setting = value->setting;
    assert(setting->type != SETTING_TEXT);
    const bool is_bool = setting->type == SETTING_BOOL;
    if (setting->type != SETTING_REAL)
        number = floor(number + 0.5);
    char text[SETTING_TEXT_SIZE];
    snprintf(text, sizeof text, "%.15g",
             fmin(fmax(number, is_bool ? 0 : setting->low), is_bool ? 1 : setting->high));
    set_value(value, text);
}
