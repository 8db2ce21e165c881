#include "meter.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/text/text.h"

enum { MAX_WORDS = 40 };

void wait_seconds(double seconds)
{
    clock_sleep_until_us(clock_now_us() + (int64_t)(seconds * 1e6));
}

struct cost meter_run(const char *const *command)
{
    const char *words[MAX_WORDS + 1] = {"time", "--output=cost.json",
                                        "--format={\"seconds\":%e,\"user\":%U,\"system\":%S,\"kb\":%M}"};
    for (int count = 3; *command && count < MAX_WORDS;)
        words[count++] = *command++;
    struct program *program = program_start(words);
    while (program_is_running(program))
        wait_seconds(0.1);
    if (program_wait(program) != 0)
        fail_msg("%s", program_errors(program));

    char *text = text_read_file("cost.json", BUFSIZ);
    assert_non_null(text);
    const struct cost cost = {output_sum(text, "seconds"),
                              output_sum(text, "user") + output_sum(text, "system"),
                              output_sum(text, "kb") / 1024, program_output(program)};
    free(text);
    return cost;
}

struct cost meter_print(const char *label, const char *const *command)
{
    const struct cost cost = meter_run(command);
    print_message("%-52s %7.2f s %7.2f s of CPU %5.0f MB\n", label, cost.seconds, cost.cpu_seconds,
                  cost.peak_mb);
    return cost;
}

double output_sum(const char *output, const char *key)
{
    double sum = 0;
    for (struct line_reader reader = {.rest = output}; line_reader_next(&reader);) {
        json_t *object = json_loadb(reader.line, reader.length, 0, nullptr);
        sum += json_number_value(json_object_get(object, key));
        json_decref(object);
    }
    return sum;
}

int output_timing_us(const char *output, const char *stage, const char *percentile)
{
    const char *line = strstr(output, "{\"timings_us\"");
    assert_non_null(line);
    json_t *object = json_loads(line, JSON_DISABLE_EOF_CHECK, nullptr);
    int time_us = 0;
    assert_int_equal(json_unpack(object, "{s{s{si}}}", "timings_us", stage, percentile, &time_us), 0);
    json_decref(object);
    return time_us;
}
