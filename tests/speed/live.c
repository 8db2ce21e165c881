/* Live play, under Xvfb. The game is started apart, so that its cost is not taken for the bot's. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "meter.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/numbers.h"
#include "speed.h"
#include "support/desktop.h"

#define PLAY(agent, ...)                                                                                     \
    WORDS(MSPACBOT, "play", "--agent", agent, "--json", "--timings", "--seconds", __VA_ARGS__)

struct size {
    int width, height;
};

static const struct size THREE_TIMES = {672, 864};

static void start_cabinet(struct size window)
{
    char size[32];
    snprintf(size, sizeof size, "%dx%d", window.width, window.height);
    const bool is_large = window.width > THREE_TIMES.width;
    desktop_start((struct desktop_options){.width = is_large ? window.width : 1920,
                                           .height = is_large ? window.height : 1080});
    program_start(WORDS(CABINET, "--seed", "500", "--size", size));
    desktop_await_window("cabinet");
}

static double looks_a_second(const char *output)
{
    return output_sum(output, "looks") / output_sum(output, "seconds");
}

void measure_stages(void **)
{
    const struct size windows[] = {THREE_TIMES, {224, 288}, {1920, 1080}, {3840, 2160}};
    const char *const stages[] = {"grab", "resample", "classify", "track", "decide", "press"};
    print_message("The planner for 30 s. Medians in microseconds; vision is resample to track.\n"
                  "window        grab resample classify    track   decide    press   vision  /grab  /at 3x"
                  "  99%% to key  looks/s   MB\n");
    double at_three_times_us = 0;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        start_cabinet(windows[i]);
        const struct cost cost = meter_run(PLAY("planner", "30"));
        const double vision_us = output_timing_us(cost.output, "resample_to_track", "p50");
        at_three_times_us = i == 0 ? vision_us : at_three_times_us;
        print_message("%4dx%-4d", windows[i].width, windows[i].height);
        for (int stage = 0; stage < COUNT_OF(stages); stage++)
            print_message(" %8d", output_timing_us(cost.output, stages[stage], "p50"));
        print_message(" %8.0f %6.2f %7.2f %11d %8.1f %4.0f\n", vision_us,
                      vision_us / output_timing_us(cost.output, "grab", "p50"), vision_us / at_three_times_us,
                      output_timing_us(cost.output, "picture_to_key", "p99"), looks_a_second(cost.output),
                      cost.peak_mb);
        desktop_stop(nullptr);
    }
    start_cabinet(THREE_TIMES);
    meter_print("doctor", WORDS(MSPACBOT, "doctor"));
}

static void print_delay(const char *label, struct cost cost)
{
    print_message("%-22s picture to key: median %5d us, 99%% %5d us; %4.1f looks/s, %4.1f%% of a core, "
                  "%3.0f MB, score %.0f\n",
                  label, output_timing_us(cost.output, "picture_to_key", "p50"),
                  output_timing_us(cost.output, "picture_to_key", "p99"), looks_a_second(cost.output),
                  100 * cost.cpu_seconds / cost.seconds, cost.peak_mb, output_sum(cost.output, "score"));
}

/* The rules think least, and looking at every frame takes the timer's wait out: so nothing hides a delay. */
void measure_watchers(void **)
{
    for (int round = 0; round < 2; round++) {
        start_cabinet(THREE_TIMES);
        print_delay("alone", meter_run(PLAY("rules", "30", "--period", "0")));
        desktop_stop(nullptr);
        start_cabinet(THREE_TIMES);
        print_delay("overlay and recording", meter_run(PLAY("rules", "30", "--period", "0", "--overlay",
                                                            "--record", "game.mkv", "--force")));
        desktop_stop(nullptr);
    }
}

void measure_under_load(void **)
{
    start_cabinet(THREE_TIMES);
    for (long core = sysconf(_SC_NPROCESSORS_ONLN); core > 0; core--)
        program_start(WORDS(MSPACBOT, "bench", "--games", "100000"));
    print_delay("every core loaded", meter_run(PLAY("planner", "60")));
}

static double cpu_seconds_of(pid_t pid)
{
    clockid_t clock;
    struct timespec used;
    assert_int_equal(clock_getcpuclockid(pid, &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

static void compare_with_mame(const char *agent, const char *video)
{
    desktop_start((struct desktop_options){.window_manager = true});
    program_start(WORDS(CABINET, "--mame", "--seed", "500", "-window", "-nomaximize", "-resolution",
                        "672x864", "-nounevenstretch", "-nofilter", "-video", video));
    const char *window = desktop_await_window("MAME");
    const pid_t mame = (pid_t)strtol(program_run(WORDS("xdotool", "getwindowpid", window)), nullptr, 10);
    wait_seconds(3);
    const double before = cpu_seconds_of(mame);
    const struct cost bot = meter_run(PLAY(agent, "30"));
    const double mame_seconds = cpu_seconds_of(mame) - before;
    print_message("%-8s %4.1f%% of a core; MAME with -video %-6s %4.1f%%; ratio %.2f; 99%% to key %d us\n",
                  agent, 100 * bot.cpu_seconds / bot.seconds, video, 100 * mame_seconds / bot.seconds,
                  bot.cpu_seconds / mame_seconds, output_timing_us(bot.output, "picture_to_key", "p99"));
    desktop_stop(nullptr);
}

void measure_beside_mame(void **)
{
    const char *const videos[] = {"opengl", "soft"};
    for (int i = 0; i < COUNT_OF(videos); i++) {
        compare_with_mame("planner", videos[i]);
        compare_with_mame("rules", videos[i]);
    }
}
