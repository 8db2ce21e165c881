#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"
#include "overlay/panel/transport.h"
#include "support/overlay_sample.h"
#include "support/window_user.h"

static const int DEATHS[] = {250, 750};
static const struct transport MIDWAY = {.frame = 500,
                                        .frame_count = 1001,
                                        .length_us = 20000000,
                                        .speed_percent = 100,
                                        .deaths = DEATHS,
                                        .death_count = COUNT_OF(DEATHS)};

static const struct {
    const char *key;
    enum control control; /* CONTROLS if it has no button */
    struct transport_command command;
} USES[] = {
    {"space", CONTROL_PLAY, {TRANSPORT_PAUSE, 0}},
    {"Left", CONTROL_BACK, {TRANSPORT_STEP, 499}},
    {"Right", CONTROL_FORWARD, {TRANSPORT_STEP, 501}},
    {"Prior", CONTROL_EARLIER_DEATH, {TRANSPORT_STEP, 150}},
    {"Next", CONTROL_LATER_DEATH, {TRANSPORT_STEP, 650}},
    {"Down", CONTROL_SLOWER, {TRANSPORT_SPEED, 50}},
    {"Up", CONTROL_FASTER, {TRANSPORT_SPEED, 200}},
    {"shift+Left", CONTROLS, {TRANSPORT_STEP, 450}},
    {"Home", CONTROLS, {TRANSPORT_SEEK, 0}},
    {"End", CONTROLS, {TRANSPORT_SEEK, 1000}},
    {"Escape", CONTROLS, {TRANSPORT_QUIT, 0}},
};

static struct replay_overlay *overlay;
static const char *window;

static const struct picture *served(void)
{
    replay_overlay_wait(overlay, 0);
    return user_look(window);
}

static int start(void **)
{
    desktop_start((struct desktop_options){0});
    overlay = replay_overlay_open("sample");
    assert_non_null(overlay);
    window = desktop_await_window("mspacbot replay: sample");
    struct sample *sample = sample_create();
    replay_overlay_show(overlay, &sample->moment, &MIDWAY);
    free(sample);
    AWAIT(sample_layer_shows(served(), SWITCH_PATH) && user_sees_focus_in(window));
    return 0;
}

static int stop(void **)
{
    replay_overlay_close(overlay);
    return desktop_stop(nullptr);
}

static void assert_command(struct transport_command expected)
{
    struct transport_command command;
    AWAIT((command = replay_overlay_wait(overlay, 0)).action != TRANSPORT_NOTHING);
    assert_int_equal(command.action, expected.action);
    assert_int_equal(command.value, expected.value);
}

TEST(keys_and_buttons_give_their_commands)
{
    for (int i = 0; i < COUNT_OF(USES); i++) {
        program_run(WORDS("xdotool", "key", USES[i].key));
        assert_command(USES[i].command);
        if (USES[i].control == CONTROLS)
            continue;
        user_mouse(window, box_centre(control_box(USES[i].control)), "click");
        assert_command(USES[i].command);
    }
}

static struct point on_seek_bar(float share)
{
    const struct box bar = control_box(CONTROL_SEEK);
    return (struct point){bar.x + share * bar.width, box_centre(bar).y};
}

TEST(the_seek_bar_marks_deaths_and_can_be_dragged)
{
    assert_true(box_shows(served(), box_around(on_seek_bar(0.25F), 2, 2), COLOUR_DANGER));
    assert_true(box_shows(served(), box_around(on_seek_bar(0.5F), 2, 2), COLOUR_TEXT));
    assert_false(box_shows(served(), box_around(on_seek_bar(0.6F), 2, 2), COLOUR_DANGER));
    user_mouse(window, on_seek_bar(0.25F), "mousedown");
    assert_command((struct transport_command){TRANSPORT_SEEK, 251});
    user_mouse(window, on_seek_bar(1.01F), "mouseup");
    assert_command((struct transport_command){TRANSPORT_SEEK, 1000});
}

TEST(digits_and_clicks_switch_layers_at_any_size)
{
    program_run(WORDS("xdotool", "key", "7"));
    AWAIT(!sample_layer_shows(served(), SWITCH_PATH));
    program_run(WORDS("xdotool", "windowsize", "--sync", window, "432", "332"));
    const struct box chosen_path = {40, 264, 8, 8};
    AWAIT(box_shows(served(), (struct box){112, 8, 8, 4}, SAMPLE_PICTURE_COLOUR)
          && box_shows(served(), (struct box){0, 310, 8, 8}, COLOUR_BACKGROUND));
    assert_false(box_shows(served(), chosen_path, COLOUR_GOOD));
    user_mouse(window, point_towards((struct point){0, 0}, box_centre(switch_box(SWITCH_PATH)), 0.5F),
               "click");
    AWAIT(box_shows(served(), chosen_path, COLOUR_GOOD));
}

TEST(commands_stay_inside_the_replay)
{
    struct transport only = {.frame_count = 1, .paused = true, .speed_percent = 800};
    const struct point nowhere = {0, 0};
    assert_int_equal(control_command(CONTROL_BACK, &only, nowhere).value, 0);
    assert_int_equal(control_command(CONTROL_FORWARD, &only, nowhere).value, 0);
    assert_int_equal(control_command(CONTROL_PLAY, &only, nowhere).action, TRANSPORT_PLAY);
    assert_int_equal(control_command(CONTROL_FASTER, &only, nowhere).action, TRANSPORT_NOTHING);
    assert_int_equal(control_command(CONTROL_LATER_DEATH, &only, nowhere).action, TRANSPORT_NOTHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_buttons_give_their_commands),
        cmocka_unit_test(the_seek_bar_marks_deaths_and_can_be_dragged),
        cmocka_unit_test(digits_and_clicks_switch_layers_at_any_size),
        cmocka_unit_test(commands_stay_inside_the_replay),
    };
    return cmocka_run_group_tests(tests, start, stop);
}
