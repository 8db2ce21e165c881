/* From switching on to GAME OVER, and the switches that change that. */
#include "support/booth.h"

enum { FRAMES_TO_PLAY = NEW_GAME_FRAMES + READY_FRAMES, LONG_GAME_FRAMES = 50000 };

#define assert_mode(booth, mode) assert_int_equal(cabinet_mode((booth).cabinet), mode)

static void press(struct booth *booth, struct cabinet_inputs button)
{
    booth_run(booth, 3, button);
    booth_run(booth, 1, holding(DIR_NONE));
}

static struct game_result graze_to_the_end(struct booth *booth)
{
    for (int frame = 0; (booth_graze(booth) & EVENT_GAME_ENDED) == 0; frame++)
        assert_in_range(frame, 0, LONG_GAME_FRAMES);
    return *cabinet_result(booth->cabinet);
}

TEST(the_attract_loop_runs_a_demo_that_counts_for_nothing)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){0}, nullptr, "");
    press(&booth, PRESSING_START);
    assert_mode(booth, CABINET_TITLE);
    unsigned events = booth_run(&booth, 1000, holding(DIR_NONE));
    assert_mode(booth, CABINET_DEMO);
    assert_true(cabinet_game(booth.cabinet)->dots_eaten > 5);
    for (int frame = 0; frame < LONG_GAME_FRAMES && cabinet_mode(booth.cabinet) == CABINET_DEMO; frame++)
        events |= booth_run(&booth, 1, holding(DIR_NONE));
    assert_mode(booth, CABINET_TITLE);
    assert_int_equal(events, 0);
    assert_int_equal(cabinet_result(booth.cabinet)->score, 0);
    booth_destroy(&booth);
}

TEST(each_credit_buys_one_game)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){0}, nullptr, "two-coins");
    for (int coin = 1; coin <= 5; coin++) {
        press(&booth, INSERTING_COIN);
        assert_mode(booth, coin < 2 ? CABINET_TITLE : CABINET_PUSH_START);
    }
    for (int game = 0; game < 2; game++) {
        assert_mode(booth, CABINET_PUSH_START);
        press(&booth, PRESSING_START);
        assert_int_equal(graze_to_the_end(&booth).end, END_GAMEOVER);
        assert_int_equal(booth_run(&booth, GAME_OVER_FRAMES - 1, holding(DIR_NONE)), 0);
        assert_mode(booth, CABINET_GAME);
        booth_run(&booth, 1, holding(DIR_NONE));
    }
    assert_mode(booth, CABINET_TITLE);
    booth_destroy(&booth);
}

TEST(a_game_follows_from_its_seed_however_long_the_machine_was_idle)
{
    struct booth first;
    struct booth second;
    booth_init(&first, (struct cabinet_options){.seed = 7}, nullptr, "");
    booth_init(&second, (struct cabinet_options){.seed = 8}, nullptr, "");
    cabinet_start_game(first.cabinet);
    const struct game_result seven = graze_to_the_end(&first);
    booth_run(&first, 1234, holding(DIR_UP));
    cabinet_start_game(first.cabinet);
    cabinet_start_game(second.cabinet);
    const struct game_result eight = graze_to_the_end(&first);
    const struct game_result eight_again = graze_to_the_end(&second);
    assert_int_equal(eight.seed, 8);
    assert_int_equal(eight.deaths, 3);
    assert_int_equal(eight.score, cabinet_game(first.cabinet)->score);
    assert_int_equal(eight.score, eight_again.score);
    assert_int_equal(eight.frames, eight_again.frames);
    assert_int_not_equal(eight.frames, seven.frames);
    booth_destroy(&first);
    booth_destroy(&second);
}

TEST(levels_follow_each_other_with_their_intermissions)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){.differences.variant.absent_ghosts = 15}, nullptr,
               "speed-up");
    cabinet_start_game(booth.cabinet);
    const struct game_result *result = cabinet_result(booth.cabinet);
    unsigned intermissions_after = 0;
    while (result->level < 4 && result->frames < LONG_GAME_FRAMES) {
        booth_graze(&booth);
        if (cabinet_mode(booth.cabinet) == CABINET_INTERMISSION)
            intermissions_after |= 1U << result->level;
    }
    assert_int_equal(intermissions_after, 1U << 2);
    assert_int_equal(result->levels_cleared, 3);
    assert_int_equal(cabinet_rules(booth.cabinet)->maze.number, 2);
    assert_in_range(result->score, 2 * 2400 + 2600, 2 * 2400 + 2600 + result->fruit_eaten * 500);
    booth_destroy(&booth);
}

TEST(the_machine_resets_after_the_last_level)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){.level = LAST_LEVEL, .differences.variant.absent_ghosts = 15},
               nullptr, "");
    cabinet_start_game(booth.cabinet);
    assert_int_equal(graze_to_the_end(&booth).end, END_LEVELS);
    assert_mode(booth, CABINET_SELF_TEST);
    booth_destroy(&booth);
}

TEST(a_reset_ends_only_the_first_game_and_takes_the_credits)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){0}, nullptr, "reset=400");
    cabinet_start_game(booth.cabinet);
    press(&booth, INSERTING_COIN);
    const struct game_result result = graze_to_the_end(&booth);
    assert_int_equal(result.end, END_INTERRUPTED);
    assert_int_equal(result.frames, 400);
    press(&booth, INSERTING_COIN);
    assert_mode(booth, CABINET_SELF_TEST);
    booth_run(&booth, 200, holding(DIR_NONE));
    assert_mode(booth, CABINET_TITLE);
    cabinet_start_game(booth.cabinet);
    assert_int_equal(graze_to_the_end(&booth).end, END_GAMEOVER);
    booth_destroy(&booth);
}

/* Right is held from the start, and then pressed afresh. */
static void check_stick(const char *differences, enum direction at_first, enum direction afresh)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){0}, nullptr, differences);
    cabinet_start_game(booth.cabinet);
    booth_run(&booth, FRAMES_TO_PLAY + 4, holding(DIR_RIGHT));
    assert_int_equal(cabinet_game(booth.cabinet)->player.direction, at_first);
    booth_run(&booth, 1, holding(DIR_NONE));
    booth_run(&booth, 3, holding(DIR_RIGHT));
    assert_int_equal(cabinet_game(booth.cabinet)->player.direction, afresh);
    booth_destroy(&booth);
}

TEST(a_machine_may_forget_or_ignore_the_stick)
{
    check_stick("", DIR_RIGHT, DIR_RIGHT);
    check_stick("forgets-keys", DIR_LEFT, DIR_RIGHT);
    check_stick("ignores-keys", DIR_LEFT, DIR_LEFT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_attract_loop_runs_a_demo_that_counts_for_nothing),
        cmocka_unit_test(each_credit_buys_one_game),
        cmocka_unit_test(a_game_follows_from_its_seed_however_long_the_machine_was_idle),
        cmocka_unit_test(levels_follow_each_other_with_their_intermissions),
        cmocka_unit_test(the_machine_resets_after_the_last_level),
        cmocka_unit_test(a_reset_ends_only_the_first_game_and_takes_the_credits),
        cmocka_unit_test(a_machine_may_forget_or_ignore_the_stick),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
