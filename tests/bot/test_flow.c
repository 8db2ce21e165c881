/* Whole games in the cabinet, from true sightings. */
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "support/rig.h"
#include "support/test.h"

enum { LONGEST_GAME_FRAMES = 200000, SECOND = 61 };

static struct rig rig;

static void run(int frames)
{
    for (const int64_t last = rig.frame + frames; rig.frame < last;) {
        rig_step(&rig);
        assert_false(rig.output.game_ended);
    }
}

static void assert_true_result(bool with_score)
{
    const struct game_result seen = bot_result(rig.bot);
    const struct game_result *truth = cabinet_result(rig.cabinet);
    assert_int_equal(seen.score, with_score ? truth->score : UNKNOWN);
    assert_int_equal(seen.level, truth->level);
    assert_int_equal(seen.levels_cleared, truth->levels_cleared);
    assert_int_equal(seen.deaths, truth->deaths);
    assert_int_equal(seen.end, END_GAMEOVER);
}

TEST(it_starts_plays_and_ends_two_games_and_presses_no_button_in_them)
{
    rig_init(&rig,
             &(struct rig_options){.cabinet = {.seed = 1, .lives = 1, .level = 2}, .starts_games = true});
    for (int games = 0, deaths = 0; games < 2;) {
        const enum button held = rig.output.moment.button;
        rig_step(&rig);
        assert_true(rig.frame < LONGEST_GAME_FRAMES);
        const struct moment *moment = &rig.output.moment;
        if (moment->button != BUTTON_NONE && held == BUTTON_NONE) {
            assert_true(rig.frame > SECOND);
            assert_int_not_equal(cabinet_mode(rig.cabinet), CABINET_GAME);
        }
        deaths += moment->died;
        if (rig.output.game_ended) {
            assert_true_result(true);
            assert_int_equal(bot_result(rig.bot).ghosts_eaten, cabinet_result(rig.cabinet)->ghosts_eaten);
            assert_int_equal(deaths, cabinet_result(rig.cabinet)->deaths);
            deaths = 0;
            games++;
        }
    }
    rig_destroy(&rig);
}

static void hide_texts_and_hud(struct sighting *sighting, int64_t)
{
    sighting->score = sighting->lives = sighting->level_fruit = sighting->colours = UNREADABLE;
    sighting->ghost_points.seen = sighting->walls_flashing = sighting->credit_shown = false;
    if (sighting->screen == SCREEN_READY || sighting->screen == SCREEN_GAMEOVER)
        sighting->screen = SCREEN_PLAY;
}

TEST(it_needs_no_text_and_no_hud)
{
    rig_init(&rig, &(struct rig_options){.cabinet = {.seed = 1, .lives = 2}, .spoil = hide_texts_and_hud});
    assert_true(rig_finish_game(&rig, LONGEST_GAME_FRAMES));
    assert_true(cabinet_result(rig.cabinet)->levels_cleared > 0);
    assert_true_result(false);
    rig_destroy(&rig);
}

TEST(it_needs_no_ready_pause_and_may_look_at_every_frame)
{
    rig_init(&rig, &(struct rig_options){
                       .cabinet = {.seed = 2, .level = 6, .differences.variant.no_ready_pause = true},
                       .look_frames = 1});
    assert_true(rig_finish_game(&rig, LONGEST_GAME_FRAMES));
    assert_true_result(true);
    rig_destroy(&rig);
}

TEST(it_knows_the_level_of_a_game_that_it_joins)
{
    static const int LEVELS[] = {1, 2, 4, 7, 10, 14, 18};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        rig_init(&rig, &(struct rig_options){.cabinet = {.seed = 1, .level = LEVELS[i]}});
        run(8 * SECOND);
        rig.options.starts_games = true;
        rig_replace_bot(&rig);
        run(SECOND);
        assert_true(rig.output.in_game);
        assert_int_equal(rig.output.moment.button, BUTTON_NONE);
        assert_int_equal(rig.output.moment.board->progress.level, LEVELS[i]);
        /* From level 7 on, several look the same. */
        assert_int_equal(bot_result(rig.bot).level, LEVELS[i] < 7 ? LEVELS[i] : UNKNOWN);
        rig_destroy(&rig);
    }
}

TEST(the_demo_is_not_a_game)
{
    rig_init(&rig, &(struct rig_options){.starts_games = true});
    rig.options.starts_games = false;
    rig_replace_bot(&rig);
    bool saw_demo = false;
    while (rig.frame < 60 * SECOND) {
        rig_step(&rig);
        saw_demo |= cabinet_mode(rig.cabinet) == CABINET_DEMO;
        assert_false(rig.output.in_game || rig.output.game_ended);
        assert_int_equal(rig.output.moment.button, BUTTON_NONE);
        assert_int_equal(rig.output.moment.key, DIR_NONE);
    }
    assert_true(saw_demo);
    rig_destroy(&rig);
}

TEST(it_waits_out_the_self_test_pays_two_coins_and_survives_a_reset)
{
    const struct differences differences = {
        .self_test = true, .two_coins = true, .reset_frames = 10 * SECOND};
    rig_init(&rig, &(struct rig_options){.cabinet.differences = differences, .starts_games = true});
    while (cabinet_mode(rig.cabinet) == CABINET_SELF_TEST) {
        assert_int_equal(rig.output.moment.button, BUTTON_NONE);
        rig_step(&rig);
    }
    assert_true(rig_finish_game(&rig, 40 * SECOND));
    assert_true(bot_result(rig.bot).score > 0);
    run(15 * SECOND);
    assert_true(rig.output.in_game);
    rig_destroy(&rig);
}

TEST(it_lets_go_for_one_step_after_ready)
{
    rig_init(&rig, &(struct rig_options){.cabinet.differences.forgets_keys = true});
    int releases = 0;
    while (rig.frame < 8 * SECOND) {
        rig_step(&rig);
        releases += rig.output.moment.key == DIR_NONE;
    }
    assert_int_equal(releases, 1);
    assert_true(cabinet_game(rig.cabinet)->dots_eaten > 15);
    rig_destroy(&rig);
}

TEST(it_says_when_its_keys_are_ignored)
{
    for (int ignores = 0; ignores <= 1; ignores++) {
        rig_init(&rig, &(struct rig_options){.cabinet.differences.ignores_keys = ignores});
        bool warned = false;
        while (rig.frame < 30 * SECOND && !warned) {
            rig_step(&rig);
            warned = rig.output.warning && strstr(rig.output.warning, "ignores our keys");
        }
        assert_int_equal(warned, ignores);
        rig_destroy(&rig);
    }
}

/* Shows the bot one picture for five seconds, and then the game again. */
static void assert_waits(struct bot_input input, const char *reason)
{
    input.key_down = DIR_NONE;
    for (int i = 0; i < 5 * SECOND / 4; i++) {
        rig.frame += 4;
        input.time_us = rig.frame * FRAME_US;
        bot_step(rig.bot, &input, &rig.output);
        assert_int_equal(rig.output.moment.button, BUTTON_NONE);
    }
    assert_non_null(strstr(rig.output.moment.status, reason));
    assert_int_equal(rig.output.moment.key, DIR_NONE);
    run(SECOND / 2);
    assert_string_equal(rig.output.moment.status, "playing");
    assert_true(rig.output.in_game && rig.output.moment.key != DIR_NONE);
}

TEST(a_frozen_game_is_not_said_to_ignore_the_keys)
{
    rig_init(&rig, &(struct rig_options){.starts_games = true});
    run(9 * SECOND);
    const struct sighting still = rig.sighting;
    const enum direction open_way = rig.output.moment.board->player.heading;
    for (int i = 0; i < 5 * SECOND; i++) {
        bot_step(
            rig.bot,
            &(struct bot_input){.sighting = &still, .time_us = ++rig.frame * FRAME_US, .key_down = open_way},
            &rig.output);
        assert_null(strstr(rig.output.moment.status, "ignores"));
    }
    rig_destroy(&rig);
}

TEST(it_waits_with_a_reason_and_carries_on)
{
    static struct screen screen;
    rig_init(&rig, &(struct rig_options){.starts_games = true});
    run(9 * SECOND);
    struct sighting still = rig.sighting;
    assert_waits((struct bot_input){.sighting = &still}, "frozen");
    still.dimmed = true;
    assert_waits((struct bot_input){.sighting = &still}, "dimmed");
    assert_waits((struct bot_input){.screen = &screen}, "black");
    struct rng rng = {1};
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            screen.pixels[y][x] = (uint32_t)rng_next(&rng);
    assert_waits((struct bot_input){.screen = &screen}, "not the game");
    assert_int_equal(bot_result(rig.bot).deaths, 0);
    rig_destroy(&rig);
}

TEST(a_game_that_is_replaced_by_a_new_one_ends_with_its_own_score)
{
    rig_init(&rig, &(struct rig_options){0});
    run(15 * SECOND);
    const int score = cabinet_result(rig.cabinet)->score;
    cabinet_start_game(rig.cabinet);
    assert_true(rig_finish_game(&rig, SECOND));
    assert_int_equal(bot_result(rig.bot).score, score);
    run(SECOND);
    assert_true(rig.output.in_game);
    assert_int_equal(bot_result(rig.bot).score, 0);
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_plays_and_ends_two_games_and_presses_no_button_in_them),
        cmocka_unit_test(it_needs_no_text_and_no_hud),
        cmocka_unit_test(it_needs_no_ready_pause_and_may_look_at_every_frame),
        cmocka_unit_test(it_knows_the_level_of_a_game_that_it_joins),
        cmocka_unit_test(the_demo_is_not_a_game),
        cmocka_unit_test(it_waits_out_the_self_test_pays_two_coins_and_survives_a_reset),
        cmocka_unit_test(it_lets_go_for_one_step_after_ready),
        cmocka_unit_test(it_says_when_its_keys_are_ignored),
        cmocka_unit_test(a_frozen_game_is_not_said_to_ignore_the_keys),
        cmocka_unit_test(it_waits_with_a_reason_and_carries_on),
        cmocka_unit_test(a_game_that_is_replaced_by_a_new_one_ends_with_its_own_score),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
