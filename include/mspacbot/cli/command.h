/* A subcommand. src/cli/commands/NAME.c defines `const struct command command_NAME`, and the build lists it.
 */
#pragma once

#include "mspacbot/options/game_options.h"

/* Every option of every command; src/cli/option_table.c says which command takes which. A text that was not
 * given is nullptr, and a number without a default is OPTION_UNSET. */
struct options { /* NOLINT(clang-analyzer-optin.performance.Padding): there is one, ordered by topic */
    struct operands operands; /* files, or the command after -- */
    bool json;
    bool force;

    const char *agent;
    int period_ms;
    struct option_list configs;
    struct option_list sets;

    int games;
    int levels;
    double seconds;

    const char *window;
    const char *region;
    bool private_display;
    bool no_start;
    bool overlay;
    bool no_overlay;
    const char *record;
    const char *deaths;
    bool fidelity;
    bool timings;

    int pixel_format; /* enum pixel_format */
    double frames_per_second;

    bool check;
    const char *export_path;
    double from_seconds, to_seconds;

    struct game_options game;
    const char *size;
    bool smooth;

    int see; /* enum bench_sight */
    int lag_frames;
    int jitter_percent;
    int jobs;
    struct option_list versus;
    bool ghost_table;

    const char *out;
    struct option_list vary;
    int evaluations;
    int check_games;

    const char *html;
};

struct command {
    const char *name;
    const char *operands; /* as in struct usage: nullptr, "FILE", "FILE..." or "[-- COMMAND...]" */
    const char *summary;  /* one line, with a capital and no full stop */
    const char *details;  /* paragraphs for its help, or nullptr */
    /* Returns EXIT_SUCCESS, EXIT_FAILURE or EXIT_USAGE. */
    int (*run)(const struct options *options);
};

struct option_table command_option_table(struct options *options);
