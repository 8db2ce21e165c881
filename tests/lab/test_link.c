#include "lab/bench/link.h"
#include "mspacbot/game/rules.h"
#include "support/test.h"

enum { FRAMES = 100000, FRAMES_A_KEY = 10 };

/* Changes the key every few frames, and counts the changes by how many frames they took. */
static void count_delays(struct link_options options, int delays[FRAMES_A_KEY])
{
    struct link link;
    link_init(&link, &options, 1);
    enum direction held = DIR_NONE;
    for (int frame = 1; frame <= FRAMES; frame++) {
        const enum direction stick = link_stick(&link, frame);
        delays[frame % FRAMES_A_KEY] += stick != held;
        held = stick;
        if (frame >= FRAMES_A_KEY)
            link_send(&link, frame, (enum direction)(frame / FRAMES_A_KEY % DIRECTIONS));
    }
}

TEST(a_key_is_first_used_lag_steps_later)
{
    for (int lag = 1; lag <= 4; lag++) {
        int delays[FRAMES_A_KEY] = {0};
        count_delays((struct link_options){.frame_us = FRAME_US, .lag_frames = lag}, delays);
        for (int delay = 0; delay < FRAMES_A_KEY; delay++)
            assert_int_equal(delays[delay], delay == lag ? FRAMES / FRAMES_A_KEY - 1 : 0);
    }
}

TEST(jitter_makes_its_share_of_keys_one_frame_later)
{
    int delays[FRAMES_A_KEY] = {0};
    count_delays((struct link_options){.frame_us = FRAME_US, .lag_frames = 2, .jitter_percent = 10}, delays);
    assert_in_range(delays[3], 900, 1100);
    assert_int_equal(delays[2] + delays[3], FRAMES / FRAMES_A_KEY - 1);
}

TEST(a_changing_lag_stays_near_the_given_one)
{
    int delays[FRAMES_A_KEY] = {0};
    count_delays((struct link_options){.frame_us = FRAME_US, .lag_frames = 2, .changing_lag = true}, delays);
    for (int delay = 0; delay < FRAMES_A_KEY; delay++)
        assert_int_equal(delays[delay] > 0, delay >= 1 && delay <= 4);
}

TEST(the_last_key_sent_is_the_one_that_stays)
{
    struct link link;
    link_init(&link, &(struct link_options){.frame_us = FRAME_US, .lag_frames = 2, .jitter_percent = 50}, 1);
    for (int frame = 1; frame < 1000; frame++) {
        const enum direction stick = link_stick(&link, frame);
        if (frame % FRAMES_A_KEY > 5)
            assert_int_equal(stick, DIR_LEFT);
        link_send(&link, frame, frame % FRAMES_A_KEY == 1 ? DIR_UP : DIR_LEFT);
    }
}

static int count_looks(struct link_options options)
{
    struct link link;
    link_init(&link, &options, 1);
    int looks = 0;
    int64_t time_us, last_us = 0;
    for (int64_t frame = 1; frame <= FRAMES; frame++)
        if (link_looks(&link, frame, &time_us)) {
            assert_true(time_us > last_us);
            assert_in_range(time_us - link.start_us, frame * FRAME_US - WOBBLE_US,
                            frame * FRAME_US + WOBBLE_US);
            last_us = time_us;
            looks++;
        }
    return looks;
}

TEST(looks_keep_their_period_and_miss_their_share)
{
    const int ticks = (int)((int64_t)FRAMES * FRAME_US / 65000);
    assert_in_range(count_looks((struct link_options){.frame_us = FRAME_US, .period_us = 65000}), ticks - 1,
                    ticks + 1);
    assert_in_range(count_looks((struct link_options){.frame_us = FRAME_US}), 98900, 99100);
    assert_in_range(count_looks((struct link_options){.frame_us = FRAME_US, .dropped_percent = 10}), 89700,
                    90300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_first_used_lag_steps_later),
        cmocka_unit_test(jitter_makes_its_share_of_keys_one_frame_later),
        cmocka_unit_test(a_changing_lag_stays_near_the_given_one),
        cmocka_unit_test(the_last_key_sent_is_the_one_that_stays),
        cmocka_unit_test(looks_keep_their_period_and_miss_their_share),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
