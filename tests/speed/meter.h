/* Runs a command to its end, however long it takes, and says what it cost. */
#pragma once

#include <jansson.h>

#include "support/programs.h"

struct cost {
    double seconds, cpu_seconds, peak_mb;
    const char *output; /* holds until programs_stop() */
};

/* The command must succeed. */
struct cost meter_run(const char *const *command);
/* The same, with a line of a table. */
struct cost meter_print(const char *label, const char *const *command);

void wait_seconds(double seconds);

/* The sum of one key over all of the output's JSON lines. */
double output_sum(const char *output, const char *key);
/* From the line that `--timings --json` prints. `percentile` is "p50", "p90", "p99" or "max". */
int output_timing_us(const char *output, const char *stage, const char *percentile);
