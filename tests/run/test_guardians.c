/* Output that nobody reads, a bot that stands still, and guardians that are killed. */
#include <X11/Xproto.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/run/live.h"
#include "run/rig/controls.h"
#include "support/player.h"
#include "support/puppet.h"
#include "support/scratch.h"

#define CTRL_S "\023"
#define CTRL_Q "\021"
#define PLAY_WORDS MSPACBOT, "play", "--json", "--set=rules.ambush_max_ms=0"
/* Runs the words with standard output and error on the file. */
#define START_INTO(path, ...) program_start(WORDS("sh", "-c", "exec \"$@\" >\"$0\" 2>&1", path, __VA_ARGS__))

enum { MAX_HEARD_BYTES = 8 << 20 };

/* The far end of a terminal or pipe, and what has been read there. */
static struct {
    int file;
    char *text;
    size_t size;
} far_end;

static int enter(void **state)
{
    far_end.file = -1;
    far_end.text = memory_zeroed(MAX_HEARD_BYTES + 1, 1);
    far_end.size = 0;
    desktop_start((struct desktop_options){0});
    return scratch_enter(state);
}

static int leave(void **state)
{
    close(far_end.file);
    free(far_end.text);
    desktop_stop(state);
    return scratch_leave(state);
}

static bool hears(const char *words)
{
    for (ssize_t size;
         (size = read(far_end.file, far_end.text + far_end.size, MAX_HEARD_BYTES - far_end.size)) > 0;)
        far_end.size += (size_t)size;
    return strstr(far_end.text, words) != nullptr;
}

/* Returns its path. */
static const char *open_terminal(void)
{
    far_end.file = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    assert_int_equal(unlockpt(far_end.file), 0);
    return ptsname(far_end.file);
}

static void type(const char *keys)
{
    assert_int_equal(write(far_end.file, keys, strlen(keys)), strlen(keys));
}

/* The text holds until the teardown. */
static const char *read_about(pid_t pid, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", pid, pid, name);
    return program_run(WORDS("cat", path));
}

/* Stops it at a moment when it holds a key. */
static void freeze(const struct program *player)
{
    for (;;) {
        AWAIT(keys_down() == 1);
        kill(player->child.pid, SIGSTOP);
        if (keys_down() == 1)
            return;
        kill(player->child.pid, SIGCONT);
    }
}

static void kill_guardians(const struct program *player)
{
    char *next = (char *)read_about(player->child.pid, "children");
    for (pid_t guardian; (guardian = (pid_t)strtol(next, &next, 10)) > 0;)
        kill(guardian, SIGKILL);
}

static int times_said(struct program *player, const char *words)
{
    int count = 0;
    for (const char *rest = program_errors(player); (rest = strstr(rest, words)); rest++)
        count++;
    return count;
}

TEST(play_goes_on_after_ctrl_s_and_its_result_follows_ctrl_q)
{
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct puppet *editor =
        puppet_start((struct puppet_options){.title = "editor", .show = SHOW_TEXT, .x = 300});
    struct program *player = START_INTO(open_terminal(), PLAY_WORDS);
    AWAIT(hears("rules: level 1"));
    type(CTRL_S);
    puppet_focus(editor);
    /* Long enough for a message about it. */
    const int rounds = editor->rounds;
    AWAIT(editor->rounds > rounds + 45 && keys_down() == 0);
    puppet_focus(game);
    puppet_await_play(game);
    kill(player->child.pid, SIGINT);
    AWAIT(keys_down() == 0);
    assert_false(hears("interrupted"));
    type(CTRL_Q);
    AWAIT(hears("\"end\":\"interrupted\"}"));
    assert_int_equal(program_wait(player), 0);
}

TEST(a_background_job_plays_under_tostop_and_shows_no_status)
{
    struct puppet *game = puppet_start((struct puppet_options){0});
    program_start(WORDS("sh", "-c", "exec setsid -c \"$@\" <\"$0\" >\"$0\" 2>&1", open_terminal(), "sh",
                        "-mc", "stty tostop; \"$@\" & sleep 600", "shell", PLAY_WORDS));
    puppet_await_play(game);
    program_run(WORDS("xdotool", "keydown", "Control_L"));
    AWAIT(hears("waiting: Ctrl"));
    assert_false(hears("rules:"));
}

TEST(a_full_pipe_does_not_hold_up_the_command_and_our_last_word_is_kept)
{
    assert_int_equal(mkfifo("pipe", 0600), 0);
    far_end.file = open("pipe", O_RDONLY | O_NONBLOCK);
    struct program *player =
        START_INTO("pipe", PLAY_WORDS, "--", "sh", "-c", "yes | head -c 6000000; echo >done; exit 3");
    AWAIT(scratch_size("done") > 0);
    fcntl(far_end.file, F_SETFL, 0);
    assert_true(hears("messages were left out"));
    assert_int_equal(program_wait(player), 1);
    assert_holds(far_end.text + far_end.size - 100, "sh ended with status 3");
}

TEST(a_command_on_a_terminal_still_has_one)
{
    START_INTO(open_terminal(), PLAY_WORDS, "--", "sh", "-c",
               "test -t 1 && test -t 2 && echo terminal; exit 3");
    AWAIT(hears("ended with status 3"));
    assert_true(hears("terminal\r\n"));
}

TEST(a_result_that_cannot_be_written_is_a_failure)
{
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = program_start(WORDS("sh", "-c", "exec \"$@\" >/dev/full", "shell", PLAY_WORDS));
    puppet_await_play(game);
    kill(player->child.pid, SIGINT);
    player_assert_refusal(player, 1, "No space left");
}

TEST(a_stopped_bot_loses_its_keys_and_plays_on_afterwards)
{
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = PLAY_ANY();
    freeze(player);
    AWAIT(keys_down() == 0);
    kill(player->child.pid, SIGCONT);
    puppet_await_play(game);
    player_stop(player);
    assert_true(program_said(player, "stood still"));
    assert_false(program_said(player, "gone away"));
}

TEST(a_bot_that_hangs_with_the_server_grabbed_loses_the_grab_and_its_keys)
{
    struct puppet *game = puppet_start((struct puppet_options){.show = SHOW_NOTHING_NEW});
    struct settings *settings = settings_create();
    settings_declare(settings, &LIVE_KEY_SETTINGS);
    struct controls controls;
    assert_true(controls_open(&controls, nullptr, settings));
    x11_keyboard_aim(controls.keyboard, &(struct x11_window){.id = game->window, .top_level = game->window});
    AWAIT(!controls_hold(&controls, DIR_LEFT, BUTTON_NONE));
    const xReq grab = {.reqType = X_GrabServer, .length = 1};
    assert_int_equal(write(x11_keyboard_descriptor(controls.keyboard), &grab, sizeof grab), sizeof grab);

    AWAIT(guardian_check(&controls.guardian.process) == GUARDIAN_DONE);
    assert_int_equal(keys_down(), 0);
    assert_holds(controls_hold(&controls, DIR_LEFT, BUTTON_NONE), "stood still");
    assert_true(controls_need_renewal(&controls) && controls_renew(&controls));
    assert_int_equal(controls_direction_down(&controls), DIR_NONE);
    assert_null(controls_hold(&controls, DIR_LEFT, BUTTON_NONE));
    AWAIT(game->presses == 2);
    controls_close(&controls);
    settings_destroy(settings);
}

/* The command leaves an orphan in a session of its own, and one with no environment. */
TEST(killed_guardians_are_replaced_and_their_successors_tidy_up)
{
    struct program *player = PLAY(
        "--", "sh", "-c", "(setsid sleep 600 &); (env -i sleep 600 &); exec \"$0\" --size=224x288", CABINET);
    AWAIT(keys_down() == 1);
    for (int round = 1; round <= 2; round++) {
        kill_guardians(player);
        AWAIT(times_said(player, "guardian of the keys") == round
              && times_said(player, "guardian of process") == round);
    }
    desktop_await_window("cabinet");
    freeze(player);
    kill(player->child.pid, SIGKILL);
    assert_int_equal(program_wait(player), 128 + SIGKILL);
    assert_int_equal(keys_down(), 0);
}

TEST(a_private_display_outlives_its_guardian_and_not_the_bot)
{
    struct program *player = program_start(WORDS(
        "env", "-u", "DISPLAY", PLAY_WORDS, "--private", "--", "sh", "-c",
        "echo ready; until test -e go; do sleep 0.05; done; xdotool getdisplaygeometry; exec sleep 600"));
    AWAIT(program_said(player, "ready"));
    kill_guardians(player);
    AWAIT(times_said(player, "guardian of process") == 2);
    scratch_write("go", "");
    AWAIT(program_said(player, "672 864"));
    kill(player->child.pid, SIGINT);
    program_wait(player);
}

TEST(killed_with_its_guardians_it_ends_the_command_and_the_next_run_releases_its_key)
{
    struct program *player = PLAY("--", "sh", "-c", "sleep 600 & exec \"$0\" --size=224x288", CABINET);
    do {
        kill(player->child.pid, SIGCONT);
        freeze(player);
        kill_guardians(player);
    } while (keys_down() == 0);
    kill(player->child.pid, SIGKILL);
    program_wait(player);
    assert_int_equal(keys_down(), 1);
    PLAY("--set=keys.up=w", "--set=keys.left=a", "--set=keys.down=s", "--set=keys.right=d",
         "--set=keys.coin=c", "--set=keys.start=x");
    AWAIT(keys_down() == 0);
}

#define guardian_test(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        guardian_test(play_goes_on_after_ctrl_s_and_its_result_follows_ctrl_q),
        guardian_test(a_background_job_plays_under_tostop_and_shows_no_status),
        guardian_test(a_full_pipe_does_not_hold_up_the_command_and_our_last_word_is_kept),
        guardian_test(a_command_on_a_terminal_still_has_one),
        guardian_test(a_result_that_cannot_be_written_is_a_failure),
        guardian_test(a_stopped_bot_loses_its_keys_and_plays_on_afterwards),
        guardian_test(a_bot_that_hangs_with_the_server_grabbed_loses_the_grab_and_its_keys),
        guardian_test(killed_guardians_are_replaced_and_their_successors_tidy_up),
        guardian_test(a_private_display_outlives_its_guardian_and_not_the_bot),
        guardian_test(killed_with_its_guardians_it_ends_the_command_and_the_next_run_releases_its_key),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
