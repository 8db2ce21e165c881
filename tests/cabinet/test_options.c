/* Differences, ghosts and art as a user gives them. */
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/setup.h"
#include "support/scratch.h"

static void assert_text(const struct differences *differences, const char *expected)
{
    char text[DIFFERENCES_TEXT_SIZE];
    differences_to_text(differences, text);
    assert_string_equal(text, expected);
}

TEST(a_list_is_read_however_it_is_typed)
{
    struct differences differences = {0};
    assert_true(differences_parse(&differences, " Hard , GHOST-SPEED = 90,,ghost-ai=Shortest,frame-rate,"));
    assert_text(&differences, "ghost-speed=90,frame-rate=50,ghost-ai=shortest,hard");
    assert_int_equal(differences.variant.ghost_speed_percent, -10);
    assert_int_equal(differences_frame_us(&differences), 20000);
    assert_int_equal(differences_frame_us(&(struct differences){0}), 16500);
}

TEST(a_mix_follows_from_the_seed_keeps_what_was_named_and_can_be_typed_again)
{
    static const char *const NAMES[] = {
        "player-speed=90",   "player-speed=110",  "fractional-speeds", "frame-rate",     "no-cornering",
        "remembered-stick",  "slow-tunnels",      "no-ready",          "current-irises", "ghost-ai=random",
        "ghost-ai=shortest", "dropped-frames=10", "changing-lag",      "hard",           "speed-up"};
    int counts[COUNT_OF(NAMES)] = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct differences mixes[3] = {0};
        char text[DIFFERENCES_TEXT_SIZE];
        for (int i = 0; i < 2; i++) {
            assert_true(differences_parse(&mixes[i], "random,ghost-speed=75"));
            differences_draw(&mixes[i], seed);
        }
        differences_to_text(&mixes[0], text);
        assert_true(differences_parse(&mixes[2], text));
        assert_text(&mixes[1], text);
        assert_text(&mixes[2], text);
        assert_int_equal(mixes[0].variant.ghost_speed_percent, -25);
        assert_false(mixes[0].random || mixes[0].ignores_keys || mixes[0].reset_frames);
        for (int i = 0; i < COUNT_OF(NAMES); i++)
            counts[i] += strstr(text, NAMES[i]) != nullptr;
    }
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        assert_in_range(counts[i], 10, 100);
}

TEST(ghosts_go_by_name_or_colour)
{
    static const struct {
        const char *list;
        unsigned absent;
    } CASES[] = {{"none", 15}, {"all", 0}, {"Blinky, sue", 6}, {"cyan", 11}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct cabinet_setup setup;
        assert_int_equal(cabinet_setup_init(&setup, &(struct game_options){.ghosts = CASES[i].list}),
                         EXIT_SUCCESS);
        assert_int_equal(setup.options.differences.variant.absent_ghosts, CASES[i].absent);
        cabinet_setup_destroy(&setup);
    }
}

static void assert_refused(struct game_options given, int status, const char *cause, const char *cure)
{
    struct cabinet_setup setup;
    scratch_catch_errors();
    assert_int_equal(cabinet_setup_init(&setup, &given), status);
    assert_one_error_line(cause, cure);
}

TEST(a_mistake_gets_one_line_with_the_cure)
{
    assert_refused((struct game_options){.differences = "no-corering"}, EXIT_USAGE, "no-corering",
                   "'no-cornering'");
    assert_refused((struct game_options){.differences = "zzz"}, EXIT_USAGE, "zzz", "--help");
    assert_refused((struct game_options){.differences = "hard=2"}, EXIT_USAGE, "hard", "no value");
    assert_refused((struct game_options){.differences = "frame-rate=0"}, EXIT_USAGE, "'0'", "10 to 240");
    assert_refused((struct game_options){.ghost_ai = "clever"}, EXIT_USAGE, "clever", "shortest");
    assert_refused((struct game_options){.ghosts = "inky,bob"}, EXIT_USAGE, "bob", "blinky");
}

static void write_noise(const char *path, int width, int height)
{
    struct picture picture;
    struct rng rng = {1};
    picture_init(&picture, width, height);
    for (int y = 0; y < height; y += TILE_PX)
        for (int x = 0; x < width; x++)
            picture_row(&picture, y)[x] = (uint32_t)rng_next(&rng);
    scratch_write_png(path, &picture);
    picture_destroy(&picture);
}

TEST(sheets_that_cannot_be_used_are_refused)
{
    const struct game_options here = {.art = "."};
    assert_refused(here, EXIT_FAILURE, "font.png", "");
    write_noise("font.png", 128, 24);
    write_noise("sprites.png", 100, 100);
    assert_refused(here, EXIT_FAILURE, "sprites.png is 100x100", "648x992");
    write_noise("sprites.png", 648, 992);
    assert_refused(here, EXIT_FAILURE, "256 tiles", "layout");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_list_is_read_however_it_is_typed),
        scratch_test(a_mix_follows_from_the_seed_keeps_what_was_named_and_can_be_typed_again),
        scratch_test(ghosts_go_by_name_or_colour),
        scratch_test(a_mistake_gets_one_line_with_the_cure),
        scratch_test(sheets_that_cannot_be_used_are_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
