#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "media/recording/format.h"
#include "mspacbot/base/rng.h"
#include "mspacbot/media/recorder.h"
#include "support/scratch.h"

enum { STEP_US = 100007, FIRST_US = 77000000, DEATH_STEP = 125, STEPS_A_SECOND = 10 };

static const struct recording_setup SETUP = {"astar", "[rules]\nflee = 4\n", true};

/* A patch of any colours, which moves with each step. */
static const struct screen *screen_at(int64_t number)
{
    static struct screen screen;
    memset(&screen, 0, sizeof(screen));
    struct rng rng = {(uint64_t)number};
    for (int i = 0; i < 24 * 24; i++)
        screen.pixels[number % 250 + i / 24][i % 24] = (uint32_t)rng_next(&rng);
    return &screen;
}

static struct recorded_step step_at(int64_t number)
{
    return (struct recorded_step){
        .number = number,
        .time_us = FIRST_US + number * STEP_US,
        .key_down = (enum direction)(number % 5),
        .work_percent = 100 - (int)(number % 7) * 10,
        .key = (enum direction)((number + 1) % 5),
        .button = (enum button)(number % 3),
        .died = number == DEATH_STEP,
    };
}

static void play(struct recorder *recorder, int steps)
{
    static struct board board;
    for (int i = 0; i < steps; i++) {
        struct recorded_step step = step_at(i);
        board.time_us = step.time_us;
        board.key_down = step.key_down;
        board.work_percent = step.work_percent;
        recorder_watch(recorder, &(struct moment){.screen = screen_at(i),
                                                  .board = &board,
                                                  .key = step.key,
                                                  .button = step.button,
                                                  .died = step.died});
    }
}

static bool record(struct recorder_options options, int steps)
{
    options.setup = SETUP;
    options.may_wait = true;
    struct recorder *recorder = recorder_create(&options);
    if (recorder)
        play(recorder, steps);
    return recorder && recorder_finish(recorder);
}

static void assert_as_played(const struct recorded_step *step, const struct screen *screen)
{
    struct recorded_step played = step_at(step->number);
    assert_int_equal(step->time_us, played.time_us);
    assert_int_equal(step->key_down, played.key_down);
    assert_int_equal(step->work_percent, played.work_percent);
    assert_int_equal(step->key, played.key);
    assert_int_equal(step->button, played.button);
    assert_int_equal(step->died, played.died);
    const struct screen *shown = screen_at(step->number);
    uint32_t differences = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            differences |= screen->pixels[y][x] ^ shown->pixels[y][x];
    assert_int_equal(differences & 0xffffff, 0);
}

struct span {
    int64_t first, last, count;
};

/* Asserts that all that can be read is exactly what was played. */
static struct span read_back(const char *path)
{
    struct recording *recording = recording_open(path);
    assert_non_null(recording);
    assert_string_equal(recording_setup(recording)->agent, SETUP.agent);
    assert_string_equal(recording_setup(recording)->settings, SETUP.settings);
    assert_true(recording_setup(recording)->starts_games);
    struct span span = {0};
    struct recorded_step step;
    for (const struct screen *screen; recording_read(recording, &step, &screen) == READ_FRAME;) {
        assert_as_played(&step, screen);
        span = (struct span){span.count ? span.first : step.number, step.number, span.count + 1};
    }
    recording_close(recording);
    return span;
}

TEST(every_pixel_and_step_comes_back)
{
    assert_true(record((struct recorder_options){.file = "a:b%d.mkv"}, 35));
    assert_true(is_recording("a:b%d.mkv"));
    assert_int_equal(read_back("a:b%d.mkv").count, 35);
    assert_int_equal(video_count_frames("a:b%d.mkv"), 35);
}

/* Users keep recordings, so this file is never made anew. */
TEST(a_recording_of_format_1_opens)
{
    assert_int_equal(read_back(SOURCE_FOLDER "/tests/media/format-1.mkv").count, 4);
}

TEST(a_later_format_asks_for_a_later_program)
{
    assert_true(record((struct recorder_options){.file = "a.mkv"}, 1));
    char start[1024];
    int file = open("a.mkv", O_RDWR);
    assert_int_equal(read(file, start, sizeof(start)), sizeof(start));
    const char *tag = memmem(start, sizeof(start), "MSPACBOT_FORMAT", strlen("MSPACBOT_FORMAT"));
    assert_non_null(tag);
    assert_int_equal(pwrite(file, "2", 1, strchr(tag, '1') - start), 1);
    close(file);
    scratch_catch_errors();
    assert_null(recording_open("a.mkv"));
    assert_one_error_line("format 2", "newer mspacbot");
}

TEST(a_file_is_overwritten_only_when_asked_and_with_something)
{
    scratch_write("old.mkv", "precious");
    scratch_catch_errors();
    assert_false(record((struct recorder_options){.file = "old.mkv"}, 3));
    assert_one_error_line("old.mkv", "--force");
    assert_true(record((struct recorder_options){.file = "old.mkv", .overwrites = true}, 0));
    assert_int_equal(scratch_size("old.mkv"), strlen("precious"));
    assert_true(record((struct recorder_options){.file = "old.mkv", .overwrites = true}, 9));
    assert_true(record((struct recorder_options){.file = "old.mkv", .overwrites = true}, 2));
    assert_int_equal(read_back("old.mkv").count, 2);

    assert_true(record((struct recorder_options){.file = "unused.mkv"}, 0));
    assert_int_equal(scratch_size("unused.mkv"), -1);
}

TEST(a_label_goes_before_the_ending)
{
    assert_true(record((struct recorder_options){.file = "a.mkv", .label = "seed7"}, 1));
    assert_true(record((struct recorder_options){.file = "./b", .label = "seed7"}, 1));
    assert_true(is_recording("a-seed7.mkv"));
    assert_true(is_recording("b-seed7"));
}

TEST(a_death_saves_the_ten_seconds_before_it_under_a_free_name)
{
    assert_true(record((struct recorder_options){.deaths_folder = "new/deaths"}, 0));
    scratch_write("new/deaths/death-001.mkv", "precious");
    assert_true(record((struct recorder_options){.deaths_folder = "new/deaths", .overwrites = true}, 130));
    assert_int_equal(scratch_size("new/deaths/death-001.mkv"), strlen("precious"));
    struct span span = read_back("new/deaths/death-002.mkv");
    assert_int_equal(span.last, DEATH_STEP);
    assert_int_equal(span.count, span.last - span.first + 1);
    assert_in_range(span.last - span.first, 10 * STEPS_A_SECOND, 11 * STEPS_A_SECOND);
    assert_int_equal(scratch_size("new/deaths/death-003.mkv"), -1);
}

/* The recorder may be up to 60 frames behind when it is killed. */
TEST(a_killed_program_leaves_its_recording)
{
    pid_t child = fork();
    if (child == 0) {
        play(recorder_create(&(struct recorder_options){.file = "a.mkv", .may_wait = true, .setup = SETUP}),
             90);
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, nullptr, 0), child);
    assert_in_range(read_back("a.mkv").count, 90 - 60 - STEPS_A_SECOND / 2, 90);
}

TEST(a_full_disk_ends_only_the_recording)
{
    assert_true(record((struct recorder_options){.file = "whole.mkv"}, 60));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)scratch_size("whole.mkv") / 2, usual.rlim_max});
    scratch_catch_errors();
    bool written = record((struct recorder_options){.file = "half.mkv"}, 60);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    assert_one_error_line("the rest of half.mkv", "too large");
    assert_in_range(read_back("half.mkv").count, 25, 31);
}

/* The file is sparse, and takes no room. A search of all of it would take hours. */
TEST(a_vast_tail_of_zeroes_is_not_searched)
{
    assert_true(record((struct recorder_options){.file = "a.mkv"}, 30));
    assert_int_equal(truncate("a.mkv", scratch_size("a.mkv") / 2), 0);
    assert_int_equal(truncate("a.mkv", INT64_C(1) << 39), 0);
    assert_in_range(video_count_frames("a.mkv"), 10, 20);
}

static void *copy_pipe(void *pipe)
{
    FILE *copy = fopen("copy.mkv", "wb");
    for (int byte; copy && (byte = getc(pipe)) != EOF;)
        putc(byte, copy);
    if (copy)
        fclose(copy);
    return nullptr;
}

/* A pipe that nobody reads stands for the disk. */
TEST(a_stalled_disk_costs_frames_and_never_blocks_play)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    const int descriptor = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(descriptor >= 0);
    FILE *pipe = fdopen(descriptor, "rb");
    assert_non_null(pipe);
    struct recorder *recorder =
        recorder_create(&(struct recorder_options){.file = "pipe", .overwrites = true, .setup = SETUP});
    play(recorder, DEATH_STEP);

    fcntl(fileno(pipe), F_SETFL, 0);
    pthread_t copier;
    pthread_create(&copier, nullptr, copy_pipe, pipe);
    scratch_catch_errors();
    assert_true(recorder_finish(recorder));
    assert_one_error_line("could not keep up", "frames");
    pthread_join(copier, nullptr);
    fclose(pipe);
    assert_in_range(read_back("copy.mkv").count, 60, DEATH_STEP - 1);
}

static bool parses(const char *text)
{
    struct recorded_step step;
    return step_from_text(text, strlen(text), &step);
}

TEST(a_step_may_have_new_names_but_no_bad_values)
{
    assert_true(parses("{\"step\":0,\"us\":5,\"down\":\"up\",\"key\":\"none\",\"later\":[1]}"));
    assert_false(parses("{\"step\":-1,\"us\":5,\"down\":\"up\",\"key\":\"up\"}"));
    assert_false(parses("{\"step\":0,\"us\":9223372036854775807,\"down\":\"up\",\"key\":\"up\"}"));
    assert_false(parses("{\"step\":0,\"us\":5,\"down\":\"north\",\"key\":\"up\"}"));
    assert_false(parses("{\"step\":0,\"us\":5,\"down\":\"up\",\"key\":\"up\",\"work\":4294967297}"));
    assert_false(parses("{\"step\":0,\"us\":5,\"down\":\"up\",\"key\":\"up\",\"button\":\"fire\"}"));
    assert_false(parses("{\"step\":0,\"us\":5}"));
    assert_false(parses(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_pixel_and_step_comes_back),
        cmocka_unit_test(a_recording_of_format_1_opens),
        scratch_test(a_later_format_asks_for_a_later_program),
        scratch_test(a_file_is_overwritten_only_when_asked_and_with_something),
        scratch_test(a_label_goes_before_the_ending),
        scratch_test(a_death_saves_the_ten_seconds_before_it_under_a_free_name),
        scratch_test(a_killed_program_leaves_its_recording),
        scratch_test(a_full_disk_ends_only_the_recording),
        scratch_test(a_vast_tail_of_zeroes_is_not_searched),
        scratch_test(a_stalled_disk_costs_frames_and_never_blocks_play),
        cmocka_unit_test(a_step_may_have_new_names_but_no_bad_values),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
