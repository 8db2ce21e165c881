#include <stdlib.h>
#include <string.h>

#include "mspacbot/run/timings.h"
#include "support/scratch.h"

TEST(percentiles_are_right_to_one_percent)
{
    struct timings *timings = timings_create();
    for (int i = 1; i <= 1000; i++)
        timings_add(timings, &(struct moment){.stage_us[STAGE_GRAB] = 100 * i}, -1);
    scratch_catch_errors();
    timings_print(timings, false);
    const char *table = scratch_errors();
    timings_destroy(timings);

    char *number = strstr(table, "grab") + strlen("grab");
    static const int EXPECTED_US[] = {50000, 90000, 99000, 100000};
    for (int i = 0; i < 4; i++)
        assert_in_range(strtol(number, &number, 10), EXPECTED_US[i] * 99 / 100, EXPECTED_US[i] * 101 / 100);
    assert_null(strstr(table, "picture_to_key"));
    assert_non_null(strstr(table, "1000 looks"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(percentiles_are_right_to_one_percent)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
