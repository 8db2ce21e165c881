#include "overlay/window/placement.h"
#include "support/test.h"

static void assert_placed(struct rectangle desktop, struct rectangle beside, struct rectangle expected)
{
    const struct rectangle place = window_placement(800, 600, desktop, beside);
    assert_memory_equal(&place, &expected, sizeof place);
}

static const struct rectangle DESKTOP = {0, 0, 1920, 1080};

TEST(alone_it_is_centred_and_grows_on_a_large_desktop)
{
    assert_placed(DESKTOP, (struct rectangle){0}, (struct rectangle){560, 240, 800, 600});
    assert_placed((struct rectangle){0, 0, 3840, 2160}, (struct rectangle){0},
                  (struct rectangle){1320, 630, 1200, 900});
}

TEST(it_takes_a_side_with_room)
{
    assert_placed(DESKTOP, (struct rectangle){100, 50, 672, 864}, (struct rectangle){780, 50, 800, 600});
    assert_placed(DESKTOP, (struct rectangle){1200, 600, 448, 400}, (struct rectangle){392, 480, 800, 600});
    assert_placed((struct rectangle){0, 0, 1080, 1920}, (struct rectangle){200, 0, 672, 864},
                  (struct rectangle){200, 896, 800, 600});
}

TEST(it_shrinks_to_stay_clear_but_stays_on_the_desktop)
{
    assert_placed(DESKTOP, (struct rectangle){624, 108, 672, 864}, (struct rectangle){1304, 108, 616, 462});
    assert_placed(DESKTOP, DESKTOP, (struct rectangle){1360, 0, 560, 420});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alone_it_is_centred_and_grows_on_a_large_desktop),
        cmocka_unit_test(it_takes_a_side_with_room),
        cmocka_unit_test(it_shrinks_to_stay_clear_but_stays_on_the_desktop),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
