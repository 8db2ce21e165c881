#include <string.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/numbers.h"
#include "run/replay/timeline.h"
#include "support/test.h"

enum { MAX_FRAMES = 256, LITTLE_ROOM = 1 << 17 };

static uint32_t fingerprint(const struct moment *moment)
{
    uint32_t sum = (uint32_t)moment->board->time_us + moment->key + (uint32_t)moment->board->pill_count
                   + (uint32_t)strlen(moment->notes->reason);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            sum = sum * 31 + (moment->screen->pixels[y][x] & 0xffffff);
    return sum;
}

static struct playback_options death_scene(void)
{
    return (struct playback_options){.path = SOURCE_FOLDER "/tests/replay/scenes/death.mkv",
                                     .bot.agent = agent_find("rules")};
}

TEST(any_frame_in_any_order_is_what_a_straight_run_gives)
{
    const struct playback_options options = death_scene();
    uint32_t fingerprints[MAX_FRAMES] = {0};
    int count = 0;
    struct playback *playback = playback_open(&options);
    for (struct playback_frame frame; count < MAX_FRAMES && playback_next(playback, &frame) == READ_FRAME;)
        fingerprints[count++] = fingerprint(&frame.output.moment);
    playback_close(playback);
    assert_in_range(count, 80, MAX_FRAMES - 1);

    static struct timeline timeline;
    assert_true(timeline_open(&timeline, &options, LITTLE_ROOM));
    assert_int_equal(timeline.frame_count, count);
    const int visits[] = {0, 33, 32, count - 1, count - 2, 5, 4, 31, 32};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        while (timeline_has_work(&timeline, visits[i]))
            assert_true(timeline_work(&timeline, visits[i]));
        assert_true(timeline_holds(&timeline, visits[i]));
        assert_int_equal(fingerprint(rewind_moment(timeline.rewind, visits[i])), fingerprints[visits[i]]);
        if (visits[i] == count - 1)
            assert_false(timeline_holds(&timeline, 0));
    }
    timeline_close(&timeline);
}

TEST(deaths_are_known_before_the_bot_comes_to_them_unless_they_are_cut_off)
{
    static struct timeline timeline;
    struct playback_options options = death_scene();
    assert_true(timeline_open(&timeline, &options, LITTLE_ROOM));
    assert_int_equal(timeline.death_count, 1);
    timeline_close(&timeline);
    options.to_us = 500000;
    assert_true(timeline_open(&timeline, &options, LITTLE_ROOM));
    assert_int_equal(timeline.death_count, 0);
    assert_int_equal(timeline.frame_count, 8);
    timeline_close(&timeline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_in_any_order_is_what_a_straight_run_gives),
        cmocka_unit_test(deaths_are_known_before_the_bot_comes_to_them_unless_they_are_cut_off),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
