/* One picture at a time: how well the lens finds a game that it has not seen before. */
#include "mspacbot/base/numbers.h"
#include "mspacbot/vision/classifier.h"
#include "support/agreement.h"
#include "support/footage.h"
#include "support/lens_check.h"

static struct screen shown;

static void assert_first_fit(const struct staging *staging, double most_error_px)
{
    struct viewer *viewer = viewer_create();
    assert_fit(viewer, staging, &shown, most_error_px);
    bool is_clean = staging->noise + staging->dimming_percent + staging->scanline_percent == 0;
    if (most_error_px == 0 && staging->blur_px == 0 && is_clean)
        assert_same_pixels(&viewer->screen, &shown);
    viewer_destroy(viewer);
}

/* As MAME lays its picture out, unfiltered or by default. */
static const struct staging EMULATOR_LAYOUTS[] = {
    {224, 288, {0, 0, 224, 288}, .blur_px = 0},      {448, 576, {0, 0, 448, 576}, .blur_px = 0},
    {672, 864, {0, 0, 672, 864}, .blur_px = 0},      {672, 864, {12, 0, 648, 864}, .blur_px = 0},
    {224, 299, {0, 0, 224, 299}, .blur_px = 1},      {1280, 720, {416, 72, 448, 576}, .blur_px = 0},
    {1920, 1080, {555, 0, 810, 1080}, .blur_px = 1}, {1280, 720, {0, 0, 1280, 720}, .blur_px = 1},
};

TEST(emulator_layouts_are_exact_with_a_maze_and_without)
{
    for (int screen = 0; screen < 2; screen++) {
        if (screen == 0)
            paint_title(&shown, false);
        else
            paint_play(&shown, nullptr, 1);
        for (int i = 0; i < COUNT_OF(EMULATOR_LAYOUTS); i++)
            assert_first_fit(&EMULATOR_LAYOUTS[i], 0);
    }
}

TEST(a_4k_display_is_searched_for_games_large_and_small)
{
    paint_play(&shown, nullptr, 2);
    assert_first_fit(&(struct staging){3840, 2160, {1110, 0, 1620, 2160}, .blur_px = 1}, 0.1);
    assert_first_fit(&(struct staging){3840, 2160, {3301, 1777, 224, 288}, .surroundings = CLUTTER}, 0);
}

TEST(large_letters_are_not_taken_for_a_small_maze)
{
    paint_title(&shown, false);
    assert_first_fit(&(struct staging){1320, 1440, {100, 0, 1120, 1440}, .blur_px = 0}, 0);
    assert_first_fit(&(struct staging){3840, 2160, {1080, 0, 1680, 2160}, .blur_px = 0}, 0);
}

TEST(an_unscaled_title_is_found_wherever_its_letters_fall)
{
    paint_title(&shown, false);
    for (int bar = 96; bar < 96 + TILE_PX; bar++)
        assert_first_fit(&(struct staging){224 + 2 * bar, 288, {(float)bar, 0, 224, 288}, .blur_px = 0}, 0);
}

TEST(arcade_mazes_fit_at_any_scale_and_unfiltered_ones_to_the_pixel)
{
    for (uint64_t seed = 1; seed <= 30; seed++) {
        struct rng rng = rng_stream(seed, 0);
        struct staging staging = staging_random(&rng, 1, 2.5);
        paint_play(&shown, nullptr, seed);
        assert_first_fit(&staging, staging.blur_px == 0 ? 0 : 0.2);
    }
}

TEST(pictures_smaller_than_the_game_fit)
{
    for (uint64_t seed = 1; seed <= 15; seed++) {
        struct rng rng = rng_stream(seed, 1);
        struct staging staging = staging_random(&rng, 0.65, 1);
        staging.blur_px = 1;
        paint_play(&shown, nullptr, seed);
        assert_first_fit(&staging, 0.5);
    }
}

TEST(generated_mazes_of_every_size_fit)
{
    static const char *const MAZES[] = {"random,small", "random,medium", "random", "random,small,mirror"};
    for (uint64_t seed = 1; seed <= 24; seed++) {
        struct rng rng = rng_stream(seed, 2);
        struct staging staging = staging_random(&rng, 1, 2);
        paint_play(&shown, MAZES[seed % COUNT_OF(MAZES)], seed);
        assert_first_fit(&staging, 0.5);
    }
}

TEST(blur_scanlines_noise_and_dimming_are_stood)
{
    for (uint64_t seed = 1; seed <= 16; seed++) {
        struct rng rng = rng_stream(seed, 3);
        struct staging staging = staging_random(&rng, 2, 2.5);
        staging.blur_px = seed & 1 ? 1.8 : 1;
        staging.scanline_percent = seed & 2 ? 50 : 0;
        staging.noise = seed & 4 ? 12 : 0;
        staging.dimming_percent = seed & 8 ? 60 : 0;
        paint_play(&shown, nullptr, seed);
        assert_first_fit(&staging, 0.5);
    }
}

TEST(title_screens_are_found_and_read_before_any_maze)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct rng rng = rng_stream(seed, 4);
        struct staging staging = staging_random(&rng, 1, 2.5);
        bool with_coin = seed % 2 == 0;
        paint_title(&shown, with_coin);
        struct viewer *viewer = viewer_create();
        struct classifier *classifier = classifier_create();
        struct sighting seen;
        assert_fit(viewer, &staging, &shown, 2.5);
        classifier_read(classifier, &viewer->screen, &seen);
        assert_int_equal(seen.screen, SCREEN_ATTRACT);
        assert_true(seen.credit_shown);
        assert_int_equal(seen.push_start_shown, with_coin);
        classifier_destroy(classifier);
        viewer_destroy(viewer);
    }
}

TEST(actors_keep_their_exact_places)
{
    struct agreement agreement = {0};
    for (uint64_t seed = 1; seed <= 10; seed++) {
        struct rng rng = rng_stream(seed, 5);
        struct staging staging = staging_random(&rng, 1, 2.5);
        struct footage *footage = footage_create(nullptr, nullptr, seed);
        struct viewer *viewer = viewer_create();
        struct classifier *classifier = classifier_create();
        for (int frame = 0; frame < 6; frame++) {
            struct sighting truth, seen;
            assert_fit(viewer, &staging, footage_next(footage, 37, &truth), 0.2);
            classifier_read(classifier, &viewer->screen, &seen);
            agreement_add(&agreement, &truth, &seen);
        }
        classifier_destroy(classifier);
        viewer_destroy(viewer);
        footage_destroy(footage);
    }
    assert_true(agreement.cases[FACT_ACTOR] >= 200);
    assert_in_range(agreement.faults[FACT_ACTOR], 0, agreement.cases[FACT_ACTOR] / 100);
}

static void assert_no_game(const struct picture *picture)
{
    static const struct screen BLACK;
    struct viewer *viewer = viewer_create();
    viewer->screen.pixels[9][9] = 1;
    assert_false(lens_look(viewer->lens, picture, 0, &viewer->screen));
    assert_same_pixels(&viewer->screen, &BLACK);
    viewer_destroy(viewer);
}

TEST(desktops_with_no_game_give_nothing)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        struct rng rng = rng_stream(seed, 6);
        struct staging staging = staging_random(&rng, 1, 3);
        staging.surroundings = CLUTTER;
        struct picture picture = staging_show(&staging, nullptr);
        assert_no_game(&picture);
        picture_destroy(&picture);
    }
}

TEST(black_white_and_noise_of_any_size_give_nothing)
{
    static const int SIZES[][2] = {{1, 1}, {7, 3}, {8192, 1}, {1, 8192}, {8192, 40}, {224, 288}, {448, 576}};
    struct rng rng = {1};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        struct picture picture;
        picture_init(&picture, SIZES[i][0], SIZES[i][1]);
        assert_no_game(&picture);
        for (int is_noise = 0; is_noise < 2; is_noise++) {
            for (int pixel = 0; pixel < picture.width * picture.height; pixel++)
                picture.pixels[pixel] = is_noise ? (uint32_t)rng_next(&rng) : UINT32_MAX;
            assert_no_game(&picture);
        }
        picture_destroy(&picture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(emulator_layouts_are_exact_with_a_maze_and_without),
        cmocka_unit_test(a_4k_display_is_searched_for_games_large_and_small),
        cmocka_unit_test(large_letters_are_not_taken_for_a_small_maze),
        cmocka_unit_test(an_unscaled_title_is_found_wherever_its_letters_fall),
        cmocka_unit_test(arcade_mazes_fit_at_any_scale_and_unfiltered_ones_to_the_pixel),
        cmocka_unit_test(pictures_smaller_than_the_game_fit),
        cmocka_unit_test(generated_mazes_of_every_size_fit),
        cmocka_unit_test(blur_scanlines_noise_and_dimming_are_stood),
        cmocka_unit_test(title_screens_are_found_and_read_before_any_maze),
        cmocka_unit_test(actors_keep_their_exact_places),
        cmocka_unit_test(desktops_with_no_game_give_nothing),
        cmocka_unit_test(black_white_and_noise_of_any_size_give_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
