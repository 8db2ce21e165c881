#include "cabinet/program/stick.h"
#include "mspacbot/base/numbers.h"
#include "support/test.h"

enum { UP = 1 << DIR_UP, LEFT = 1 << DIR_LEFT, DOWN = 1 << DIR_DOWN, RIGHT = 1 << DIR_RIGHT };

TEST(keys_pass_through_a_four_way_filter)
{
    static const struct {
        unsigned held;
        enum direction stick;
    } FRAMES[] = {{LEFT, DIR_LEFT},          {LEFT | UP, DIR_UP},
                  {LEFT | UP, DIR_UP},       {LEFT, DIR_LEFT},
                  {LEFT | RIGHT, DIR_NONE},  {LEFT | RIGHT | DOWN, DIR_DOWN},
                  {RIGHT | DOWN, DIR_RIGHT}, {0, DIR_NONE},
                  {RIGHT | UP, DIR_RIGHT}};
    struct stick_filter filter = {0};
    for (int i = 0; i < COUNT_OF(FRAMES); i++)
        assert_int_equal(stick_direction(stick_filter_apply(&filter, FRAMES[i].held)), FRAMES[i].stick);
}

TEST(of_two_closed_switches_the_game_tries_one)
{
    assert_int_equal(stick_direction(LEFT | RIGHT), DIR_LEFT);
    assert_int_equal(stick_direction(RIGHT | UP), DIR_RIGHT);
    assert_int_equal(stick_direction(UP | DOWN), DIR_UP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_pass_through_a_four_way_filter),
        cmocka_unit_test(of_two_closed_switches_the_game_tries_one),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
