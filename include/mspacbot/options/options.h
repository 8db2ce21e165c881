/* Command lines. One table of options gives the parser, the range checks, the help and the manual. */
#pragma once

#include <stddef.h>

enum { EXIT_USAGE = 2 };

/* The value of a number that has no default and was not given. */
enum { OPTION_UNSET = -1 };

enum { MAX_OPTION_REPEATS = 256 };

struct option_list {
    int count;
    const char *items[MAX_OPTION_REPEATS];
};

enum option_type {
    OPTION_FLAG,   /* bool */
    OPTION_INT,    /* int */
    OPTION_REAL,   /* double */
    OPTION_TEXT,   /* const char *, nullptr if not given */
    OPTION_CHOICE, /* int: which of the words in `value_name`, as in "pixels|state" */
    OPTION_LIST,   /* struct option_list: the option may be repeated */
};

struct option_row {
    const char *name;
    const char *value_name; /* nullptr for a flag */
    enum option_type type;
    size_t offset;
    const char *preset; /* the default, as a user would type it, or nullptr */
    double low, high;
    const char *commands; /* those that take it, with spaces between; nullptr for all */
    const char *help;
};

struct option_table {
    const struct option_row *rows;
    int count;
    void *values; /* the struct that the offsets are in */
};

struct usage {
    const char *command;  /* as rows name it */
    const char *program;  /* what a user types: "mspacbot bench" */
    const char *operands; /* "FILE...", or nullptr if it takes none; square brackets make them optional */
    const char *summary;  /* one line */
    const char *details;  /* paragraphs, or nullptr */
    struct option_table tables[2];
};

struct operands {
    int count;
    char **items; /* ends with nullptr; part of argv */
};

/* Fills the tables' structs. Returns false when the program should exit with `*status`: after it has
 * answered --help or --version, or logged a mistake. `operands` may be nullptr if there are none. */
bool options_parse(const struct usage *usage, int argc, char **argv, struct operands *operands, int *status);

bool option_is_for(const struct option_row *row, const char *command);

/* A whole number or a text as a user would type it, which the caller frees. Otherwise, or if unset, nullptr.
 */
char *option_value_text(const struct option_row *row, const void *values);

void options_print_help(const struct usage *usage);
/* The page in the man(7) format. */
void options_print_manual(const struct usage *usage);
