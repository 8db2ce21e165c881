/* X servers of every kind. */
#include <stdio.h>
#include <stdlib.h>

#include "support/player.h"
#include "support/puppet.h"

static void assert_it_plays(void)
{
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = PLAY("--period", "0");
    puppet_await_play(game);
    player_stop(player);
}

TEST(a_depth_of_16)
{
    desktop_start((struct desktop_options){.depth = 16});
    assert_it_plays();
}

TEST(a_depth_of_30)
{
    desktop_start((struct desktop_options){.depth = 30});
    assert_it_plays();
}

TEST(no_shared_memory_and_no_damage_events)
{
    desktop_start(
        (struct desktop_options){.server_options = WORDS("-extension", "MIT-SHM", "-extension", "DAMAGE")});
    assert_it_plays();
}

/* A server refuses shared memory to a client that comes over TCP. */
TEST(shared_memory_is_refused)
{
    desktop_start((struct desktop_options){.server_options = WORDS("-listen", "tcp")});
    struct puppet *game = puppet_start((struct puppet_options){0});
    char remote[64];
    snprintf(remote, sizeof remote, "DISPLAY=127.0.0.1%s", getenv("DISPLAY"));
    struct program *doctor = program_start(WORDS("env", remote, MSPACBOT, "doctor"));
    AWAIT(program_said(doctor, "without shared memory") && program_said(doctor, "she follows"));
    assert_true(game->presses > 0);
}

TEST(a_missing_extension_is_named)
{
    desktop_start((struct desktop_options){.server_options = WORDS("-extension", "XTEST")});
    player_assert_refusal(PLAY_ANY(), 1, "no XTEST");
    struct program *doctor = program_start(WORDS(MSPACBOT, "doctor"));
    player_assert_refusal(doctor, 1, "no XTEST");
    assert_true(program_said(doctor, "failed   extensions"));
    desktop_stop(nullptr);
    desktop_start((struct desktop_options){.server_options = WORDS("-extension", "Composite")});
    player_assert_refusal(PLAY_ANY(), 1, "no Composite");
}

TEST(there_is_no_display)
{
    desktop_start((struct desktop_options){0});
    player_assert_refusal(program_start(WORDS("env", "-u", "DISPLAY", MSPACBOT, "demo")), 1,
                          "DISPLAY is not set");
    player_assert_refusal(program_start(WORDS("env", "DISPLAY=nonsense", MSPACBOT, "play")), 1,
                          "cannot open");
}

TEST(the_server_goes_away)
{
    desktop_start((struct desktop_options){0});
    struct puppet *game = puppet_start((struct puppet_options){0});
    struct program *player = PLAY_ANY();
    puppet_await_play(game);
    desktop_end_server();
    player_assert_refusal(player, 1, "has gone away");
    assert_string_equal(json_line_text(program_output(player), "end"), "interrupted");
}

TEST(a_french_layout_with_caps_lock_on)
{
    desktop_start((struct desktop_options){0});
    struct puppet *game = puppet_start((struct puppet_options){.from_title = true});
    program_run(WORDS("setxkbmap", "fr"));
    program_run(WORDS("xdotool", "key", "Caps_Lock"));
    PLAY_ANY();
    AWAIT(game->mode == CABINET_GAME);
    assert_true(game->coins > 0);
}

TEST(keys_are_settings)
{
    enum { CODE_C = 54 };
    desktop_start((struct desktop_options){0});
    const struct puppet *game = puppet_start((struct puppet_options){.from_title = true});
    player_assert_refusal(PLAY("--set", "keys.coin=Nonsense"), 1, "keys.coin");
    player_assert_refusal(PLAY("--set", "keys.up=left"), 1, "keys.up and keys.left");
    PLAY("--set", "keys.coin=c");
    AWAIT(game->last_code == CODE_C);
    assert_int_equal(game->coins, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(a_depth_of_16),
        desktop_test(a_depth_of_30),
        desktop_test(no_shared_memory_and_no_damage_events),
        desktop_test(shared_memory_is_refused),
        desktop_test(a_missing_extension_is_named),
        desktop_test(there_is_no_display),
        desktop_test(the_server_goes_away),
        desktop_test(a_french_layout_with_caps_lock_on),
        desktop_test(keys_are_settings),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
