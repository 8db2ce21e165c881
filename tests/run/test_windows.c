/* Finding the game's window, and all that can happen to it. */
#include "support/player.h"
#include "support/puppet.h"

static struct puppet *start_game_on(struct desktop_options desktop, struct puppet_options game)
{
    desktop_start(desktop);
    return puppet_start(game);
}

TEST(play_goes_on_while_the_window_is_covered_off_screen_resized_and_renamed)
{
    struct puppet *game =
        start_game_on((struct desktop_options){.window_manager = true}, (struct puppet_options){0});
    const struct puppet *cover = puppet_start((struct puppet_options){.title = "cover", .show = SHOW_TEXT});
    struct program *player = PLAY_ANY();
    AWAIT(game->presses > 0);
    puppet_command(cover, "windowraise", nullptr, nullptr);
    program_run(WORDS("xdotool", "set_window", "--name", "", game->id));
    puppet_await_play(game);
    puppet_command(game, "windowmove", "1180", "900");
    puppet_await_play(game);
    puppet_command(game, "windowsize", "300", "400");
    puppet_await_play(game);
    player_stop(player);
    assert_int_equal(cover->presses, 0);
}

TEST(it_waits_while_the_window_is_minimised_and_stops_when_it_closes)
{
    struct puppet *game =
        start_game_on((struct desktop_options){.window_manager = true}, (struct puppet_options){0});
    struct program *player = PLAY_ANY();
    puppet_await_play(game);
    puppet_command(game, "windowminimize", nullptr, nullptr);
    AWAIT(program_said(player, "minimised"));
    assert_int_equal(keys_down(), 0);
    puppet_command(game, "windowactivate", nullptr, nullptr);
    puppet_await_play(game);

    const struct puppet *another = puppet_start((struct puppet_options){.x = 300});
    puppet_command(game, "windowkill", nullptr, nullptr);
    player_assert_refusal(player, 1, "has closed");
    assert_string_equal(json_line_text(program_output(player), "end"), "interrupted");
    assert_int_equal(another->presses, 0);
    assert_int_equal(keys_down(), 0);
}

static void assert_it_waits_through(enum puppet_show show, const char *reason)
{
    struct puppet *game = start_game_on((struct desktop_options){0}, (struct puppet_options){0});
    struct program *player = PLAY("--period", "0");
    AWAIT(game->presses > 1);
    game->show = show;
    AWAIT(program_said(player, reason));
    assert_int_equal(keys_down(), 0);
    game->show = SHOW_GAME;
    puppet_await_play(game);
    player_stop(player);
}

TEST(it_waits_while_the_game_is_frozen)
{
    assert_it_waits_through(SHOW_NOTHING_NEW, "frozen");
}

TEST(it_waits_while_the_game_is_paused)
{
    assert_it_waits_through(SHOW_PAUSE, "paused");
}

TEST(it_waits_while_the_window_is_black)
{
    assert_it_waits_through(SHOW_COLOUR, "black");
}

TEST(no_window_matches)
{
    const struct puppet *stranger =
        start_game_on((struct desktop_options){0}, (struct puppet_options){.title = "x"});
    struct program *players[] = {PLAY_ANY(), PLAY("--window", "galaga"), PLAY("--window", "0x12345")};
    player_assert_refusal(players[0], 1, "no game window found");
    player_assert_refusal(players[1], 1, "'galaga'");
    player_assert_refusal(players[2], 1, "no window 0x12345");
    assert_int_equal(stranger->presses, 0);
}

TEST(between_two_games_the_user_chooses)
{
    const struct puppet *first = start_game_on((struct desktop_options){0}, (struct puppet_options){0});
    struct puppet *second = puppet_start((struct puppet_options){.x = 300});
    struct program *undecided = PLAY_ANY();
    player_assert_refusal(undecided, 1, first->id);
    assert_true(program_said(undecided, second->id));
    assert_int_equal(second->presses, 0);
    PLAY("--window", second->id);
    AWAIT(second->presses > 0);
    assert_int_equal(first->presses, 0);
}

TEST(a_terminal_that_mentions_the_game_gets_no_key)
{
    struct puppet *terminal =
        start_game_on((struct desktop_options){0},
                      (struct puppet_options){.title = "vi ms-pac-man.txt", .show = SHOW_TEXT});
    puppet_focus(terminal);
    player_assert_refusal(PLAY("--seconds", "2"), 1, "no game shows");
    PLAY("--window", "PAC-MAN");
    const struct puppet *game = puppet_start((struct puppet_options){.x = 300});
    AWAIT(game->presses > 0);
    assert_int_equal(terminal->presses, 0);
}

TEST(a_nameless_game_in_a_child_window_is_played_by_either_id)
{
    struct puppet *game = start_game_on((struct desktop_options){.window_manager = true},
                                        (struct puppet_options){.title = "", .in_child = true});
    const char *ids[] = {game->id, game->painted_id};
    for (int i = 0; i < 2; i++) {
        struct program *player = PLAY("--window", ids[i]);
        puppet_await_play(game);
        player_stop(player);
    }
}

TEST(a_region_is_played_or_refused)
{
    struct puppet *game =
        start_game_on((struct desktop_options){0}, (struct puppet_options){.in_child = true});
    player_assert_refusal(PLAY("--window", game->id, "--region", "224x288+400+0"), 1, "outside");
    PLAY("--region", "224x288+20+20");
    puppet_await_play(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(play_goes_on_while_the_window_is_covered_off_screen_resized_and_renamed),
        desktop_test(it_waits_while_the_window_is_minimised_and_stops_when_it_closes),
        desktop_test(it_waits_while_the_game_is_frozen),
        desktop_test(it_waits_while_the_game_is_paused),
        desktop_test(it_waits_while_the_window_is_black),
        desktop_test(no_window_matches),
        desktop_test(between_two_games_the_user_chooses),
        desktop_test(a_terminal_that_mentions_the_game_gets_no_key),
        desktop_test(a_nameless_game_in_a_child_window_is_played_by_either_id),
        desktop_test(a_region_is_played_or_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
