/* `mspacbot replay`, as a user runs it. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/media/image.h"
#include "mspacbot/media/recorder.h"
#include "mspacbot/options/options.h"
#include "mspacbot/overlay/view.h"
#include "support/desktop.h"
#include "support/scratch.h"

#define REPLAY(...) WORDS(MSPACBOT, "replay", __VA_ARGS__)

static void assert_fails(const char *const *command, int status, const char *cause)
{
    struct program *program = program_start(command);
    assert_int_equal(program_wait(program), status);
    const char *errors = program_errors(program), *end = strchr(errors, '\n');
    if (!end || end[1] || !strstr(errors, cause))
        fail_msg("expected one line with '%s', but got: %s", cause, errors);
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

/* The game starts to move after 4.3 s. */
static int record_game(void **state)
{
    if (scratch_enter(state))
        return -1;
    program_run(WORDS(MSPACBOT, "bench", "--games", "1", "--seconds", "7", "--record", "game.mkv"));
    return 0;
}

static void copy_with_wrong_key(const char *path, int64_t wrong_step)
{
    struct recording *recording = recording_open("game.mkv");
    struct recorder *recorder = recorder_create(
        &(struct recorder_options){.file = path, .may_wait = true, .setup = *recording_setup(recording)});
    static struct board board;
    struct moment moment = {.board = &board};
    for (struct recorded_step step; recording_read(recording, &step, &moment.screen) == READ_FRAME;) {
        board.time_us = step.time_us;
        board.key_down = step.key_down;
        board.work_percent = step.work_percent;
        moment.key = step.number < wrong_step ? step.key : step.key == DIR_UP ? DIR_DOWN : DIR_UP;
        recorder_watch(recorder, &moment);
    }
    assert_true(recorder_finish(recorder));
    recording_close(recording);
}

TEST(a_check_passes_or_names_the_first_difference)
{
    assert_non_null(strstr(program_run(REPLAY("game.mkv", "--check")), "decisions agree"));
    copy_with_wrong_key("wrong.mkv", 80);
    assert_fails(REPLAY("wrong.mkv", "--check"), EXIT_FAILURE, "differs at frame 80 ");
}

TEST(a_clip_keeps_its_agent_and_is_checked_only_from_the_start)
{
    program_run(REPLAY("game.mkv", "--to", "5.5", "--agent", "astar", "--record", "start.mkv"));
    program_run(REPLAY("start.mkv", "--check"));
    struct recording *recording = recording_open("start.mkv");
    assert_string_equal(recording_setup(recording)->agent, "astar");
    recording_close(recording);

    program_run(REPLAY("game.mkv", "--from", "1", "--to", "2", "--record", "middle.mkv"));
    assert_in_range(video_count_frames("middle.mkv"), 14, 16);
    assert_fails(REPLAY("middle.mkv", "--check"), EXIT_FAILURE, "clip from mid-game");
}

TEST(json_has_the_sighting_and_the_decision_of_each_frame)
{
    const char *lines = program_run(REPLAY("game.mkv", "--json", "--from", "5", "--to", "6"));
    assert_in_range(count_lines(lines), 14, 16);
    json_t *first = json_loads(lines, JSON_DISABLE_EOF_CHECK, nullptr);
    const char *screen, *decision, *recorded;
    int maze, time_ms;
    assert_int_equal(json_unpack(first, "{ss si si ss ss}", "screen", &screen, "maze", &maze, "time_ms",
                                 &time_ms, "decision", &decision, "recorded_decision", &recorded),
                     0);
    assert_string_equal(screen, "play");
    assert_int_equal(maze, 1);
    assert_in_range(time_ms, 5000, 5100);
    assert_string_equal(decision, recorded);
    json_decref(first);
}

TEST(the_fidelity_report_takes_the_place_of_the_decisions)
{
    struct program *program = program_start(REPLAY("game.mkv", "--fidelity"));
    assert_int_equal(program_wait(program), EXIT_SUCCESS);
    assert_true(program_said(program, "Blinky"));
    assert_false(program_said(program, "rule 5"));
}

TEST(the_overlay_is_exported_with_no_display)
{
    unsetenv("DISPLAY");
    program_run(REPLAY("game.mkv", "--to", "0.2", "--export", "a.GIF"));
    program_run(REPLAY("game.mkv", "--to", "0.2", "--export", "a.mp4"));
    assert_in_range(video_count_frames("a.GIF"), 3, 4);
    assert_int_equal(video_count_frames("a.mp4"), video_count_frames("a.GIF"));
    program_run(REPLAY("game.mkv", "--to", "0.2", "--export", "a.png"));
    struct picture picture;
    assert_true(image_read("a.png", &picture));
    assert_int_equal(picture.width, OVERLAY_WIDTH);
    picture_destroy(&picture);
    assert_fails(REPLAY("game.mkv", "--export", "a.png"), EXIT_FAILURE, "--force");
    assert_fails(REPLAY("a.GIF", "--check"), EXIT_FAILURE, "holds no decisions");
}

TEST(mistakes_are_named_and_leave_no_file)
{
    assert_fails(REPLAY("game.mkv", "--export", "b.avi"), EXIT_USAGE, ".png, .gif or .mp4");
    assert_fails(REPLAY("game.mkv", "--from", "2", "--to", "1"), EXIT_USAGE, "later than --from");
    assert_fails(REPLAY("game.mkv", "--record", "./game.mkv", "--force"), EXIT_USAGE,
                 "cannot also be written");
    assert_fails(REPLAY("game.mkv", "--from", "99", "--export", "b.gif"), EXIT_FAILURE, "earlier --from");
    assert_int_equal(scratch_size("b.gif"), -1);
    assert_fails(REPLAY("missing.mkv"), EXIT_FAILURE, "missing.mkv: No such file");
}

/* A dropped setting is passed over, and a file never chooses code to load. */
TEST(what_a_recording_asks_for_is_not_taken_on_trust)
{
    struct recorder *recorder = recorder_create(&(struct recorder_options){
        .file = "other.mkv", .setup = {"./mine.so", "[gone]\nsetting = 1\n", false}});
    static const struct screen BLACK;
    static const struct board BOARD = {.key_down = DIR_NONE, .work_percent = 100};
    recorder_watch(recorder, &(struct moment){.screen = &BLACK, .board = &BOARD, .key = DIR_NONE});
    assert_true(recorder_finish(recorder));
    assert_fails(REPLAY("other.mkv"), EXIT_USAGE, "--agent");
    program_run(REPLAY("other.mkv", "--agent", "rules", "--check"));
}

TEST(a_real_clip_replays_to_its_end)
{
    skip_without_real_pictures();
    const char *clip = REAL_FOLDER "/clips/maze1_attract_demo_5fps.gif";
    assert_int_equal(count_lines(program_run(REPLAY(clip, "--json"))), 240);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(a_check_passes_or_names_the_first_difference),
        desktop_test(a_clip_keeps_its_agent_and_is_checked_only_from_the_start),
        desktop_test(json_has_the_sighting_and_the_decision_of_each_frame),
        desktop_test(the_fidelity_report_takes_the_place_of_the_decisions),
        desktop_test(the_overlay_is_exported_with_no_display),
        desktop_test(mistakes_are_named_and_leave_no_file),
        desktop_test(what_a_recording_asks_for_is_not_taken_on_trust),
        desktop_test(a_real_clip_replays_to_its_end),
    };
    return cmocka_run_group_tests(tests, record_game, scratch_leave);
}
