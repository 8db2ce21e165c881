/* Screens and pictures that random play seldom or never shows. */
#include <string.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/painter.h"
#include "mspacbot/lab/truth.h"
#include "mspacbot/picture/palette.h"
#include "mspacbot/vision/classifier.h"
#include "support/footage.h"
#include "support/test.h"

/* Maze 1 at READY!, to be drawn on. */
struct bench {
    struct classifier *classifier;
    struct screen screen;
    struct sighting truth, seen;
};

static int open_bench(void **state)
{
    struct bench *bench = *state = test_calloc(1, sizeof *bench);
    struct footage *footage = footage_create(nullptr, nullptr, 0);
    do
        bench->screen = *footage_next(footage, 1, &bench->truth);
    while (!bench->truth.player.seen);
    footage_destroy(footage);
    bench->classifier = classifier_create();
    return 0;
}

static int close_bench(void **state)
{
    classifier_destroy(((struct bench *)*state)->classifier);
    test_free(*state);
    return 0;
}

static const struct sighting *look(struct bench *bench)
{
    classifier_read(bench->classifier, &bench->screen, &bench->seen);
    return &bench->seen;
}

static void fill(struct screen *screen, struct rectangle area, uint32_t pixel)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            screen->pixels[y][x] = pixel;
}

static void recolour(struct screen *screen, enum ink ink, uint32_t pixel)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            if ((screen->pixels[y][x] & 0xffffff) == ink_pixel(ink))
                screen->pixels[y][x] = pixel;
}

static void assert_sees_the_start(const struct sighting *seen)
{
    assert_int_equal(seen->screen, SCREEN_READY);
    assert_non_null(seen->maze);
    assert_int_equal(seen->player.x, PLAYER_START_X);
    assert_int_equal(seen->player.y, PLAYER_START_Y);
    unsigned looks = 0;
    for (int i = 0; i < seen->ghost_count; i++)
        looks |= 1U << seen->ghosts[i].look;
    assert_int_equal(looks, (1U << GHOSTS) - 1);
    assert_false(seen->fruit.seen);
}

static void hollow_walls_of_another_colour_are_read(void **state)
{
    struct bench *bench = *state;
    recolour(&bench->screen, INK_PEACH, 0);
    assert_sees_the_start(look(bench));
    assert_int_equal(bench->seen.maze->number, 1);
    assert_int_equal(bench->seen.colours, UNREADABLE);
    assert_false(bench->seen.walls_flashing);
}

static void another_games_palette_is_read(void **state)
{
    struct bench *bench = *state;
    recolour(&bench->screen, INK_PINK, 0xff69d4);
    recolour(&bench->screen, INK_CYAN, 0x30c0f0);
    recolour(&bench->screen, INK_ORANGE, 0xff8800);
    recolour(&bench->screen, INK_YELLOW, 0xffdd20);
    recolour(&bench->screen, INK_WHITE, 0xffffff);
    assert_sees_the_start(look(bench));
}

static void pinky_faded_to_white_is_not_edible(void **state)
{
    struct bench *bench = *state;
    recolour(&bench->screen, INK_PINK, 0xf0e0f0);
    assert_sees_the_start(look(bench));
}

static void one_opened_wall_makes_another_maze(void **state)
{
    struct bench *bench = *state;
    const struct tile opened = tile_at(12, 2);
    assert_false(maze_is_floor(look(bench)->maze, opened));
    fill(&bench->screen, (struct rectangle){tile_centre_x(opened) - 7, tile_centre_y(opened) - 4, 16, 16}, 0);
    assert_int_equal(look(bench)->maze->number, 0);
    assert_true(maze_is_floor(bench->seen.maze, opened));
    assert_int_equal(tile_set_count(&bench->seen.maze->pills), 220);
}

static void a_scrap_where_no_pill_was_is_not_added_to_a_learnt_maze(void **state)
{
    struct bench *bench = *state;
    const struct tile opened = tile_at(12, 2), bare = tile_at(9, 14);
    fill(&bench->screen, (struct rectangle){tile_centre_x(opened) - 7, tile_centre_y(opened) - 4, 16, 16}, 0);
    look(bench);
    assert_false(tile_set_has(&look(bench)->pills, bare));
    const struct tile pill = tile_at(1, 4);
    for (int y = -1; y <= 1; y++)
        memcpy(&bench->screen.pixels[tile_centre_y(bare) + y][tile_centre_x(bare) - 1],
               &bench->screen.pixels[tile_centre_y(pill) + y][tile_centre_x(pill) - 1], 4 * sizeof(uint32_t));
    assert_true(tile_set_has(&look(bench)->pills, bare));
    assert_false(tile_set_has(&bench->seen.maze->pills, bare));
}

static void a_spoilt_digit_is_never_guessed(void **state)
{
    struct bench *bench = *state;
    const struct screen whole = bench->screen;
    assert_int_equal(look(bench)->score, 0);
    struct rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        bench->screen = whole;
        for (int blot = 0; blot < 24; blot++)
            bench->screen.pixels[9 + rng_below(&rng, 7)][33 + rng_below(&rng, 7)] = ink_pixel(INK_WHITE);
        assert_int_equal(look(bench)->score, UNREADABLE);
    }
}

static void dimming_is_reported_until_the_picture_moves_on(void **state)
{
    struct bench *bench = *state;
    assert_false(look(bench)->dimmed);
    for (enum ink ink = INK_RED; ink < INKS; ink++)
        recolour(&bench->screen, ink, ink_pixel(ink) >> 1 & 0x7f7f7f);
    for (int frame = 0; frame < 100; frame++)
        assert_true(look(bench)->dimmed);
    assert_sees_the_start(&bench->seen);
    for (uint32_t frame = 0; frame < 100; frame++) {
        bench->screen.pixels[0][0] = frame;
        look(bench);
    }
    assert_false(bench->seen.dimmed);
}

static void blots_of_any_size_are_no_game(void **state)
{
    struct bench *bench = *state;
    struct rng rng = {1};
    for (int size = 1; size <= 16; size *= 2)
        for (int lit_percent = 0; lit_percent <= 100; lit_percent += 25) {
            for (int y = 0; y < SCREEN_HEIGHT; y += size)
                for (int x = 0; x < SCREEN_WIDTH; x += size)
                    fill(&bench->screen, (struct rectangle){x, y, size, size},
                         rng_below(&rng, 100) < lit_percent ? ink_pixel((enum ink)rng_below(&rng, INKS)) : 0);
            assert_null(look(bench)->maze);
            assert_int_not_equal(bench->seen.screen, SCREEN_PLAY);
            assert_int_equal(bench->seen.ghost_count, 0);
        }
}

/* From the self-test through the title and the demo to a coin. */
static void watch_attract_loop(const char *art_folder)
{
    enum { FRAMES = 1500, COIN_FRAME = 1400, SELF_TEST_STEP = 3, STEP = 20 };
    struct art *art = art_create(art_folder);
    struct cabinet *cabinet = cabinet_create(&(struct cabinet_options){
        .seed = 1, .level = 1, .lives = 3, .differences.self_test = true, .art = art});
    struct painter *painter = painter_create(art);
    struct classifier *classifier = classifier_create();
    unsigned modes = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        cabinet_step(cabinet, (struct cabinet_inputs){DIR_NONE, .coin = frame > COIN_FRAME});
        if (frame % (cabinet_mode(cabinet) == CABINET_SELF_TEST ? SELF_TEST_STEP : STEP) != 0)
            continue;
        struct sighting truth, seen;
        truth_sighting(cabinet, &truth);
        classifier_read(classifier, painter_paint(painter, cabinet_video(cabinet)), &seen);
        assert_int_equal(seen.screen, truth.screen);
        assert_int_equal(seen.push_start_shown, truth.push_start_shown);
        assert_int_equal(seen.credit_shown, truth.credit_shown);
        assert_int_equal(seen.score, truth.score);
        modes |= 1U << cabinet_mode(cabinet);
    }
    assert_int_equal(modes, 1U << CABINET_SELF_TEST | 1U << CABINET_TITLE | 1U << CABINET_DEMO
                                | 1U << CABINET_PUSH_START);
    classifier_destroy(classifier);
    painter_destroy(painter);
    cabinet_destroy(cabinet);
    art_destroy(art);
}

TEST(the_attract_loop_is_told_from_play)
{
    watch_attract_loop(nullptr);
    skip_without_real_pictures();
    watch_attract_loop(REAL_FOLDER "/art");
}

#define bench_test(name) cmocka_unit_test_setup_teardown(name, open_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        bench_test(hollow_walls_of_another_colour_are_read),
        bench_test(another_games_palette_is_read),
        bench_test(pinky_faded_to_white_is_not_edible),
        bench_test(one_opened_wall_makes_another_maze),
        bench_test(a_scrap_where_no_pill_was_is_not_added_to_a_learnt_maze),
        bench_test(a_spoilt_digit_is_never_guessed),
        bench_test(dimming_is_reported_until_the_picture_moves_on),
        bench_test(blots_of_any_size_are_no_game),
        cmocka_unit_test(the_attract_loop_is_told_from_play),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
