/* The commands that need no display, on small inputs and large ones. */
#include <stdio.h>
#include <stdlib.h>

#include "meter.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/game/rules.h"
#include "mspacbot/maze/distances.h"
#include "speed.h"
#include "support/scratch.h"

#define BENCH(...) WORDS(MSPACBOT, "bench", "--json", "--seed", "500", __VA_ARGS__)
#define FFMPEG(...) WORDS("ffmpeg", "-v", "error", "-y", __VA_ARGS__)

void measure_distances(void **)
{
    struct distances *distances = memory_zeroed(1, sizeof *distances);
    for (int number = 1; number <= ARCADE_MAZES; number++) {
        struct maze maze;
        maze_init_arcade(&maze, number);
        const int64_t start_us = clock_now_us();
        distances_init(distances, &maze);
        print_message("The distance table of maze %d: %d us\n", number, (int)(clock_now_us() - start_us));
    }
    free(distances);
}

static void measure_clip(const char *seconds)
{
    print_message("A recording of %s s, every frame:\n", seconds);
    meter_print("  bench --record", BENCH("--agent", "planner", "--games", "1", "--seconds", seconds,
                                          "--record", "clip.mkv", "--force"));
    meter_print("  read", WORDS(MSPACBOT, "read", "clip.mkv"));
    meter_print("  replay --check", WORDS(MSPACBOT, "replay", "clip.mkv", "--check"));
    meter_print("  replay --agent rules --json",
                WORDS(MSPACBOT, "replay", "clip.mkv", "--agent", "rules", "--json"));
}

static void measure_picture(const char *label, const char *filter)
{
    print_message("%s:\n", label);
    meter_run(FFMPEG("-ss", "20", "-i", "clip.mkv", "-vf", filter, "-frames:v", "1", "shot.png"));
    meter_print("  read a PNG", WORDS(MSPACBOT, "read", "shot.png"));
    meter_run(FFMPEG("-ss", "20", "-t", "5", "-i", "clip.mkv", "-vf", filter, "-sn", "-r", "60", "-pix_fmt",
                     "yuv420p", "-preset", "veryfast", "video.mp4"));
    meter_print("  replay 5 s of H.264", WORDS(MSPACBOT, "replay", "video.mp4"));
    meter_print("  ffmpeg only decodes it", FFMPEG("-i", "video.mp4", "-f", "null", "-"));
}

void measure_files(void **)
{
    measure_clip("600");
    measure_clip("60");
    meter_print("  replay --export, 10 s as GIF",
                WORDS(MSPACBOT, "replay", "clip.mkv", "--from", "10", "--to", "20", "--export", "out.gif"));
    meter_print("  replay --export, 10 s as MP4",
                WORDS(MSPACBOT, "replay", "clip.mkv", "--from", "10", "--to", "20", "--export", "out.mp4"));
    measure_picture("1x", "null");
    measure_picture("3x", "scale=672:864:flags=neighbor");
    measure_picture("1080p", "scale=810:1080:flags=bilinear,pad=1920:1080:554:0");
    measure_picture("4K", "scale=1620:2160:flags=bilinear,pad=3840:2160:1110:0");
}

/* Returns how many times faster than real time it ran. */
static double print_pace(const char *label, const char *const *command)
{
    const struct cost cost = meter_print(label, command);
    const double pace = output_sum(cost.output, "frames") * FRAME_US / 1e6 / cost.seconds;
    print_message("  %.0f times real time\n", pace);
    scratch_write("games.json", cost.output);
    return pace;
}

static void measure_report(void)
{
    meter_print("  report --html of them",
                WORDS(MSPACBOT, "report", "games.json", "--html", "report.html", "--force"));
}

void measure_laboratory(void **)
{
    print_pace("bench, planner, 3 levels, one core",
               BENCH("--agent", "planner", "--games", "1", "--levels", "3", "--jobs", "1"));
    const double alone =
        print_pace("bench, rules, 10 games, one core", BENCH("--games", "10", "--jobs", "1"));
    const double paired =
        print_pace("bench, rules, 10 games, two cores", BENCH("--games", "10", "--jobs", "2"));
    print_message("  %.2f times one core\n", paired / alone);
    measure_report();
    print_pace("bench, rules, 1,000 games of 30 s, two cores",
               BENCH("--games", "1000", "--seconds", "30", "--jobs", "2"));
    measure_report();
    meter_print("tune, 48 candidates, a level each",
                WORDS(MSPACBOT, "tune", "--see", "sprites", "--levels", "1", "--games", "1", "--evaluations",
                      "48", "--check-games", "10", "--out", "tuned.ini"));
    meter_print("maze --maze random", WORDS(MSPACBOT, "maze", "--maze", "random"));
    meter_print("settings", WORDS(MSPACBOT, "settings"));
}
