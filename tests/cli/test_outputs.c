/* No command loses a file, whatever stops it. */
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/media/recording.h"
#include "mspacbot/text/text.h"
#include "support/desktop.h"
#include "support/scratch.h"

static const char OLD[] = "precious";

#define SHORT_GAME "--games 1 --seconds 1"
#define TUNING "tune --see sprites " SHORT_GAME " --evaluations 2 --check-games 2 --vary tree_depth"

/* Each writes more than 100 bytes to its file, whose name is added. */
static const struct output {
    const char *command, *file;
    bool is_recording;
} OUTPUTS[] = {
    {"report games.json --html", "out/a.html", false},
    {"replay game.mkv --to 0.1 --export", "out/a.png", false},
    {"replay game.mkv --to 0.1 --export", "out/a.gif", false},
    {"replay game.mkv --to 0.1 --export", "out/a.mp4", false},
    {"replay game.mkv --to 0.1 --record", "out/a.mkv", true},
    {"bench " SHORT_GAME " --record", "out/a.mkv", true},
};

static int record_game(void **state)
{
    if (scratch_enter(state))
        return -1;
    scratch_write("games.json", program_run(WORDS(MSPACBOT, "bench", "--games", "1", "--seconds", "7",
                                                  "--record", "game.mkv", "--json")));
    return 0;
}

static void empty_out(void)
{
    program_run(SCRIPT("rm -rf out; mkdir out"));
}

static int files_in_out(void)
{
    glob_t found;
    const int count = glob("out/*", 0, nullptr, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void assert_is_old(const char *path)
{
    assert_int_equal(scratch_size(path), strlen(OLD));
}

/* The limit stands for a full disk. Messages go through a pipe, which it does not touch. */
static const char *run_on_full_disk(const char *command, const char *file, const char *option)
{
    char *script = text_format("{ prlimit --fsize=100 \"$0\" %s %s %s 2>&1 || echo \"status $?\"; } | cat",
                               command, file, option);
    const char *said = program_run(SCRIPT(script));
    free(script);
    assert_holds(said, "File too large");
    assert_holds(said, "status 1\n");
    return said;
}

TEST(a_full_disk_leaves_the_old_file_and_no_useless_part)
{
    for (const struct output *output = OUTPUTS; output < OUTPUTS + COUNT_OF(OUTPUTS); output++) {
        empty_out();
        run_on_full_disk(output->command, output->file, "");
        assert_int_equal(files_in_out(), output->is_recording);

        scratch_write(output->file, OLD);
        assert_holds(run_on_full_disk(output->command, output->file, "--force"), "is kept as it was");
        assert_is_old(output->file);
        assert_int_equal(files_in_out(), 1 + output->is_recording);
    }
}

TEST(tuned_settings_outlast_a_full_disk)
{
    empty_out();
    program_run(SCRIPT("\"$0\" " TUNING " --out out/a.ini"));
    scratch_write("out/a.ini", OLD);
    run_on_full_disk(TUNING " --out", "out/a.ini", "--force");
    assert_is_old("out/a.ini");
}

/* With its messages in a full pipe, the search waits after its first round. */
TEST(a_file_that_appears_during_a_tuning_is_not_overwritten)
{
    empty_out();
    assert_int_equal(mkfifo("messages", 0600), 0);
    const int messages = open("messages", O_RDWR | O_NONBLOCK | O_CLOEXEC);
    char filler[4096] = {0};
    while (write(messages, filler, sizeof filler) > 0)
        continue;
    struct program *tune = program_start(SCRIPT("\"$0\" " TUNING " --out out/a.ini 2> messages"));
    AWAIT(scratch_size("out/a.ini.progress") > 0);
    scratch_write("out/a.ini", OLD);
    while (read(messages, filler, sizeof filler) > 0)
        continue;
    assert_int_equal(program_wait(tune), EXIT_FAILURE);
    close(messages);
    assert_is_old("out/a.ini");
}

TEST(results_beyond_the_file_size_limit_are_an_error)
{
    const char *said = program_run(SCRIPT("prlimit --fsize=100 \"$0\" settings 2>&1 > all.ini | cat"));
    assert_holds(said, "limit on file size");
}

TEST(a_replaced_file_keeps_its_link_and_its_permissions)
{
    for (const struct output *output = OUTPUTS; output < OUTPUTS + COUNT_OF(OUTPUTS); output++) {
        empty_out();
        scratch_write("out/target", OLD);
        assert_true(chmod("out/target", 0660) == 0 && symlink("target", output->file) == 0);
        char *script = text_format("\"$0\" %s %s --force", output->command, output->file);
        program_run(SCRIPT(script));
        free(script);
        struct stat target;
        assert_int_equal(lstat("out/target", &target), 0);
        assert_int_equal(target.st_mode, S_IFREG | 0660);
        assert_true(target.st_size > 100);
        assert_int_equal(files_in_out(), 2);
    }
}

/* Standard output is a pipe whose reader has gone, as after `| head -1`. */
static const char *run_unread(const char *command)
{
    char *script = text_format("rm -f pipe; mkfifo pipe; exec 3<>pipe 4>pipe 3<&-\n"
                               "\"$0\" %s --force 2>&1 >&4 || true",
                               command);
    const char *said = program_run(SCRIPT(script));
    free(script);
    return said;
}

TEST(files_are_finished_when_nobody_reads_the_results)
{
    empty_out();
    scratch_write("out/a.mkv", OLD);
    assert_holds(run_unread("replay game.mkv --json --record out/a.mkv"), "was closed");
    assert_int_equal(video_count_frames("out/a.mkv"), video_count_frames("game.mkv"));
    run_unread("replay game.mkv --json --to 0.3 --export out/a.mp4");
    assert_in_range(video_count_frames("out/a.mp4"), 4, 6);
    run_unread("report games.json --json --html out/a.html");
    assert_true(scratch_size("out/a.html") > 100);
    assert_holds(run_unread("bench --games 3 --jobs 1 --seconds 1 --record out/b.mkv"), "was closed");
    assert_int_equal(files_in_out(), 4);
}

TEST(a_replay_that_fails_half_way_replaces_nothing)
{
    empty_out();
    scratch_write("out/a.mkv", OLD);
    scratch_write("out/a.gif", OLD);
    struct program *replay = program_start(SCRIPT("\"$0\" replay game.mkv --agent astar --check "
                                                  "--record out/a.mkv --export out/a.gif --force"));
    assert_int_equal(program_wait(replay), EXIT_FAILURE);
    assert_holds(program_errors(replay), "differs");
    assert_is_old("out/a.mkv");
    assert_is_old("out/a.gif");
    assert_int_equal(files_in_out(), 2);
}

/* Until either file shows that the new recording has this size. */
static void await_recording(int64_t size)
{
    AWAIT(scratch_size("out/a-draft1.mkv") > size || scratch_size("out/a.mkv") > size);
}

TEST(an_interrupted_benchmark_replaces_nothing)
{
    empty_out();
    scratch_write("out/a.mkv", OLD);
    struct program *bench = program_start(
        WORDS(MSPACBOT, "bench", "--games=1", "--ghosts=none", "--record=out/a.mkv", "--force"));
    await_recording(100);
    kill(bench->child.pid, SIGINT);
    assert_int_equal(program_wait(bench), EXIT_FAILURE);
    assert_is_old("out/a.mkv");
    assert_int_equal(files_in_out(), 1);
}

static void end_live_recording(int signal)
{
    struct program *demo = program_start(WORDS(MSPACBOT, "demo", "--no-overlay", "--size=224x288",
                                               "--differences=no-ready", "--record=out/a.mkv", "--force"));
    await_recording(5000);
    kill(demo->child.pid, signal);
    program_wait(demo);
}

TEST(a_killed_live_recording_opens_beside_the_old_one)
{
    desktop_start((struct desktop_options){0});
    empty_out();
    scratch_write("out/a.mkv", OLD);
    end_live_recording(SIGKILL);
    assert_is_old("out/a.mkv");
    assert_holds(program_run(WORDS(MSPACBOT, "replay", "--check", "out/a-draft1.mkv")), "agree");

    assert_int_equal(rename("out/a-draft1.mkv", "killed.mkv"), 0);
    end_live_recording(SIGINT);
    assert_true(is_recording("out/a.mkv"));
    assert_int_equal(files_in_out(), 1);
}

TEST(the_draft_of_a_killed_run_is_left_alone)
{
    empty_out();
    scratch_write("out/a.mkv", OLD);
    scratch_write("out/a-draft1.mkv", OLD);
    program_run(SCRIPT("\"$0\" bench " SHORT_GAME " --record out/a.mkv --force"));
    assert_true(is_recording("out/a.mkv"));
    assert_is_old("out/a-draft1.mkv");
}

TEST(a_pipe_that_fails_replaces_nothing)
{
    empty_out();
    scratch_write("out/a.mkv", OLD);
    assert_holds(
        program_run(SCRIPT("head -c 600000 /dev/zero | \"$0\" pipe --size 224x288 --record out/a.mkv "
                           "--force 2>&1 || echo \"status $?\"")),
        "status 1");
    assert_is_old("out/a.mkv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(a_full_disk_leaves_the_old_file_and_no_useless_part),
        desktop_test(tuned_settings_outlast_a_full_disk),
        desktop_test(a_file_that_appears_during_a_tuning_is_not_overwritten),
        desktop_test(results_beyond_the_file_size_limit_are_an_error),
        desktop_test(a_replaced_file_keeps_its_link_and_its_permissions),
        desktop_test(files_are_finished_when_nobody_reads_the_results),
        desktop_test(a_replay_that_fails_half_way_replaces_nothing),
        desktop_test(a_pipe_that_fails_replaces_nothing),
        desktop_test(an_interrupted_benchmark_replaces_nothing),
        desktop_test(a_killed_live_recording_opens_beside_the_old_one),
        desktop_test(the_draft_of_a_killed_run_is_left_alone),
    };
    return cmocka_run_group_tests(tests, record_game, scratch_leave);
}
