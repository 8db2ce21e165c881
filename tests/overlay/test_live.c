#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/overlay/live.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"
#include "support/overlay_sample.h"
#include "support/puppet.h"
#include "support/window_user.h"

/* The explorer stands in for the game: it takes the focus, and shows the keys that reach it. */
static const char *game;
static const char *window;
static struct live_overlay *overlay;
static struct sample *sample;

static void start(bool window_manager, bool only_view)
{
    desktop_start((struct desktop_options){.width = 2700, .height = 700, .window_manager = window_manager});
    program_start(WORDS(MSPACBOT, "ghosts"));
    game = desktop_await_window("mspacbot ghosts");
    AWAIT(user_sees_focus_in(game));
    sample = sample_create();
    overlay = live_overlay_open(
        &(struct live_overlay_options){only_view, {918, 46, OVERLAY_WIDTH, OVERLAY_HEIGHT}});
    assert_non_null(overlay);
    window = desktop_await_window("mspacbot overlay");
    live_overlay_show(overlay, &sample->moment);
    AWAIT(sample_layer_shows(user_look(window), SWITCH_PATH));
}

static int stop(void **)
{
    live_overlay_close(overlay);
    overlay = nullptr;
    free(sample);
    sample = nullptr;
    return desktop_stop(nullptr);
}

static void flip(enum overlay_switch layer)
{
    const bool shown = sample_layer_shows(user_look(window), layer);
    user_mouse(window, box_centre(switch_box(layer)), "click");
    AWAIT(sample_layer_shows(user_look(window), layer) != shown);
}

static void assert_game_has_the_keys(void)
{
    assert_true(user_sees_focus_in(game));
    program_run(WORDS("xdotool", "key", "p", "Left"));
    AWAIT(tile_shows(user_look(game), 11, 22, 0xff0000));
    assert_false(live_overlay_poll(overlay, &(struct overlay_event){0}));
}

static void assert_event(enum overlay_event_kind kind, const char *key)
{
    struct overlay_event event;
    AWAIT(live_overlay_poll(overlay, &event));
    assert_int_equal(event.kind, kind);
    if (key)
        assert_string_equal(event.key, key);
}

TEST(clicks_switch_every_layer_and_leave_the_focus_alone)
{
    start(true, false);
    for (enum overlay_switch layer = SWITCH_PICTURE; layer < SWITCH_HOLD; layer++)
        flip(layer);
    user_mouse(window, (struct point){OVERLAY_WIDTH / 2.0F, -8}, "click");
    flip(SWITCH_PATH);
    assert_game_has_the_keys();
    user_close(window);
    assert_event(OVERLAY_CLOSED, nullptr);
}

TEST(with_no_window_manager_it_takes_neither_focus_nor_signals)
{
    start(false, false);
    flip(SWITCH_GRAPH);
    assert_game_has_the_keys();
    struct sigaction action;
    sigaction(SIGINT, nullptr, &action);
    assert_true(action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN);

    user_mouse(window, box_centre(switch_box(SWITCH_HOLD)), "click");
    AWAIT(tile_shows(user_look(window), -1, 0, COLOUR_WARNING));
    notes_clear(&sample->notes);
    live_overlay_show(overlay, &sample->moment);
    flip(SWITCH_GRAPH);
    assert_true(sample_layer_shows(user_look(window), SWITCH_PATH));
    user_mouse(window, box_centre(switch_box(SWITCH_HOLD)), "click");
    AWAIT(!sample_layer_shows(user_look(window), SWITCH_PATH));
}

TEST(as_the_only_view_it_reports_keys_and_shows_the_whole_window)
{
    start(true, true);
    assert_game_has_the_keys();
    user_mouse(window, box_centre(switch_box(SWITCH_HOLD)), "click");
    AWAIT(user_sees_focus_in(window));
    program_run(WORDS("xdotool", "key", "x", "Tab", "keydown", "p"));
    assert_event(OVERLAY_KEY_DOWN, "Tab");
    assert_event(OVERLAY_KEY_UP, "Tab");
    assert_event(OVERLAY_KEY_DOWN, "p");
    program_run(WORDS("xdotool", "windowfocus", game));
    assert_event(OVERLAY_KEY_UP, "p");

    uint32_t pixel = SAMPLE_PICTURE_COLOUR;
    live_overlay_show_window(overlay, &(struct picture){1, 1, 1, &pixel}, "paused");
    AWAIT(tile_shows(user_look(window), 14, 14, SAMPLE_PICTURE_COLOUR));
}

/* The editor lies under the pointer, in the middle of the screen, where the overlay opens. */
static void assert_typing_stays_until_a_click(void)
{
    struct puppet *editor =
        puppet_start((struct puppet_options){.title = "editor", .show = SHOW_TEXT, .x = 600, .y = 400});
    AWAIT(program_run(WORDS("xdotool", "key", "p")) && editor->presses > 0);
    overlay = live_overlay_open(&(struct live_overlay_options){.only_view = true});
    window = desktop_await_window("mspacbot overlay");
    puppet_catch_up(editor);
    const int presses = editor->presses;
    program_run(WORDS("xdotool", "sleep", "0.2", "key", "Tab"));
    puppet_catch_up(editor);
    assert_int_equal(editor->presses, presses + 1);

    user_mouse(window, (struct point){20, 20}, "click");
    struct overlay_event event;
    AWAIT(program_run(WORDS("xdotool", "key", "Return")) && live_overlay_poll(overlay, &event));
    assert_string_equal(event.key, "Return");
}

TEST(the_only_view_swallows_no_typing_under_bspwm)
{
    desktop_start((struct desktop_options){0});
    program_start(WORDS("bspwm", "-c", "/bin/true"));
    AWAIT(strstr(program_run(WORDS("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")), "window id"));
    assert_typing_stays_until_a_click();
}

TEST(the_only_view_swallows_no_typing_with_no_window_manager)
{
    desktop_start((struct desktop_options){0});
    assert_typing_stays_until_a_click();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(clicks_switch_every_layer_and_leave_the_focus_alone, stop),
        cmocka_unit_test_teardown(with_no_window_manager_it_takes_neither_focus_nor_signals, stop),
        cmocka_unit_test_teardown(as_the_only_view_it_reports_keys_and_shows_the_whole_window, stop),
        cmocka_unit_test_teardown(the_only_view_swallows_no_typing_under_bspwm, stop),
        cmocka_unit_test_teardown(the_only_view_swallows_no_typing_with_no_window_manager, stop),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
