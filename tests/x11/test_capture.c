#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/x11/capture.h"
#include "support/puppet.h"

/* Both are exact at a depth of 16. */
enum { OURS = 0xff8200, OTHERS = 0x0000ff };

static struct x11_capture *capture;
static struct x11_frame frame;

static int close_all(void **state)
{
    x11_capture_close(capture);
    capture = nullptr;
    return desktop_stop(state);
}

static struct puppet *start_colour(uint32_t colour, int x)
{
    return puppet_start((struct puppet_options){.show = SHOW_COLOUR, .colour = colour, .x = x});
}

static struct puppet *start_and_capture(struct desktop_options options)
{
    desktop_start(options);
    struct puppet *puppet = start_colour(OURS, 0);
    capture = x11_capture_open(nullptr, puppet->window, (struct rectangle){0});
    return puppet;
}

/* In a fresh grab, or -1 if there is none. */
static int count_pixels(uint32_t colour)
{
    if (x11_capture_grab(capture, &frame) != X11_SEEN)
        return -1;
    int count = 0;
    for (int y = 0; y < frame.picture.height; y++)
        for (int x = 0; x < frame.picture.width; x++)
            count += (picture_row(&frame.picture, y)[x] & 0xffffff) == colour;
    return count;
}

static void await_whole_picture(void)
{
    AWAIT(count_pixels(OURS) == SCREEN_WIDTH * SCREEN_HEIGHT);
}

TEST(colours_are_the_same_at_each_depth)
{
    static const int DEPTHS[] = {16, 24, 30};
    for (size_t i = 0; i < sizeof DEPTHS / sizeof *DEPTHS; i++) {
        start_and_capture((struct desktop_options){.depth = DEPTHS[i]});
        await_whole_picture();
        assert_true(x11_capture_shares_memory(capture));
        close_all(nullptr);
    }
}

TEST(a_narrowed_grab_lasts_until_it_is_widened_or_the_window_changes)
{
    struct puppet *puppet = start_and_capture((struct desktop_options){0});
    await_whole_picture();
    x11_capture_narrow(capture, (struct rectangle){200, 280, 24, 8});
    assert_int_equal(count_pixels(OURS), 24 * 8);
    x11_capture_widen(capture);
    assert_int_equal(count_pixels(OURS), SCREEN_WIDTH * SCREEN_HEIGHT);
    x11_capture_narrow(capture, (struct rectangle){200, 280, 24, 8});
    puppet_command(puppet, "windowsize", "100", "100");
    AWAIT(count_pixels(OURS) == 100 * 100);
}

TEST(a_depth_of_8_is_refused)
{
    desktop_start((struct desktop_options){.depth = 8});
    program_start(WORDS("xev"));
    capture = x11_capture_open(nullptr, strtoul(desktop_await_window("Event Tester"), nullptr, 0),
                               (struct rectangle){0});
    assert_int_equal(x11_capture_grab(capture, &frame), X11_UNREADABLE);
}

TEST(a_covered_window_shows_itself)
{
    struct puppet *puppet = start_and_capture((struct desktop_options){.window_manager = true});
    start_colour(OTHERS, 100);
    await_whole_picture();
    puppet->colour = 0x123456;
    AWAIT(count_pixels(0x123456) == SCREEN_WIDTH * SCREEN_HEIGHT);
}

/* The server fills a new buffer from the screen, and a frozen program does not paint over that. */
TEST(what_covers_a_frozen_window_is_never_seen)
{
    desktop_start((struct desktop_options){0});
    struct puppet *puppet = start_colour(OURS, 0);
    puppet->show = SHOW_NOTHING_NEW;
    puppet_catch_up(puppet);
    start_colour(OTHERS, 100);
    capture = x11_capture_open(nullptr, puppet->window, (struct rectangle){0});
    assert_int_equal(count_pixels(OTHERS), 0);
    assert_int_equal(count_pixels(OURS), 100 * SCREEN_HEIGHT);

    puppet->show = SHOW_COLOUR;
    await_whole_picture();
    puppet->show = SHOW_NOTHING_NEW;
    puppet_catch_up(puppet);
    puppet_command(puppet, "windowsize", "300", "300");
    assert_int_equal(count_pixels(OTHERS), 0);
    puppet_command(puppet, "windowunmap", nullptr, nullptr);
    puppet_command(puppet, "windowmap", nullptr, nullptr);
    assert_int_equal(count_pixels(OTHERS), 0);
}

/* As on a change of workspace, where window managers unmap either the window or its frame. */
TEST(what_lay_beneath_a_window_that_is_mapped_or_enlarged_is_never_seen)
{
    desktop_start((struct desktop_options){0});
    puppet_command(start_colour(OTHERS, 0), "windowsize", "600", "600");
    struct puppet *puppet = puppet_start(
        (struct puppet_options){.show = SHOW_COLOUR, .colour = OURS, .in_child = true, .is_clear = true});
    capture = x11_capture_open(nullptr, puppet->painted_window, (struct rectangle){0});
    const char *const *const CHANGES[] = {
        WORDS("xdotool", "windowunmap", puppet->painted_id, "sleep", "0.1", "windowmap", puppet->painted_id),
        WORDS("xdotool", "windowunmap", puppet->id, "sleep", "0.1", "windowmap", puppet->id),
        WORDS("xdotool", "windowsize", puppet->id, "400", "400", "windowsize", puppet->painted_id, "300",
              "300")};
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++) {
        await_whole_picture();
        puppet->show = SHOW_NOTHING_NEW;
        puppet_catch_up(puppet);
        program_run(CHANGES[i]);
        assert_int_equal(count_pixels(OTHERS), 0);
        puppet->show = SHOW_COLOUR;
    }
    AWAIT(count_pixels(OURS) == 300 * 300);
}

TEST(a_frozen_window_stays_whole_when_it_is_moved_or_covered)
{
    struct puppet *puppet = start_and_capture((struct desktop_options){0});
    await_whole_picture();
    puppet->show = SHOW_NOTHING_NEW;
    puppet_catch_up(puppet);
    start_colour(OTHERS, 100);
    assert_int_equal(count_pixels(OURS), SCREEN_WIDTH * SCREEN_HEIGHT);
    puppet_command(puppet, "windowmove", "1200", "50");
    assert_int_equal(count_pixels(OURS), SCREEN_WIDTH * SCREEN_HEIGHT);
    puppet_command(puppet, "windowmove", "50", "50");
    puppet_command(puppet, "windowraise", nullptr, nullptr);
    assert_int_equal(count_pixels(OURS), SCREEN_WIDTH * SCREEN_HEIGHT);
}

TEST(it_follows_a_window_off_screen_resized_hidden_and_closed)
{
    struct puppet *puppet = start_and_capture((struct desktop_options){.window_manager = true});
    puppet_command(puppet, "windowmove", "1200", "900");
    puppet_catch_up(puppet);
    await_whole_picture();
    puppet_command(puppet, "windowsize", "300", "400");
    AWAIT(count_pixels(OURS) == 300 * 400);
    puppet_command(puppet, "windowminimize", nullptr, nullptr);
    AWAIT(x11_capture_grab(capture, &frame) == X11_HIDDEN);
    puppet_command(puppet, "windowactivate", nullptr, nullptr);
    AWAIT(count_pixels(OURS) == 300 * 400);
    puppet_command(puppet, "windowkill", nullptr, nullptr);
    AWAIT(x11_capture_grab(capture, &frame) == X11_CLOSED);
}

TEST(a_region_is_cut_to_the_window)
{
    desktop_start((struct desktop_options){0});
    const struct puppet *puppet =
        puppet_start((struct puppet_options){.show = SHOW_COLOUR, .colour = OURS, .in_child = true});
    capture = x11_capture_open(nullptr, puppet->window, (struct rectangle){CHILD_OFFSET_PX + 4, 0, 9000, 30});
    AWAIT(count_pixels(OURS) == (SCREEN_WIDTH - 4) * (30 - CHILD_OFFSET_PX));
    assert_int_equal(frame.picture.width, SCREEN_WIDTH + CHILD_OFFSET_PX - 4);
    x11_capture_close(capture);
    capture = x11_capture_open(nullptr, puppet->window, (struct rectangle){500, 0, 10, 10});
    assert_int_equal(x11_capture_grab(capture, &frame), X11_OFF_REGION);
}

TEST(a_picture_has_the_time_when_it_appeared)
{
    struct puppet *puppet = start_and_capture((struct desktop_options){0});
    await_whole_picture();
    const int64_t before_us = clock_now_us();
    puppet_catch_up(puppet);
    puppet->show = SHOW_NOTHING_NEW;
    puppet_catch_up(puppet);
    const struct x11_paint paint = x11_capture_poll(capture);
    assert_true(paint.is_new && paint.is_complete && paint.last_us > before_us);
    puppet_catch_up(puppet);
    assert_int_equal(x11_capture_grab(capture, &frame), X11_SEEN);
    assert_int_equal(frame.time_us, paint.last_us);

    assert_false(x11_capture_poll(capture).is_new);
    const int64_t now_us = clock_now_us();
    assert_int_equal(x11_capture_grab(capture, &frame), X11_SEEN);
    assert_true(frame.time_us >= now_us);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(colours_are_the_same_at_each_depth, close_all),
        cmocka_unit_test_teardown(a_narrowed_grab_lasts_until_it_is_widened_or_the_window_changes, close_all),
        cmocka_unit_test_teardown(a_depth_of_8_is_refused, close_all),
        cmocka_unit_test_teardown(a_covered_window_shows_itself, close_all),
        cmocka_unit_test_teardown(what_covers_a_frozen_window_is_never_seen, close_all),
        cmocka_unit_test_teardown(what_lay_beneath_a_window_that_is_mapped_or_enlarged_is_never_seen,
                                  close_all),
        cmocka_unit_test_teardown(a_frozen_window_stays_whole_when_it_is_moved_or_covered, close_all),
        cmocka_unit_test_teardown(it_follows_a_window_off_screen_resized_hidden_and_closed, close_all),
        cmocka_unit_test_teardown(a_region_is_cut_to_the_window, close_all),
        cmocka_unit_test_teardown(a_picture_has_the_time_when_it_appeared, close_all),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
