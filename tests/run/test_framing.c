#include "run/live/framing.h"
#include "support/test.h"

static const struct picture WIDE = {.width = 1920, .height = 1080};
static const struct playfield CENTRED = {555, 0, 810, 1080};
static struct rectangle part;

static enum framing_step after_looks(int looks, struct picture picture, struct playfield playfield,
                                     bool shows_maze)
{
    static const struct maze maze;
    const struct sighting sighting = {.maze = shows_maze ? &maze : nullptr};
    const struct bot_output output = {
        .sighting = &sighting, .has_playfield = playfield.width > 0, .playfield = playfield};
    struct framing framing = {0};
    while (--looks > 0)
        framing_follow(&framing, &picture, &output, &part);
    return framing_follow(&framing, &picture, &output, &part);
}

TEST(a_steady_maze_narrows_the_grab_to_it_and_a_tile_more)
{
    assert_int_equal(after_looks(100, WIDE, CENTRED, true), FRAMING_NARROW);
    assert_memory_equal(&part, (&(struct rectangle){526, 0, 868, 1080}), sizeof part);
    const struct picture narrowed = {.width = part.width, .height = part.height};
    assert_int_equal(after_looks(100, narrowed, (struct playfield){29, 0, 810, 1080}, true), FRAMING_KEEP);
}

TEST(a_glimpse_or_a_title_does_not)
{
    assert_int_equal(after_looks(3, WIDE, CENTRED, true), FRAMING_KEEP);
    assert_int_equal(after_looks(100, WIDE, CENTRED, false), FRAMING_KEEP);
}

TEST(a_game_that_is_lost_or_cut_off_widens_it)
{
    assert_int_equal(after_looks(100, WIDE, (struct playfield){0}, false), FRAMING_WIDEN);
    assert_int_equal(after_looks(100, WIDE, (struct playfield){-20, 0, 810, 1080}, true), FRAMING_WIDEN);
    assert_int_equal(after_looks(100, WIDE, (struct playfield){555, 20, 810, 1080}, true), FRAMING_WIDEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_maze_narrows_the_grab_to_it_and_a_tile_more),
        cmocka_unit_test(a_glimpse_or_a_title_does_not),
        cmocka_unit_test(a_game_that_is_lost_or_cut_off_widens_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
