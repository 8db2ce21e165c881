/* `mspacbot replay --overlay`, with real keys and clicks. */
#include <stdlib.h>

#include "overlay/draw/theme.h"
#include "overlay/panel/transport.h"
#include "support/overlay_sample.h"
#include "support/window_user.h"

static struct point on_seek_bar(float share)
{
    const struct box bar = box_inset(control_box(CONTROL_SEEK), 1, 0);
    return point_towards(box_centre(bar), (struct point){bar.width, 0}, share - 0.5F);
}

static bool knob_is_at(const char *window, float share)
{
    return box_shows(user_look(window), box_around(on_seek_bar(share), 2, 2), COLOUR_TEXT);
}

TEST(it_plays_to_the_end_goes_back_and_plays_again)
{
    desktop_start((struct desktop_options){0});
    const char *scene = SOURCE_FOLDER "/tests/replay/scenes/ambush.mkv";
    struct program *replay = program_start(WORDS(MSPACBOT, "replay", scene, "--overlay", "--from", "4"));
    const char *window = desktop_await_window("mspacbot replay");
    AWAIT(knob_is_at(window, 1) && user_sees_focus_in(window));

    user_mouse(window, on_seek_bar(0.5F), "click");
    AWAIT(knob_is_at(window, 0.5F));
    program_run(WORDS("xdotool", "key", "Left"));
    AWAIT(!knob_is_at(window, 0.5F) && knob_is_at(window, 0.485F));
    program_run(WORDS("xdotool", "key", "Up", "Up", "space"));
    AWAIT(knob_is_at(window, 1));

    program_run(WORDS("xdotool", "key", "Escape"));
    assert_int_equal(program_wait(replay), EXIT_SUCCESS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {desktop_test(it_plays_to_the_end_goes_back_and_plays_again)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
