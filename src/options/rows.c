#include "rows.h"

#include <assert.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/text/text.h"

bool option_is_for(const struct option_row *row, const char *command)
{
    return !row->commands || text_word_index(row->commands, ' ', command) >= 0;
}

void command_rows_init(struct command_rows *rows, const struct usage *usage)
{
    rows->count = 0;
    for (const struct option_table *table = usage->tables; table < usage->tables + COUNT_OF(usage->tables);
         table++)
        for (int i = 0; i < table->count; i++)
            if (option_is_for(&table->rows[i], usage->command)) {
                assert(rows->count < MAX_COMMAND_OPTIONS);
                rows->rows[rows->count] = &table->rows[i];
                rows->fields[rows->count++] = (char *)table->values + table->rows[i].offset;
            }
}

bool option_exists(const struct usage *usage, const char *name)
{
    for (int table = 0; table < COUNT_OF(usage->tables); table++)
        for (int i = 0; i < usage->tables[table].count; i++)
            if (strcmp(usage->tables[table].rows[i].name, name) == 0)
                return true;
    return false;
}

static bool store_number(const struct option_row *row, void *field, const char *text)
{
    const bool whole = row->type == OPTION_INT;
    double number;
    if (!text_to_number(text, whole, row->low, row->high, &number)) {
        log_error("--%s must be a %snumber from %.15g to %.15g, not '%s'", row->name, whole ? "whole " : "",
                  row->low, row->high, text);
        return false;
    }
    if (whole)
        *(int *)field = (int)number;
    else
        *(double *)field = number;
    return true;
}

static bool store_choice(const struct option_row *row, int *choice, const char *text)
{
    *choice = text_word_index(row->value_name, '|', text);
    if (*choice < 0)
        log_error("--%s must be one of %s, not '%s'", row->name, row->value_name, text);
    return *choice >= 0;
}

static bool store_item(const struct option_row *row, struct option_list *list, const char *text)
{
    if (list->count == MAX_OPTION_REPEATS) {
        log_error("--%s may be given %d times at most", row->name, MAX_OPTION_REPEATS);
        return false;
    }
    list->items[list->count++] = text;
    return true;
}

bool option_store(const struct option_row *row, void *field, const char *text)
{
    if (row->type == OPTION_FLAG) {
        *(bool *)field = true;
        return true;
    }
    if (!*text) {
        log_error("--%s needs a value: --%s %s", row->name, row->name, row->value_name);
        return false;
    }
    if (row->type == OPTION_TEXT) {
        *(const char **)field = text;
        return true;
    }
    return row->type == OPTION_CHOICE ? store_choice(row, field, text)
           : row->type == OPTION_LIST ? store_item(row, field, text)
                                      : store_number(row, field, text);
}

void option_store_default(const struct option_row *row, void *field)
{
    if (row->preset)
        option_store(row, field, row->preset);
    else if (row->type == OPTION_INT || row->type == OPTION_CHOICE)
        *(int *)field = OPTION_UNSET;
    else if (row->type == OPTION_REAL)
        *(double *)field = OPTION_UNSET;
}

char *option_value_text(const struct option_row *row, const void *values)
{
    const void *field = (const char *)values + row->offset;
    if (row->type == OPTION_INT && *(const int *)field != OPTION_UNSET)
        return text_format("%d", *(const int *)field);
    if (row->type == OPTION_TEXT && *(const char *const *)field)
        return text_format("%s", *(const char *const *)field);
    return nullptr;
}
