#include <jansson.h>
#include <string.h>

#include "mspacbot/bot/frame_report.h"
#include "support/lens_check.h"
#include "support/programs.h"
#include "support/scratch.h"

static void write_picture(const char *path, bool with_game)
{
    static struct screen screen;
    paint_play(&screen, nullptr, 10);
    struct staging staging = {600, 640, {70, 30, 448, 576}, .surroundings = WINDOW_FRAME};
    struct picture picture = staging_show(&staging, with_game ? &screen : nullptr);
    scratch_write_png(path, &picture);
    picture_destroy(&picture);
}

static void assert_json(const struct frame_report *report, const char *expected)
{
    json_t *made = frame_report_to_json(report);
    json_t *wanted = json_loads(expected, 0, nullptr);
    if (!json_equal(made, wanted))
        fail_msg("got %s", json_dumps(made, 0));
    json_decref(made);
    json_decref(wanted);
}

TEST(a_tile_is_the_one_that_holds_the_middle_of_the_cell)
{
    struct maze maze;
    maze_init_arcade(&maze, 1);
    struct sighting seen = {.screen = SCREEN_PLAY,
                            .maze = &maze,
                            .score = 780,
                            .lives = 1,
                            .pills = maze.pills,
                            .player = {.seen = true, .x = 111, .y = 212, .facing = DIR_LEFT},
                            .ghost_count = 1,
                            .ghosts = {{{.seen = true, .x = 76, .y = 110, .facing = DIR_NONE}, LOOK_BLUE}},
                            .fruit = {.seen = true, .x = 171, .y = 140}};
    assert_json(
        &(struct frame_report){"a.png", 3, &(struct playfield){0, 11.25, 224, 288}, &seen},
        "{\"file\":\"a.png\",\"frame\":3,\"screen\":\"play\",\"playfield\":[0,11.25,224,288],\"maze\":1,"
        "\"score\":780,\"lives\":1,\"pills\":220,\"power_pills\":0,"
        "\"player\":{\"col\":14,\"row\":23,\"facing\":\"left\",\"centre\":[112,212]},"
        "\"fruit\":{\"kind\":\"cherry\",\"col\":21,\"row\":14,\"centre\":[172,140]},"
        "\"ghosts\":[{\"kind\":\"blue\",\"col\":9,\"row\":10,\"iris\":null,\"centre\":[77,110]}]}");
}

TEST(what_is_unknown_is_null_and_any_name_can_be_printed)
{
    struct sighting seen = {.screen = SCREEN_NONE, .score = UNREADABLE, .lives = UNREADABLE};
    assert_json(
        &(struct frame_report){"caf\xe9\".png", 0, nullptr, &seen},
        "{\"file\":\"caf?\\\".png\",\"frame\":0,\"screen\":\"none\",\"playfield\":null,\"maze\":null,"
        "\"score\":null,\"lives\":null,\"pills\":null,\"power_pills\":null,\"player\":null,\"fruit\":null,"
        "\"ghosts\":[]}");
}

TEST(files_are_unrelated_and_a_bad_one_does_not_stop_the_rest)
{
    write_picture("game.png", true);
    write_picture("black.png", false);
    scratch_write("notes.png", "not a picture\n");
    struct program *read =
        program_start(WORDS(MSPACBOT, "read", "notes.png", "game.png", "gone.png", "black.png"));
    assert_int_equal(program_wait(read), 1);
    assert_holds(program_errors(read), "notes.png");
    assert_holds(program_errors(read), "gone.png");
    assert_holds(program_output(read), "game.png frame 0: play at 448x576+70+30, maze 1, score ");
    assert_holds(program_output(read), "\nblack.png frame 0: no game found\n");
    programs_stop(nullptr);
}

TEST(json_is_one_object_a_line)
{
    write_picture("game.png", true);
    const char *output = program_run(WORDS(MSPACBOT, "read", "--json", "game.png"));
    assert_ptr_equal(strchr(output, '\n'), output + strlen(output) - 1);
    assert_holds(output,
                 "{\"file\":\"game.png\",\"frame\":0,\"screen\":\"play\",\"playfield\":[70,30,448,576],");
    programs_stop(nullptr);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_is_the_one_that_holds_the_middle_of_the_cell),
        cmocka_unit_test(what_is_unknown_is_null_and_any_name_can_be_printed),
        scratch_test(files_are_unrelated_and_a_bad_one_does_not_stop_the_rest),
        scratch_test(json_is_one_object_a_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
