#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/text/output_file.h"
#include "mspacbot/text/text.h"

/* Written by the build from the folder of commands. Ends with nullptr. */
extern const struct command *const COMMANDS[];

static int run_command(const struct command *command, int argc, char **argv)
{
    struct options options = {0};
    char *program = text_format("mspacbot %s", command->name);
    const struct usage usage = {
        .command = command->name,
        .program = program,
        .operands = command->operands,
        .summary = command->summary,
        .details = command->details,
        .tables = {command_option_table(&options), game_options_table(&options.game)},
    };
    int status;
    const bool parsed = options_parse(&usage, argc, argv, &options.operands, &status);
    free(program);
    return parsed ? command->run(&options) : status;
}

static char *list_commands(void)
{
    struct text_builder list;
    FILE *out = text_builder_start(&list);
    fputs("Commands:\n", out);
    for (int i = 0; COMMANDS[i]; i++)
        fprintf(out, "  %-10s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\nStart with 'mspacbot demo'. 'mspacbot COMMAND --help' describes a command.", out);
    return text_builder_finish(&list);
}

static void log_unknown_command(const char *name)
{
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; COMMANDS[i]; i++)
        suggestion_offer(&suggestion, COMMANDS[i]->name);
    if (suggestion.name[0])
        log_error("unknown command '%s'; did you mean '%s'?", name, suggestion.name);
    else
        log_error("unknown command '%s'; 'mspacbot --help' lists the commands", name);
}

static int run_without_command(int argc, char **argv)
{
    char *commands = list_commands();
    const struct usage usage = {
        .command = "",
        .program = "mspacbot",
        .operands = "[COMMAND...]",
        .summary = "Play Ms. Pac-Man by watching an X11 window and pressing keys",
        .details = commands,
    };
    int status = EXIT_SUCCESS;
    if (argc < 2)
        log_error("name a command, as in 'mspacbot demo'; 'mspacbot --help' lists them");
    else if (strcmp(argv[1], "help") == 0)
        options_print_help(&usage);
    else if (options_parse(&usage, 2, argv, nullptr, &status))
        log_unknown_command(argv[1]);
    free(commands);
    return argc < 2 ? EXIT_USAGE : status;
}

static int dispatch(int argc, char **argv)
{
    for (int i = 0; argc > 1 && COMMANDS[i]; i++)
        if (strcmp(argv[1], COMMANDS[i]->name) == 0)
            return run_command(COMMANDS[i], argc - 1, argv + 1);
    return run_without_command(argc, argv);
}

static bool has_reader_left(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO};
    return poll(&output, 1, 0) > 0;
}

int main(int argc, char **argv)
{
    output_survive_size_limit();
    const int status = dispatch(argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    if (has_reader_left())
        log_error("standard output was closed before all results were written");
    else
        log_error("cannot write the results to standard output; check the space on the disk and the limit on "
                  "file size");
    return EXIT_FAILURE;
}
