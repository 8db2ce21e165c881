#include "rows.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/text/text.h"

enum { HELP_WIDTH = 100, HELP_INDENT = 26 };

static char *row_heading(const struct option_row *row)
{
    return row->value_name ? text_format("--%s %s", row->name, row->value_name)
                           : text_format("--%s", row->name);
}

static char *row_help(const struct option_row *row)
{
    return row->preset ? text_format("%s (default %s)", row->help, row->preset)
                       : text_format("%s", row->help);
}

/* The cursor stands at `indent`. */
static void print_wrapped(const char *text, int indent)
{
    const int room = HELP_WIDTH - indent;
    while (*text) {
        int length = (int)strcspn(text, "\n");
        const char *space = length > room ? memrchr(text, ' ', (size_t)room + 1) : nullptr;
        if (space)
            length = (int)(space - text);
        printf("%.*s\n", length, text);
        text += length + (text[length] != '\0');
        if (*text)
            printf("%*s", indent, "");
    }
}

static void print_help_row(const char *heading, const char *help)
{
    const int column = printf("  %s", heading);
    const bool fits = column < HELP_INDENT;
    printf("%s%*s", fits ? "" : "\n", fits ? HELP_INDENT - column : HELP_INDENT, "");
    print_wrapped(help, HELP_INDENT);
}

static void print_rows(const struct usage *usage, void (*print_row)(const char *heading, const char *help))
{
    struct command_rows rows;
    command_rows_init(&rows, usage);
    for (int i = 0; i < rows.count; i++) {
        char *heading = row_heading(rows.rows[i]), *help = row_help(rows.rows[i]);
        print_row(heading, help);
        free(heading);
        free(help);
    }
    print_row("-h, --help", "show this help; --manual prints it as a man page");
    print_row("--version", "show the version");
}

void options_print_help(const struct usage *usage)
{
    printf("Usage: %s [OPTIONS]%s%s\n\n%s.\n\n", usage->program, usage->operands ? " " : "",
           usage->operands ? usage->operands : "", usage->summary);
    if (usage->details) {
        print_wrapped(usage->details, 0);
        putchar('\n');
    }
    puts("Options:");
    print_rows(usage, print_help_row);
}

/* Each line of the text stays a line of its own. */
static void print_roff(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++)
        if (*text == '\n')
            fputs("\n.br\n\\&", stdout);
        else if (*text == '-' || *text == '\\')
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
    putchar('\n');
}

static void print_manual_row(const char *heading, const char *help)
{
    puts(".TP\n.B");
    print_roff(heading);
    print_roff(help);
}

void options_print_manual(const struct usage *usage)
{
    char *page = text_format("%s", usage->program);
    for (char *space = page; (space = strchr(space, ' '));)
        *space = '-';
    printf(".TH %s 6 \"\" \"mspacbot " MSPACBOT_VERSION "\"\n.SH NAME\n%s \\- %s\n", page, page,
           usage->summary);
    free(page);
    printf(".SH SYNOPSIS\n.B %s\n[OPTIONS]\n", usage->program);
    if (usage->operands)
        print_roff(usage->operands);
    if (usage->details) {
        puts(".SH DESCRIPTION");
        print_roff(usage->details);
    }
    puts(".SH OPTIONS");
    print_rows(usage, print_manual_row);
    puts(".SH EXIT STATUS\n0 when done, 1 on a failure, 2 for wrong usage.\n.SH SEE ALSO\n.BR mspacbot (6)");
}
