#include "mspacbot/game/rules.h"
#include "run/live/pacer.h"
#include "support/test.h"

enum { START_US = 1000000 };

static const struct x11_paint SILENT = {0};

TEST(a_period_does_not_drift_and_skips_what_it_missed)
{
    struct pacer pacer;
    pacer_init(&pacer, 65, START_US);
    for (int look = 0; look < 1000; look++) {
        const int64_t due_us = pacer_due_us(&pacer, &SILENT);
        assert_int_equal(due_us, START_US + look * 65000);
        pacer_note_look(&pacer, due_us, due_us + look % 7 * 3000);
    }
    const int64_t late_us = START_US + 1003 * 65000 + 1;
    pacer_note_look(&pacer, late_us, late_us);
    assert_int_equal(pacer_due_us(&pacer, &SILENT), START_US + 1004 * 65000);
}

TEST(with_no_period_each_frame_is_due_at_once)
{
    struct pacer pacer;
    pacer_init(&pacer, 0, START_US);
    for (int64_t frame_us = START_US; frame_us < 2 * START_US; frame_us += FRAME_US) {
        struct x11_paint paint = {.last_us = frame_us, .is_new = true, .is_complete = true};
        assert_int_equal(pacer_due_us(&pacer, &paint), frame_us);
        pacer_note_look(&pacer, frame_us, frame_us + 100);
        paint.is_new = false;
        assert_true(pacer_due_us(&pacer, &paint) > frame_us + 3 * FRAME_US);
    }
}

TEST(a_half_painted_frame_gets_a_moment_to_finish)
{
    for (int period_ms = 0; period_ms <= 65; period_ms += 65) {
        struct pacer pacer;
        pacer_init(&pacer, period_ms, START_US);
        const struct x11_paint paint = {.last_us = START_US, .is_new = true};
        assert_in_range(pacer_due_us(&pacer, &paint), START_US + 1, START_US + 3000);
    }
}

TEST(a_silent_window_is_looked_at_by_the_frame)
{
    struct pacer pacer;
    pacer_init(&pacer, 0, START_US);
    pacer_note_look(&pacer, START_US, START_US);
    assert_int_equal(pacer_due_us(&pacer, &SILENT), START_US + FRAME_US);
}

TEST(work_falls_to_what_fits_and_recovers)
{
    struct pacer pacer;
    pacer_init(&pacer, 0, START_US);
    for (int look = 0; look < 100; look++) {
        const int thought_us = 2 * FRAME_US * pacer.work_percent / 100;
        pacer_note_cost(&pacer, thought_us + 500, thought_us);
    }
    assert_in_range(pacer.work_percent, 25, 50);
    /* A slow grab is not the agent's fault. */
    for (int look = 0; look < 100; look++)
        pacer_note_cost(&pacer, FRAME_US, 1000);
    assert_int_equal(pacer.work_percent, 100);
}

TEST(late_keys_are_told_of_only_while_they_last)
{
    struct pacer pacer;
    pacer_init(&pacer, 0, 0);
    pacer_note_delay(&pacer, 5000000);
    assert_false(pacer_is_behind(&pacer));
    for (int look = 0; look < 20; look++)
        pacer_note_delay(&pacer, 80000);
    assert_true(pacer_is_behind(&pacer));
    for (int look = 0; look < 600; look++)
        pacer_note_delay(&pacer, FRAME_US);
    assert_false(pacer_is_behind(&pacer));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_period_does_not_drift_and_skips_what_it_missed),
        cmocka_unit_test(with_no_period_each_frame_is_due_at_once),
        cmocka_unit_test(a_half_painted_frame_gets_a_moment_to_finish),
        cmocka_unit_test(a_silent_window_is_looked_at_by_the_frame),
        cmocka_unit_test(work_falls_to_what_fits_and_recovers),
        cmocka_unit_test(late_keys_are_told_of_only_while_they_last),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
