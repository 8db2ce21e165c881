/* play, demo and doctor with the games that they start. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/text/text.h"
#include "support/player.h"
#include "support/puppet.h"
#include "support/scratch.h"

static int leave(void **state)
{
    desktop_stop(state);
    return scratch_leave(state);
}

/* The first maze, with pills only along her own row. */
static void write_quick_maze(const char *path)
{
    enum { HER_ROW = 23 };
    char *maze = text_read_file(SOURCE_FOLDER "/assets/mazes/maze1.txt", 4096);
    for (int i = 0, row = 0; maze[i]; row += maze[i++] == '\n')
        if (row != HER_ROW && (maze[i] == '.' || maze[i] == 'o'))
            maze[i] = ' ';
    scratch_write(path, maze);
    free(maze);
}

TEST(the_demo_starts_a_game_and_clears_a_level)
{
    desktop_start((struct desktop_options){.window_manager = true});
    write_quick_maze("quick.txt");
    const char *lines =
        program_run(WORDS(MSPACBOT, "demo", "--json", "--levels", "1", "--timings", "--period", "0", "--size",
                          "224x288", "--seed", "1", "--maze", "quick.txt", "--ghosts", "none",
                          "--differences", "no-ready", "--record", "game.mkv"));
    assert_string_equal(json_line_text(lines, "end"), "levels");
    assert_int_equal(json_line_number(lines, "levels_cleared"), 1);
    assert_true(json_line_number(lines, "score") >= 200);
    assert_true(json_line_number(lines, "looks") > 100);
    assert_non_null(strstr(program_run(WORDS(MSPACBOT, "replay", "--check", "game.mkv")), "agree"));
}

TEST(the_user_may_end_the_demo)
{
    desktop_start((struct desktop_options){.window_manager = true});
    struct program *demo = program_start(WORDS(MSPACBOT, "demo"));
    desktop_await_window("mspacbot overlay");
    program_run(
        WORDS("xdotool", "windowactivate", "--sync", desktop_await_window("cabinet"), "key", "Escape"));
    assert_int_equal(program_wait(demo), 0);
}

/* With the stick dead, the ghosts soon end it. */
TEST(a_whole_game_through_a_wrapper_ends_with_the_true_score)
{
    desktop_start((struct desktop_options){0});
    struct program *player = PLAY("--games", "1", "--deaths", "deaths", "--", "sh", "-c", "\"$@\" &",
                                  "wrapper", CABINET, "--json", "--size=224x288", "--seed=1", "--lives=1",
                                  "--level=21", "--ghost-ai=shortest", "--differences=ignores-keys,no-ready");
    assert_int_equal(program_wait(player), 0);
    assert_string_equal(json_line_text(program_output(player), "end"), "gameover");
    assert_int_equal(json_line_number(program_output(player), "deaths"), 1);
    assert_int_equal(json_line_number(program_output(player), "score"),
                     json_line_number(program_errors(player), "score"));
    assert_non_null(strstr(program_run(WORDS("ls", "deaths")), ".mkv"));
}

TEST(mame_is_led_past_its_start_up_screens)
{
    desktop_start((struct desktop_options){0});
    struct program *doctor = program_start(WORDS(MSPACBOT, "doctor", "--", CABINET, "--mame-screens",
                                                 "-window", "-nomaximize", "-video", "soft"));
    AWAIT(program_said(doctor, "ok       playfield"));
    kill(doctor->child.pid, SIGINT);
    program_wait(doctor);
}

TEST(mame_without_its_rom_has_its_say)
{
    desktop_start((struct desktop_options){0});
    struct program *player =
        PLAY("--", "mame", "mspacman", "-noreadconfig", "-rompath", ".", "-video", "soft", "-sound", "none");
    player_assert_refusal(player, 1, "mame ended with status 2");
    assert_true(program_said(player, "Required files are missing"));
}

TEST(beside_an_overlay_mame_gets_a_window_and_frees_the_mouse)
{
    desktop_start((struct desktop_options){0});
    scratch_write("mame", "echo \"[$*]\"; exit 1\n");
    struct program *beside = PLAY("--overlay", "--", "sh", "mame", "-r", "9x9"),
                   *alone = PLAY("--", "sh", "mame");
    AWAIT(program_said(beside, "[-r 9x9 -window -nomouse -nomaximize]") && program_said(alone, "[]"));
}

/* Escape, passed on, ends the cabinet. */
TEST(a_private_game_is_seen_and_reached_only_through_the_overlay)
{
    desktop_start((struct desktop_options){.window_manager = true});
    const struct puppet *editor = puppet_start((struct puppet_options){.title = "editor", .show = SHOW_TEXT});
    struct program *player = PLAY("--private", "--", CABINET, "--size", "224x288");
    const char *overlay = desktop_await_window("mspacbot overlay");
    program_run(WORDS("xdotool", "windowactivate", "--sync", overlay));
    AWAIT(program_run(WORDS("xdotool", "key", "Tab", "sleep", "0.8"))
          && program_said(player, "keys are yours"));
    assert_int_not_equal(program_wait(program_start(WORDS("xdotool", "search", "--class", "cabinet"))), 0);
    program_run(WORDS("xdotool", "key", "Escape"));
    player_assert_refusal(player, 1, "has closed");
    assert_int_equal(editor->presses, 0);
}

TEST(under_wayland_a_command_gets_a_private_x11_display)
{
    desktop_start((struct desktop_options){0});
    struct program *player = program_start(
        WORDS("env", "WAYLAND_DISPLAY=absent", "SDL_VIDEODRIVER=x11", MSPACBOT, "play", "--", "sh", "-c",
              "echo \"[$WAYLAND_DISPLAY $GDK_BACKEND $(xdotool getdisplaygeometry)]\"; exit 1"));
    AWAIT(program_said(player, "[ x11 672 864]"));
}

TEST(doctor_passes_a_sound_game)
{
    desktop_start((struct desktop_options){0});
    puppet_start((struct puppet_options){0});
    const char *findings = program_run(WORDS(MSPACBOT, "doctor", "--json"));
    assert_non_null(strstr(findings, "224x288 at 0,0"));
    assert_non_null(strstr(findings, "from key to picture"));
}

TEST(mistakes_get_one_line)
{
    desktop_start((struct desktop_options){0});
    scratch_write("old.mkv", "precious");
    player_assert_refusal(PLAY("--region", "10x"), 2, "WxH+X+Y");
    player_assert_refusal(PLAY("--private"), 2, "needs a command");
    player_assert_refusal(PLAY("--set", "keys.fire=x"), 2, "keys.fire");
    player_assert_refusal(PLAY("--", "./absent"), 1, "cannot run ./absent");
    player_assert_refusal(PLAY("--record", "old.mkv"), 1, "old.mkv");
    player_assert_refusal(program_start(WORDS(MSPACBOT, "demo", "--ghosts", "nobody")), 2, "nobody");
    assert_int_equal(scratch_size("old.mkv"), strlen("precious"));
}

#define command_test(name) cmocka_unit_test_setup_teardown(name, scratch_enter, leave)

int main(void)
{
    const struct CMUnitTest tests[] = {
        command_test(the_demo_starts_a_game_and_clears_a_level),
        command_test(the_user_may_end_the_demo),
        command_test(a_whole_game_through_a_wrapper_ends_with_the_true_score),
        command_test(mame_is_led_past_its_start_up_screens),
        command_test(mame_without_its_rom_has_its_say),
        command_test(beside_an_overlay_mame_gets_a_window_and_frees_the_mouse),
        command_test(a_private_game_is_seen_and_reached_only_through_the_overlay),
        command_test(under_wayland_a_command_gets_a_private_x11_display),
        command_test(doctor_passes_a_sound_game),
        command_test(mistakes_get_one_line),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
