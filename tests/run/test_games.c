/* Games that are awkward to start or to steer. */
#include "support/player.h"
#include "support/puppet.h"

static struct puppet *start_game(struct puppet_options options)
{
    desktop_start((struct desktop_options){0});
    return puppet_start(options);
}

TEST(a_game_under_way_is_joined_with_no_coin)
{
    struct puppet *game = start_game((struct puppet_options){0});
    struct program *player = PLAY_ANY();
    puppet_await_play(game);
    const int score = game->score;
    puppet_await_play(game);
    player_stop(player);
    assert_in_range(json_line_number(program_output(player), "score"), score, game->score);
    assert_int_equal(game->coins, 0);
}

TEST(after_the_self_test_two_coins_start_a_game_that_forgets_keys)
{
    struct puppet *game = start_game((struct puppet_options){
        .from_title = true, .differences = {.self_test = true, .two_coins = true, .forgets_keys = true}});
    PLAY("--window", game->id);
    int presses_on_garbage = 0;
    for (int presses; (presses = game->presses), game->mode == CABINET_SELF_TEST; puppet_catch_up(game))
        presses_on_garbage = presses;
    assert_int_equal(presses_on_garbage, 0);
    puppet_await_play(game);
    assert_true(game->coins >= 2);
}

TEST(ignored_keys_are_reported)
{
    start_game((struct puppet_options){.differences.ignores_keys = true});
    struct program *player = PLAY_ANY();
    AWAIT(program_said(player, "ignores our keys"));
    player_stop(player);
}

TEST(a_reset_ends_the_game_and_the_next_is_started)
{
    struct puppet *game = start_game((struct puppet_options){.differences.reset_frames = 450});
    struct program *player = PLAY_ANY();
    AWAIT(game->games == 2 && program_said(player, "\"end\""));
    assert_true(json_line_number(program_output(player), "score") > 0);
    player_stop(player);
}

TEST(no_start_sends_no_key_to_the_title_screen)
{
    const struct puppet *game = start_game((struct puppet_options){.from_title = true});
    struct program *player = PLAY("--no-start", "--seconds", "3");
    assert_int_equal(program_wait(player), 0);
    assert_string_equal(program_output(player), "");
    assert_int_equal(game->presses, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(a_game_under_way_is_joined_with_no_coin),
        desktop_test(after_the_self_test_two_coins_start_a_game_that_forgets_keys),
        desktop_test(ignored_keys_are_reported),
        desktop_test(a_reset_ends_the_game_and_the_next_is_started),
        desktop_test(no_start_sends_no_key_to_the_title_screen),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
