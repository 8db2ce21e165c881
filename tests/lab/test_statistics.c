#include <math.h>

#include "lab/report/charts.h"
#include "mspacbot/base/numbers.h"
#include "support/test.h"

TEST(the_interval_is_students)
{
    static const struct {
        int count;
        double t;
    } TABLE[] = {{2, 12.706}, {4, 3.182}, {6, 2.571}, {10, 2.262}, {100, 1.984}};
    double values[100];
    for (int i = 0; i < COUNT_OF(values); i++)
        values[i] = i % 2 ? 9 : 11;
    for (int i = 0; i < COUNT_OF(TABLE); i++) {
        const struct mean mean = mean_of(values, TABLE[i].count);
        assert_float_equal(mean.value, 10, 1e-6);
        assert_float_equal((mean.margin * sqrt(TABLE[i].count - 1)), TABLE[i].t, 0.001);
    }
    assert_true(isnan(mean_of(values, 1).margin));
}

TEST(unfinished_and_unread_games_are_left_out)
{
    const struct game_result results[] = {
        {.score = 900, .level = 3, .levels_cleared = 2},
        {.score = 100, .deaths = 3},
        {.score = UNKNOWN},
        {.score = 5000, .end = END_INTERRUPTED},
        {.score = 200},
        {.score = 400, .end = END_TIME},
    };
    const struct summary summary = summary_of(results, COUNT_OF(results));
    assert_int_equal(summary.score.count, 4);
    assert_true(summary.score.value == 400 && summary.median == 300);
    assert_int_equal(summary.best, 900);
    assert_int_equal(summary.clearing_games, 1);
}

TEST(pairing_finds_a_gain_that_the_spread_of_seeds_hides)
{
    const struct game_result first[] = {{.score = 1000}, {.score = 9000}, {.score = 5000}, {.score = 70}};
    const struct game_result rival[] = {
        {.score = 1100}, {.score = 9110}, {.score = 5090}, {.end = END_INTERRUPTED}};
    struct comparison comparison = comparison_of(first, rival, 4);
    assert_true(comparison.gain.count == 3 && comparison.gain.value == 100 && comparison.wins == 3);
    assert_string_equal(comparison_verdict(&comparison), "better");
    comparison = comparison_of(first, rival + 1, 2);
    assert_string_equal(comparison_verdict(&comparison), "not shown to differ");
}

TEST(a_game_that_a_limit_ended_is_no_loss)
{
    const struct game_result results[] = {{.levels_cleared = 0},
                                          {.levels_cleared = 1, .end = END_TIME},
                                          {.levels_cleared = 1},
                                          {.levels_cleared = 2, .end = END_LEVELS}};
    double shares[SURVIVAL_STEPS];
    assert_int_equal(survival_shares(results, COUNT_OF(results), shares), 3);
    assert_true(shares[0] == 1 && shares[1] == 0.75 && shares[2] == 0.375);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_is_students),
        cmocka_unit_test(unfinished_and_unread_games_are_left_out),
        cmocka_unit_test(pairing_finds_a_gain_that_the_spread_of_seeds_hides),
        cmocka_unit_test(a_game_that_a_limit_ended_is_no_loss),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
