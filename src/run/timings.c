#include "mspacbot/run/timings.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/result/result.h"

/* Buckets are 1% wide, and reach from a microsecond to over a minute. */
enum { BUCKETS_PER_E = 100, BUCKETS = 18 * BUCKETS_PER_E };
enum { ROW_VISION = STAGES, ROW_DELAY, ROWS };

static const char *const ROW_NAMES[ROWS] = {
    [STAGE_GRAB] = "grab",
    [STAGE_RESAMPLE] = "resample",
    [STAGE_CLASSIFY] = "classify",
    [STAGE_TRACK] = "track",
    [STAGE_DECIDE] = "decide",
    [STAGE_PRESS] = "press",
    [ROW_VISION] = "resample_to_track",
    [ROW_DELAY] = "picture_to_key",
};

struct histogram {
    int64_t counts[BUCKETS];
    int64_t total, longest_us;
};

struct timings {
    struct histogram rows[ROWS];
    int64_t start_us;
    clock_t start_cpu;
};

struct timings *timings_create(void)
{
    struct timings *timings = memory_zeroed(1, sizeof *timings);
    timings->start_us = clock_now_us();
    timings->start_cpu = clock();
    return timings;
}

void timings_destroy(struct timings *timings)
{
    free(timings);
}

static void count(struct histogram *histogram, int64_t time_us)
{
    histogram->counts[min_int((int)lround(log1p((double)time_us) * BUCKETS_PER_E), BUCKETS - 1)]++;
    histogram->total++;
    if (time_us > histogram->longest_us)
        histogram->longest_us = time_us;
}

void timings_add(struct timings *timings, const struct moment *moment, int64_t delay_us)
{
    const int *stage_us = moment->stage_us;
    for (int stage = 0; stage < STAGES; stage++)
        count(&timings->rows[stage], stage_us[stage]);
    count(&timings->rows[ROW_VISION],
          stage_us[STAGE_RESAMPLE] + stage_us[STAGE_CLASSIFY] + stage_us[STAGE_TRACK]);
    if (delay_us >= 0)
        count(&timings->rows[ROW_DELAY], delay_us);
}

static int64_t percentile_us(const struct histogram *histogram, int percent)
{
    int bucket = 0;
    for (int64_t below = histogram->counts[0]; below * 100 < histogram->total * percent;)
        below += histogram->counts[++bucket];
    return llround(fmin(expm1((double)bucket / BUCKETS_PER_E), (double)histogram->longest_us));
}

void timings_print(const struct timings *timings, bool as_json)
{
    const double seconds = (double)(clock_now_us() - timings->start_us) / 1e6;
    const double cpu_seconds = (double)(clock() - timings->start_cpu) / CLOCKS_PER_SEC;
    const int64_t looks = timings->rows[STAGE_GRAB].total;
    json_t *rows = json_object();
    if (!as_json)
        log_info("%-18s %8s %8s %8s %8s", "microseconds", "median", "90%", "99%", "longest");
    for (int i = 0; i < ROWS; i++) {
        const struct histogram *row = &timings->rows[i];
        if (row->longest_us == 0)
            continue;
        const json_int_t median = percentile_us(row, 50), most = percentile_us(row, 90),
                         nearly_all = percentile_us(row, 99), longest = row->longest_us;
        json_object_set_new(
            rows, ROW_NAMES[i],
            json_pack("{sIsIsIsI}", "p50", median, "p90", most, "p99", nearly_all, "max", longest));
        if (!as_json)
            log_info("%-18s %8lld %8lld %8lld %8lld", ROW_NAMES[i], median, most, nearly_all, longest);
    }
    if (as_json) {
        json_print_line(json_pack("{sosIsfsf}", "timings_us", rows, "looks", (json_int_t)looks, "seconds",
                                  seconds, "cpu_seconds", cpu_seconds));
        return;
    }
    log_info("%lld looks in %.1f s, with %.2f s of CPU (%.1f%% of one core)", (long long)looks, seconds,
             cpu_seconds, 100 * cpu_seconds / seconds);
    json_decref(rows);
}
