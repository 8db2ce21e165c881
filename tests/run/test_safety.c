/* No key for another window, no key left down, no process left running. */
#include <signal.h>
#include <stdlib.h>

#include "support/player.h"
#include "support/puppet.h"

TEST(another_window_takes_the_focus)
{
    desktop_start((struct desktop_options){.window_manager = true});
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct puppet *editor =
        puppet_start((struct puppet_options){.title = "editor", .show = SHOW_TEXT, .x = 300});
    struct program *player = PLAY("--period", "0");
    puppet_await_play(game);
    for (int i = 0; i < 20; i++)
        puppet_focus(i % 2 ? editor : game);
    AWAIT(program_said(player, "focus"));
    assert_int_equal(keys_down(), 0);
    puppet_focus(game);
    puppet_await_play(game);
    assert_int_equal(editor->presses, 0);
}

TEST(a_held_modifier_is_named_as_the_reason)
{
    desktop_start((struct desktop_options){0});
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = PLAY_ANY();
    AWAIT(game->presses > 0);
    program_run(WORDS("xdotool", "keydown", "Control_L"));
    AWAIT(program_said(player, "waiting: Ctrl"));
    assert_false(program_said(player, "focus"));
}

/* The command stands for an emulator that has left a helper behind; the game's window opens after it. */
static void assert_tidy_after(int signal_number, int status)
{
    struct program *player = PLAY("--", "sh", "-c", "setsid sleep 600 & echo $! >&2; exec sleep 600");
    AWAIT(program_said(player, "\n"));
    const pid_t helper = (pid_t)strtol(program_errors(player), nullptr, 10);
    const struct puppet *game = puppet_start((struct puppet_options){0});
    AWAIT(game->presses > 0 && keys_down() == 1);
    assert_int_equal(kill(helper, 0), 0);
    kill(-player->child.pid, signal_number);
    assert_int_equal(program_wait(player), status);
    assert_int_equal(kill(helper, 0), -1);
    assert_int_equal(keys_down(), 0);
    puppet_command(game, "windowkill", nullptr, nullptr);
}

TEST(a_request_to_stop_is_a_success)
{
    desktop_start((struct desktop_options){0});
    assert_tidy_after(SIGINT, 0);
    assert_tidy_after(SIGTERM, 0);
    assert_tidy_after(SIGHUP, 0);
}

TEST(a_crash_and_a_kill_are_tidied_up_after)
{
    desktop_start((struct desktop_options){0});
    assert_tidy_after(SIGABRT, 128 + SIGABRT);
    assert_tidy_after(SIGKILL, 128 + SIGKILL);
}

TEST(ctrl_z_lets_go_of_the_keys)
{
    desktop_start((struct desktop_options){0});
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = PLAY_ANY();
    AWAIT(keys_down() == 1);
    kill(player->child.pid, SIGTSTP);
    char state[64];
    snprintf(state, sizeof state, "/proc/%d/status", player->child.pid);
    AWAIT(program_wait(program_start(WORDS("grep", "-q", "^State:.T", state))) == 0);
    assert_int_equal(keys_down(), 0);
    kill(player->child.pid, SIGCONT);
    puppet_await_play(game);
    player_stop(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(another_window_takes_the_focus), desktop_test(a_held_modifier_is_named_as_the_reason),
        desktop_test(a_request_to_stop_is_a_success), desktop_test(a_crash_and_a_kill_are_tidied_up_after),
        desktop_test(ctrl_z_lets_go_of_the_keys),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
