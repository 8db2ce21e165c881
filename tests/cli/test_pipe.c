#include <stdio.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"
#include "support/player.h"
#include "support/scratch.h"

#define LOCKSTEP(...) WORDS((PROGRAM_FOLDER "/lockstep"), MSPACBOT, "pipe", __VA_ARGS__)

enum { FRAMES = 420 }; /* READY!, then three seconds of play */

/* The start of a game in which nobody steers, as game.rgb24 and game.bgra. */
static void write_frames(void)
{
    struct art *art = art_create(nullptr);
    struct painter *painter = painter_create(art);
    struct cabinet *cabinet = cabinet_create(&(struct cabinet_options){.level = 1, .lives = 3, .art = art});
    cabinet_start_game(cabinet);
    FILE *rgb = fopen("game.rgb24", "w"), *bgra = fopen("game.bgra", "w");
    for (int frame = 0; frame < FRAMES; frame++) {
        cabinet_step(cabinet, (struct cabinet_inputs){.stick = DIR_NONE});
        const struct screen *screen = painter_paint(painter, cabinet_video(cabinet));
        for (int y = 0; y < SCREEN_HEIGHT; y++) {
            uint8_t rgb_row[SCREEN_WIDTH][3], bgra_row[SCREEN_WIDTH][4];
            for (int x = 0; x < SCREEN_WIDTH; x++) {
                rgb_row[x][0] = bgra_row[x][2] = (uint8_t)pixel_red(screen->pixels[y][x]);
                rgb_row[x][1] = bgra_row[x][1] = (uint8_t)pixel_green(screen->pixels[y][x]);
                rgb_row[x][2] = bgra_row[x][0] = (uint8_t)pixel_blue(screen->pixels[y][x]);
                bgra_row[x][3] = UINT8_MAX;
            }
            fwrite(rgb_row, sizeof rgb_row, 1, rgb);
            fwrite(bgra_row, sizeof bgra_row, 1, bgra);
        }
    }
    assert_int_equal(fclose(rgb) | fclose(bgra), 0);
    cabinet_destroy(cabinet);
    painter_destroy(painter);
    art_destroy(art);
}

static int enter_with_frames(void **state)
{
    const int status = scratch_enter(state);
    write_frames();
    return status;
}

static const char *line_after(const char *lines, int count)
{
    for (; count > 0; count--) {
        assert_non_null(strchr(lines, '\n'));
        lines = strchr(lines, '\n') + 1;
    }
    return lines;
}

TEST(in_lockstep_it_starts_a_game_and_plays_it_to_the_true_result)
{
    const char *bot = program_run(LOCKSTEP("--size=224x288", "--format=bgra", "--deaths=clips"));
    const char *truth = line_after(bot, 1);
    assert_string_equal(json_line_text(bot, "end"), "gameover");
    assert_int_equal(json_line_number(bot, "deaths"), 1);
    assert_int_equal(json_line_number(bot, "score"), json_line_number(truth, "score"));
    assert_true(json_line_number(truth, "score") > 500); /* with no keys she gets about 100 */
    assert_true(scratch_size("clips/death-001.mkv") > 0);
}

TEST(every_frame_has_one_answer_and_the_reports_come_last)
{
    const char *output =
        program_run(SCRIPT("\"$0\" pipe --size 224x288 --agent planner --fidelity < game.rgb24"));
    for (int frame = 0; frame < FRAMES; frame++, output = line_after(output, 1))
        assert_int_equal(json_line_number(output, "frame"), frame);
    assert_ptr_equal(strstr(output, "{\"agent\":\"planner\""), output);
    assert_string_equal(json_line_text(output, "end"), "interrupted");
    assert_ptr_equal(strstr(output, "{\"fidelity\":"), line_after(output, 1));
    assert_string_equal(line_after(output, 2), "");
}

TEST(both_formats_give_the_same_pictures_and_keys)
{
    const char *output =
        program_run(SCRIPT("for format in rgb24 bgra; do\n"
                           "  \"$0\" pipe --size 224x288 --format $format --record $format.mkv "
                           "< game.$format > $format.txt && \"$0\" replay --json $format.mkv | cut -d, -f2- "
                           ">> $format.txt || exit\n"
                           "done; cmp rgb24.txt bgra.txt && cat rgb24.txt"));
    assert_holds(output, "{\"frame\":400,\"key\":\"");
    assert_holds(output, "\"kind\":\"red\"");
}

TEST(time_is_the_count_of_frames_and_a_recording_replays_the_same)
{
    const char *steps = program_run(
        SCRIPT("\"$0\" pipe --size 224x288 --fps 50 --period 100 --record a.mkv < game.rgb24 > answers && "
               "\"$0\" replay --check a.mkv > checked && \"$0\" replay --json a.mkv | grep time_ms"));
    for (int look = 0; look < FRAMES / 5; look++, steps = line_after(steps, 1))
        assert_int_equal(json_line_number(steps, "time_ms"), 100 * look);
    assert_string_equal(steps, "");
}

TEST(an_interruption_ends_the_input)
{
    struct program *pipe = program_start(SCRIPT("mkfifo frames; exec 3<> frames; cat game.rgb24 >&3 &\n"
                                                "exec \"$0\" pipe --size 224x288 < frames"));
    AWAIT(program_said(pipe, "{\"frame\":419,"));
    player_stop(pipe);
    assert_holds(program_output(pipe), "\"end\":\"interrupted\"");
}

TEST(bad_input_and_a_closed_pipe_are_named)
{
    const struct {
        struct program *program;
        int status;
        const char *words;
    } cases[] = {
        {program_start(LOCKSTEP("--size=448x576", "--format=bgra")), 1,
         "frame 0 is short: the input stalled after 258048 of its 1032192 bytes"},
        {program_start(LOCKSTEP("--size=200x288", "--format=bgra", "--fps=5")), 1,
         "no game showed in 100 frames; check that --size and --format"},
        {program_start(SCRIPT("head -c 200000 game.rgb24 | \"$0\" pipe --size 224x288")), 1,
         "frame 1 is short: the input ended after 6464 of its 193536 bytes"},
        {program_start(SCRIPT("head -c 7680 /dev/zero | \"$0\" pipe --size 16x16")), 1,
         "no game showed in 10 frames"},
        {program_start(SCRIPT("\"$0\" pipe --size 224x288 < /dev/null")), 1, "ended before its first frame"},
        {program_start(SCRIPT("\"$0\" pipe --size 224x288 < .")), 1, "Is a directory"},
        {program_start(SCRIPT("mkfifo keys; exec 3<> keys 4> keys 3<&-; "
                              "\"$0\" pipe --size 224x288 < game.rgb24 >&4")),
         1, "the other program has closed the pipe"},
        {program_start(SCRIPT("\"$0\" pipe --size 224x288 --record game.bgra < game.rgb24")), 1, "--force"},
        {program_start(SCRIPT("\"$0\" pipe < /dev/null")), 2, "--size 224x288"},
        {program_start(SCRIPT("\"$0\" pipe --size 224 < /dev/null")), 2, "a width and a height"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        player_assert_refusal(cases[i].program, cases[i].status, cases[i].words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_lockstep_it_starts_a_game_and_plays_it_to_the_true_result),
        cmocka_unit_test(every_frame_has_one_answer_and_the_reports_come_last),
        cmocka_unit_test(both_formats_give_the_same_pictures_and_keys),
        cmocka_unit_test(time_is_the_count_of_frames_and_a_recording_replays_the_same),
        cmocka_unit_test(an_interruption_ends_the_input),
        cmocka_unit_test(bad_input_and_a_closed_pipe_are_named),
    };
    return cmocka_run_group_tests(tests, enter_with_frames, programs_stop_and_leave);
}
