#include <SDL_version.h>
#include <stdlib.h>

#include "overlay/draw/figures.h"
#include "overlay/draw/theme.h"
#include "overlay/explorer/exhibit.h"
#include "overlay/layout.h"
#include "support/overlay_sample.h"
#include "support/window_user.h"

static const char *window;

static bool shows(int col, int row, uint32_t colour)
{
    return tile_shows(user_look(window), col, row, colour);
}

static void press(const char *key)
{
    program_run(WORDS("xdotool", "key", key));
}

static struct program *start_explorer(void)
{
    desktop_start((struct desktop_options){.window_manager = true});
    struct program *explorer = program_start(WORDS(MSPACBOT, "ghosts"));
    window = desktop_await_window("mspacbot ghosts");
    AWAIT(user_sees_focus_in(window) && shows(13, 23, COLOUR_PLAYER));
    return explorer;
}

TEST(keys_turn_her_move_everyone_and_restart)
{
    struct program *explorer = start_explorer();
    assert_true(shows(9, 23, ghost_colour(PINKY)));
    press("shift+Up");
    AWAIT(shows(9, 19, ghost_colour(PINKY)));
    assert_true(shows(13, 23, COLOUR_PLAYER) && shows(16, 8, ghost_colour(BLINKY)));
    press("Left");
    press("a");
    AWAIT(shows(11, 23, COLOUR_PLAYER) && shows(18, 9, ghost_colour(BLINKY)));
    assert_false(shows(13, 23, COLOUR_PLAYER) || shows(16, 8, ghost_colour(BLINKY)));
    press("r");
    AWAIT(shows(13, 23, COLOUR_PLAYER));
    press("Escape");
    assert_int_equal(program_wait(explorer), EXIT_SUCCESS);
}

/* The arrow on the exit that Blinky takes first. */
static bool shows_blinkys_details(void)
{
    return shows(18, 9, COLOUR_TEXT);
}

TEST(keys_and_clicks_change_the_mode_and_hide_details)
{
    struct program *explorer = start_explorer();
    assert_true(shows_blinkys_details());
    press("1");
    AWAIT(!shows_blinkys_details());
    assert_true(shows(13, 22, ghost_colour(BLINKY)));
    press("b");
    AWAIT(shows_blinkys_details());
    user_mouse(window, box_centre(ghost_card_box(BLINKY)), "click");
    AWAIT(!shows_blinkys_details());
    press("m");
    AWAIT(shows(27, 31, ghost_colour(INKY)) && !shows(13, 22, ghost_colour(BLINKY)));
    press("m");
    AWAIT(shows(17, 8, COLOUR_EDIBLE) && !shows(27, 31, ghost_colour(INKY)));
    user_mouse(window, box_centre(mode_button_box(MODE_CHASE)), "click");
    AWAIT(shows(13, 22, ghost_colour(BLINKY)));
    user_close(window);
    assert_int_equal(program_wait(explorer), EXIT_SUCCESS);
}

TEST(without_a_display_it_says_so)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    struct program *explorer = program_start(WORDS(MSPACBOT, "ghosts"));
    assert_int_equal(program_wait(explorer), EXIT_FAILURE);
    assert_true(program_said(explorer, "set DISPLAY"));
}

TEST(an_sdl_that_can_crash_on_wayland_goes_there_only_when_told)
{
    SDL_version linked;
    SDL_GetVersion(&linked);
    if (linked.minor >= 30)
        skip();
    struct program *explorer =
        program_start(WORDS("env", "-u", "DISPLAY", "WAYLAND_DISPLAY=absent", MSPACBOT, "ghosts"));
    assert_int_equal(program_wait(explorer), EXIT_FAILURE);
    assert_true(program_said(explorer, "(x11 not available)"));
    assert_true(program_said(explorer, "SDL_VIDEODRIVER=wayland"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(keys_turn_her_move_everyone_and_restart),
        desktop_test(keys_and_clicks_change_the_mode_and_hide_details),
        desktop_test(without_a_display_it_says_so),
        desktop_test(an_sdl_that_can_crash_on_wayland_goes_there_only_when_told),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
