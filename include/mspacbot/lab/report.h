/* Games from result files, in groups that were played alike. */
#pragma once

#include <stdio.h>

#include "mspacbot/lab/statistics.h"
#include "mspacbot/maze/maze.h"

enum { MAX_REPORT_GROUPS = 256, MAX_RESULT_LINE_BYTES = 64 * 1024 };

struct result_group {
    json_t *identity; /* the agent, and the setup or else the file */
    bool has_setup;
    int count, capacity;
    struct game_result *results;
    json_t *seeds;                                           /* each one's result, to notice repeats */
    json_t *causes;                                          /* a count for each */
    int deaths_at[ARCADE_MAZES + 1][BOARD_ROWS][BOARD_COLS]; /* by maze number */

    /* Filled by report_finish(). */
    char *label; /* the agent, and what sets the group apart from the others */
    struct summary summary;
};

/* Starts as all zero. */
struct report {
    int count;
    struct result_group *groups[MAX_REPORT_GROUPS];
    int unfinished, repeated, conflicting; /* games */

    /* Filled by report_finish(). */
    int cut_short, stopped; /* games that a limit ended: those left out, and those counted */
    char *common;           /* what all groups share */
    char *notes;            /* a line for each kind of game that was left out or is in doubt */
};

/* These log the cause and return false on failure. The path "-" is standard input. */
bool report_add_file(struct report *report, const char *path);
bool report_add_stream(struct report *report, FILE *stream, const char *name);
bool report_finish(struct report *report);
void report_destroy(struct report *report);

void report_print(const struct report *report, bool as_json);
/* One page that needs no other file. The caller frees it. */
char *report_to_html(const struct report *report);
