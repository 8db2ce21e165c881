#pragma once

#include "mspacbot/options/options.h"

enum { MAX_COMMAND_OPTIONS = 64 };

/* The options that one command takes, from all of its tables. */
struct command_rows {
    int count;
    const struct option_row *rows[MAX_COMMAND_OPTIONS];
    void *fields[MAX_COMMAND_OPTIONS];
};

void command_rows_init(struct command_rows *rows, const struct usage *usage);

/* For any command. */
bool option_exists(const struct usage *usage, const char *name);

/* Logs the cause and returns false for a bad value. */
bool option_store(const struct option_row *row, void *field, const char *text);
void option_store_default(const struct option_row *row, void *field);
