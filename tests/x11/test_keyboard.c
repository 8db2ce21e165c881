#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <poll.h>
#include <string.h>

#include "mspacbot/x11/keyboard.h"
#include "support/puppet.h"

static struct x11_keyboard *keyboard;
static struct puppet *game, *other;

static int start(void **)
{
    desktop_start((struct desktop_options){0});
    game = puppet_start((struct puppet_options){.show = SHOW_NOTHING_NEW});
    other = puppet_start((struct puppet_options){.show = SHOW_NOTHING_NEW, .x = 300});
    keyboard = x11_keyboard_open(nullptr);
    x11_keyboard_aim(keyboard, &(struct x11_window){.id = game->window, .top_level = game->window});
    puppet_focus(game);
    return 0;
}

static int stop(void **state)
{
    x11_keyboard_close(keyboard);
    return desktop_stop(state);
}

/* Returns once both windows have had their keys. */
static enum x11_obstacle try_to_hold(const char *name)
{
    struct x11_keys keys = {0};
    x11_keys_add(&keys, x11_keyboard_find(keyboard, name));
    const enum x11_obstacle obstacle = x11_keyboard_hold(keyboard, &keys);
    x11_keyboard_release_abandoned(keyboard, &(struct x11_keys){0});
    puppet_catch_up(game);
    puppet_catch_up(other);
    return obstacle;
}

static bool hold(const char *name)
{
    return try_to_hold(name) == X11_NO_OBSTACLE;
}

TEST(a_new_key_replaces_the_old)
{
    assert_true(hold("Left") && hold("Left") && hold("Up"));
    assert_int_equal(game->presses, 2);
    assert_int_equal(keys_down(), 1);
    assert_true(hold(""));
    assert_int_equal(keys_down(), 0);
}

TEST(another_window_gets_no_key)
{
    assert_true(hold("Left"));
    puppet_focus(other);
    assert_int_equal(try_to_hold("Left"), X11_NO_FOCUS);
    assert_int_equal(try_to_hold("Up"), X11_NO_FOCUS);
    assert_int_equal(keys_down(), 0);
    assert_int_equal(other->presses, 0);
    puppet_focus(game);
    assert_true(hold("Left"));
    assert_int_equal(game->presses, 2);
}

TEST(the_loss_of_focus_wakes_us_to_release_the_key)
{
    assert_true(hold("Left"));
    x11_keyboard_poll(keyboard);
    puppet_focus(other);
    AWAIT(poll(&(struct pollfd){x11_keyboard_descriptor(keyboard), POLLIN, 0}, 1, 0) == 1);
    x11_keyboard_poll(keyboard);
    AWAIT(keys_down() == 0);
}

TEST(a_key_is_pressed_afresh_after_a_loss_of_focus_too_short_to_see)
{
    assert_true(hold("Left"));
    puppet_focus(other);
    puppet_focus(game);
    assert_true(hold("Left"));
    assert_int_equal(game->presses, 2);
}

TEST(a_held_key_does_not_repeat_into_another_window)
{
    Display *display = XOpenDisplay(nullptr);
    XKeyboardState before, after;
    XGetKeyboardControl(display, &before);
    XkbSetAutoRepeatRate(display, XkbUseCoreKbd, 1, 1);
    XSync(display, False);
    assert_true(hold("Left"));
    puppet_focus(other);
    puppet_catch_up(other);
    assert_int_equal(keys_down(), 1);
    assert_int_equal(other->presses, 0);
    XGetKeyboardControl(display, &after);
    assert_memory_equal(before.auto_repeats, after.auto_repeats, sizeof before.auto_repeats);
    XCloseDisplay(display);
}

static Display *lock_screen(void)
{
    Display *locker = XOpenDisplay(nullptr);
    assert_int_equal(
        XGrabKeyboard(locker, DefaultRootWindow(locker), False, GrabModeAsync, GrabModeAsync, CurrentTime),
        GrabSuccess);
    return locker;
}

TEST(a_screen_locker_gets_no_key)
{
    assert_true(hold("Left"));
    Display *locker = lock_screen();
    assert_int_equal(try_to_hold("5"), X11_KEYBOARD_GRABBED);
    assert_int_equal(keys_down(), 0);
    XCloseDisplay(locker);
    AWAIT(hold("5"));
}

TEST(nor_does_one_that_came_before_us)
{
    Display *locker = lock_screen();
    keyboard = x11_keyboard_reopen(keyboard, nullptr);
    assert_int_equal(try_to_hold("5"), X11_KEYBOARD_GRABBED);
    XCloseDisplay(locker);
    AWAIT(hold("5"));
}

/* On the server's own keyboard, as a finger does. */
static void press_by_hand(uint8_t code)
{
    Display *display = XOpenDisplay(nullptr);
    int count = 0;
    XDeviceInfo *devices = XListInputDevices(display, &count);
    for (int i = 0; i < count; i++)
        if (strcmp(devices[i].name, "Xvfb keyboard") == 0) {
            XDevice *device = XOpenDevice(display, devices[i].id);
            XTestFakeDeviceKeyEvent(display, device, code, True, nullptr, 0, CurrentTime);
            XCloseDevice(display, device);
        }
    XFreeDeviceList(devices);
    XCloseDisplay(display);
}

TEST(a_newcomer_releases_a_stuck_key_but_not_the_users_or_another_bots)
{
    struct x11_keys suspects = {0};
    for (const char *const *name = WORDS("Left", "Up", "Down"); *name; name++)
        x11_keys_add(&suspects, x11_keyboard_find(keyboard, *name));
    assert_true(hold("Left"));
    press_by_hand(x11_keyboard_find(keyboard, "Up"));
    program_run(WORDS("xdotool", "keydown", "Down", "keydown", "x"));
    assert_int_equal(keys_down(), 4);
    struct x11_keyboard *newcomer = x11_keyboard_open(nullptr);
    x11_keyboard_release_abandoned(newcomer, &suspects);
    x11_keyboard_close(newcomer);
    assert_int_equal(keys_down(), 3);
    program_run(WORDS("xdotool", "keyup", "Down"));
    assert_int_equal(keys_down(), 3);
}

TEST(no_key_joins_a_modifier_that_the_user_holds)
{
    program_run(WORDS("xdotool", "keydown", "Super_L"));
    assert_int_equal(try_to_hold("Left"), X11_MODIFIER_HELD);
    program_run(WORDS("xdotool", "keyup", "Super_L"));
    assert_true(hold("Left"));
}

TEST(a_focus_that_nobody_has_is_taken)
{
    Display *display = XOpenDisplay(nullptr);
    XSetInputFocus(display, PointerRoot, RevertToNone, CurrentTime);
    XWarpPointer(display, None, other->window, 0, 0, 0, 0, 10, 10);
    XCloseDisplay(display);
    AWAIT(hold("Left"));
    assert_int_equal(game->presses, 1);
    assert_int_equal(other->presses, 0);
}

TEST(keys_are_named_by_symbol_or_place)
{
    const uint8_t five = x11_keyboard_find(keyboard, "5");
    assert_int_equal(x11_keyboard_find(keyboard, "<AE05>"), five);
    assert_int_equal(x11_keyboard_find(keyboard, "LEFT"), x11_keyboard_find(keyboard, "<LEFT>"));
    assert_int_equal(x11_keyboard_find(keyboard, "Space"), x11_keyboard_find(keyboard, "<SPCE>"));
    assert_int_equal(x11_keyboard_find(keyboard, "no such key"), 0);

    /* This layout has 5 on another key. */
    program_run(WORDS("setxkbmap", "us", "-variant", "dvp"));
    struct x11_keyboard *dvorak = x11_keyboard_open(nullptr);
    assert_int_equal(x11_keyboard_find(dvorak, "5"), five);
    assert_int_equal(x11_keyboard_find(dvorak, "o"), x11_keyboard_find(dvorak, "<AC02>"));
    x11_keyboard_close(dvorak);
}

#define keyboard_test(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        keyboard_test(a_new_key_replaces_the_old),
        keyboard_test(another_window_gets_no_key),
        keyboard_test(the_loss_of_focus_wakes_us_to_release_the_key),
        keyboard_test(a_key_is_pressed_afresh_after_a_loss_of_focus_too_short_to_see),
        keyboard_test(a_held_key_does_not_repeat_into_another_window),
        keyboard_test(a_screen_locker_gets_no_key),
        keyboard_test(nor_does_one_that_came_before_us),
        keyboard_test(a_newcomer_releases_a_stuck_key_but_not_the_users_or_another_bots),
        keyboard_test(no_key_joins_a_modifier_that_the_user_holds),
        keyboard_test(a_focus_that_nobody_has_is_taken),
        keyboard_test(keys_are_named_by_symbol_or_place),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
