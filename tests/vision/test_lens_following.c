/* Picture after picture: the lens keeps a good fit, and drops a stale one at once. */
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/maze/tile.h"
#include "support/lens_check.h"

#define MAZE_ERROR_PX 0.3
#define TITLE_ERROR_PX 2.5

enum { BOARD_END_PX = BOARD_TOP_PX + BOARD_ROWS * TILE_PX, SECOND_US = 1000000 };

static const struct staging WINDOW = {
    560, 600, {61.5, 40.25, 341, 447}, .blur_px = 1, .surroundings = BLACK_BARS};

static struct screen play, title, other;

static int paint_screens(void **)
{
    paint_play(&play, nullptr, 1);
    paint_title(&title, false);
    return 0;
}

static void erase_rows(struct screen *screen, int first, int end)
{
    memset(screen->pixels[first], 0, (size_t)(end - first) * sizeof screen->pixels[0]);
}

/* Leaves white outlines, as in the flash that ends a level. */
static void hollow_walls(struct screen *to, const struct screen *from)
{
    *to = *from;
    for (int y = BOARD_TOP_PX; y < BOARD_END_PX; y++) {
        for (int x = 1; x < SCREEN_WIDTH - 1; x++) {
            bool is_inner = from->pixels[y - 1][x] && from->pixels[y + 1][x] && from->pixels[y][x - 1]
                            && from->pixels[y][x + 1];
            to->pixels[y][x] = from->pixels[y][x] && !is_inner ? 0xdedeff : 0;
        }
    }
}

TEST(a_move_of_any_length_is_followed_in_the_same_frame)
{
    /* Moves by whole tiles leave many walls where others were. */
    static const double MOVES_PX[][2] = {{0.6, 0}, {0, 0.6}, {1, 1},  {-3, 0},  {8, 0},
                                         {0, 8},   {0, 24},  {24, 0}, {50, -40}};
    struct staging staging = WINDOW;
    struct viewer *viewer = viewer_create();
    assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    for (int i = 0; i < COUNT_OF(MOVES_PX); i++) {
        staging.playfield.x += MOVES_PX[i][0] * staging.playfield.width / SCREEN_WIDTH;
        staging.playfield.y += MOVES_PX[i][1] * staging.playfield.height / SCREEN_HEIGHT;
        assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    }
    viewer_destroy(viewer);
}

TEST(a_resize_is_followed_whether_or_not_the_picture_keeps_its_size)
{
    struct viewer *viewer = viewer_create();
    for (uint64_t seed = 1; seed <= 12; seed++) {
        struct rng rng = rng_stream(seed, 0);
        struct staging staging = staging_random(&rng, 1, 1.4);
        if (seed > 4) {
            staging.width = 600;
            staging.height = 730;
        }
        assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
        staging.playfield.width += 2;
        assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    }
    viewer_destroy(viewer);
}

TEST(a_rough_fit_is_refined_by_the_first_maze_and_kept_through_screens_with_none)
{
    struct viewer *viewer = viewer_create();
    for (int frame = 0; frame < 3; frame++)
        assert_fit(viewer, &WINDOW, &title, TITLE_ERROR_PX);
    assert_fit(viewer, &WINDOW, &play, MAZE_ERROR_PX);

    hollow_walls(&other, &play);
    for (int flash = 0; flash < 4; flash++)
        assert_fit(viewer, &WINDOW, flash % 2 ? &play : &other, MAZE_ERROR_PX);
    struct playfield fit = lens_playfield(viewer->lens);

    other = play;
    erase_rows(&other, 0, BOARD_END_PX);
    assert_fit(viewer, &WINDOW, &other, MAZE_ERROR_PX);
    erase_rows(&other, 0, SCREEN_HEIGHT);
    assert_fit(viewer, &WINDOW, &other, MAZE_ERROR_PX);
    assert_fit(viewer, &WINDOW, &title, MAZE_ERROR_PX);
    viewer->time_us += 2 * SECOND_US;
    assert_fit(viewer, &WINDOW, &title, MAZE_ERROR_PX);
    assert_true(playfield_error_px(lens_playfield(viewer->lens), fit) == 0);
    viewer_destroy(viewer);
}

TEST(a_title_screen_that_moves_is_followed)
{
    struct staging staging = WINDOW;
    struct viewer *viewer = viewer_create();
    assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    assert_fit(viewer, &staging, &title, MAZE_ERROR_PX);
    staging.playfield.x += 37;
    assert_fit(viewer, &staging, &title, TITLE_ERROR_PX);
    staging.playfield.y += 9;
    assert_fit(viewer, &staging, &title, TITLE_ERROR_PX);
    viewer_destroy(viewer);
}

TEST(a_paused_game_keeps_its_fit)
{
    struct staging staging = WINDOW;
    struct viewer *viewer = viewer_create();
    for (int i = 0; i < 3; i++) {
        staging.dimming_percent = i == 1 ? 70 : 0;
        assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    }
    viewer_destroy(viewer);
}

TEST(a_game_that_goes_is_lost_at_once_and_found_when_it_returns)
{
    struct staging staging = WINDOW;
    staging.surroundings = CLUTTER;
    struct viewer *viewer = viewer_create();
    assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    for (int frame = 0; frame < 10; frame++)
        assert_false(viewer_look(viewer, &staging, nullptr));
    assert_fit(viewer, &staging, &play, MAZE_ERROR_PX);
    viewer_destroy(viewer);
}

TEST(searches_in_vain_are_spaced_by_the_pictures_time)
{
    struct viewer *viewer = viewer_create();
    struct picture empty = staging_show(&WINDOW, nullptr);
    struct picture game = staging_show(&WINDOW, &play);
    for (int i = 0; i < 10; i++)
        assert_false(lens_look(viewer->lens, &empty, 0, &viewer->screen));
    assert_false(lens_look(viewer->lens, &game, 0, &viewer->screen));
    assert_true(lens_look(viewer->lens, &game, SECOND_US / 4, &viewer->screen));
    picture_destroy(&game);
    picture_destroy(&empty);
    viewer_destroy(viewer);
}

TEST(every_screen_of_a_native_picture_is_taken_as_it_is)
{
    const struct staging native = {
        SCREEN_WIDTH, SCREEN_HEIGHT, {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, .blur_px = 0};
    other = play;
    erase_rows(&other, 0, 150);
    const struct screen *const screens[] = {&title, &other, &play};
    struct viewer *viewer = viewer_create();
    for (int i = 0; i < 30; i++) {
        assert_fit(viewer, &native, screens[i % COUNT_OF(screens)], 0);
        assert_same_pixels(&viewer->screen, screens[i % COUNT_OF(screens)]);
    }
    viewer_destroy(viewer);
}

TEST(bars_in_a_native_picture_are_noticed_once_a_maze_shows)
{
    struct viewer *viewer = viewer_create();
    assert_fit(viewer, &(struct staging){224, 288, {4, 0, 216, 288}, .blur_px = 1}, &play, MAZE_ERROR_PX);
    viewer_destroy(viewer);
}

TEST(what_the_picture_cuts_off_is_black)
{
    struct viewer *viewer = viewer_create();
    assert_fit(viewer, &(struct staging){448, 500, {0, -44, 448, 576}, .blur_px = 0}, &play, 0);
    other = play;
    erase_rows(&other, 0, 22);
    erase_rows(&other, BOARD_END_PX, SCREEN_HEIGHT);
    assert_same_pixels(&viewer->screen, &other);
    viewer_destroy(viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_of_any_length_is_followed_in_the_same_frame),
        cmocka_unit_test(a_resize_is_followed_whether_or_not_the_picture_keeps_its_size),
        cmocka_unit_test(a_rough_fit_is_refined_by_the_first_maze_and_kept_through_screens_with_none),
        cmocka_unit_test(a_title_screen_that_moves_is_followed),
        cmocka_unit_test(a_paused_game_keeps_its_fit),
        cmocka_unit_test(a_game_that_goes_is_lost_at_once_and_found_when_it_returns),
        cmocka_unit_test(searches_in_vain_are_spaced_by_the_pictures_time),
        cmocka_unit_test(every_screen_of_a_native_picture_is_taken_as_it_is),
        cmocka_unit_test(bars_in_a_native_picture_are_noticed_once_a_maze_shows),
        cmocka_unit_test(what_the_picture_cuts_off_is_black),
    };
    return cmocka_run_group_tests(tests, paint_screens, nullptr);
}
