#include "rows.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

/* What getopt_long returns. */
enum {
    CODE_HELP = 'h',
    CODE_NO_VALUE = ':',
    CODE_UNKNOWN = '?',
    CODE_VERSION = 256,
    CODE_MANUAL,
    CODE_FIRST_ROW
};

/* The caller frees it. */
static char *option_name_in(const char *argument)
{
    const char *name = argument + strspn(argument, "-");
    return text_format("%.*s", (int)strcspn(name, "="), name);
}

static void log_unknown(const struct usage *usage, const struct command_rows *rows, const char *argument)
{
    char *typed = option_name_in(argument);
    struct suggestion suggestion = {.typed = typed};
    for (int i = 0; i < rows->count; i++)
        suggestion_offer(&suggestion, rows->rows[i]->name);
    if (optopt >= CODE_VERSION)
        log_error("--%s takes no value", typed);
    else if (optopt && usage->operands && strstr(usage->operands, "-- "))
        log_error("unknown option '-%c'; a command to start goes last: %s %s", optopt, usage->program,
                  usage->operands);
    else if (optopt)
        log_error("unknown option '-%c'; '%s --help' lists the options", optopt, usage->program);
    else if (suggestion.name[0])
        log_error("unknown option '--%s'; did you mean '--%s'?", typed, suggestion.name);
    else
        log_error("unknown option '--%s'; '%s --help' lists the options", typed, usage->program);
    free(typed);
}

static bool check_operands(const struct usage *usage, struct operands operands)
{
    const int most = !usage->operands ? 0 : strstr(usage->operands, "...") ? operands.count : 1;
    if (operands.count > most) {
        log_error("unexpected '%s'; see '%s --help'", operands.items[most], usage->program);
        return false;
    }
    if (operands.count == 0 && usage->operands && usage->operands[0] != '[') {
        log_error("something is missing: %s %s", usage->program, usage->operands);
        return false;
    }
    return true;
}

static bool answer_question(const struct usage *usage, int code)
{
    if (code == CODE_HELP)
        options_print_help(usage);
    else if (code == CODE_MANUAL)
        options_print_manual(usage);
    else if (code == CODE_VERSION)
        puts("mspacbot " MSPACBOT_VERSION);
    else
        return false;
    return true;
}

/* getopt_long takes any unique start of a name, but `play --level` does not mean --levels. */
static bool is_for_another_command(const struct usage *usage, const struct option_row *taken,
                                   const char *argument)
{
    char *typed = option_name_in(argument);
    const bool is_other = strcmp(typed, taken->name) != 0 && option_exists(usage, typed);
    if (is_other)
        log_error("--%s is not an option of '%s'; did you mean '--%s'?", typed, usage->program, taken->name);
    free(typed);
    return is_other;
}

static bool take_option(const struct usage *usage, const struct command_rows *rows, int code,
                        const char *argument)
{
    if (code == CODE_UNKNOWN) {
        log_unknown(usage, rows, argument);
        return false;
    }
    const int index = (code == CODE_NO_VALUE ? optopt : code) - CODE_FIRST_ROW;
    return !is_for_another_command(usage, rows->rows[index], argument)
           && option_store(rows->rows[index], rows->fields[index], code == CODE_NO_VALUE ? "" : optarg);
}

bool options_parse(const struct usage *usage, int argc, char **argv, struct operands *operands, int *status)
{
    enum { QUESTIONS = 3 };
    struct option known[QUESTIONS + MAX_COMMAND_OPTIONS + 1] = {
        {"help", no_argument, nullptr, CODE_HELP},
        {"version", no_argument, nullptr, CODE_VERSION},
        {"manual", no_argument, nullptr, CODE_MANUAL}};
    struct command_rows rows;
    command_rows_init(&rows, usage);
    for (int i = 0; i < rows.count; i++) {
        const int argument = rows.rows[i]->type == OPTION_FLAG ? no_argument : required_argument;
        known[QUESTIONS + i] = (struct option){rows.rows[i]->name, argument, nullptr, CODE_FIRST_ROW + i};
        option_store_default(rows.rows[i], rows.fields[i]);
    }
    *status = EXIT_USAGE;
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", known, nullptr)) != -1;) {
        if (answer_question(usage, code)) {
            *status = EXIT_SUCCESS;
            return false;
        }
        const bool value_stands_apart = optarg == argv[optind - 1];
        if (!take_option(usage, &rows, code, argv[optind - 1 - value_stands_apart]))
            return false;
    }
    const struct operands rest = {argc - optind, argv + optind};
    if (operands)
        *operands = rest;
    return check_operands(usage, rest);
}
