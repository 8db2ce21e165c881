#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/fonts.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"
#include "overlay/scene.h"
#include "support/overlay_sample.h"
#include "support/test.h"

static struct overlay_view *view;
static struct sample *sample;
static struct picture picture;

static int open_view(void **)
{
    view = overlay_view_create();
    picture_init(&picture, OVERLAY_WIDTH, OVERLAY_HEIGHT);
    return view ? 0 : -1;
}

static int close_view(void **)
{
    overlay_view_destroy(view);
    picture_destroy(&picture);
    free(sample);
    return 0;
}

static int fresh_sample(void **)
{
    free(sample);
    sample = sample_create();
    return 0;
}

static const struct picture *drawn(void)
{
    overlay_view_draw(view, &sample->moment, &picture);
    return &picture;
}

TEST(each_switch_shows_its_own_layer_alone)
{
    struct fonts *fonts = fonts_create();
    const struct canvas canvas =
        canvas_fitted(&picture, (struct point){OVERLAY_WIDTH, OVERLAY_HEIGHT}, fonts);
    for (int shown = 0; shown < LAYERS; shown++) {
        struct switches switches = {.count = LAYERS};
        switches.on[shown] = true;
        draw_scene(&canvas, &sample->moment, &(struct history){0}, &switches);
        for (enum overlay_switch layer = SWITCH_PICTURE; layer < SWITCH_HOLD; layer++)
            assert_int_equal(sample_layer_shows(&picture, layer), (int)layer == shown);
    }
    fonts_destroy(fonts);
}

TEST(a_ghost_has_its_target_next_turn_and_previous_cell)
{
    const uint32_t red = ghost_colour(BLINKY);
    assert_true(tile_shows(drawn(), 13, 22, red));
    assert_true(tile_shows(&picture, 18, 5, red));
    assert_true(tile_shows(&picture, 16, 4, blended(COLOUR_STAGE, red, colour_weight(faded(red, 0.4F)))));
    assert_true(tile_shows(&picture, 21, 29, COLOUR_DANGER));
}

TEST(after_a_corner_the_previous_cell_is_round_it)
{
    struct board_actor *blinky = &sample->board.ghosts[BLINKY].actor;
    const uint32_t shade =
        blended(COLOUR_STAGE, ghost_colour(BLINKY), colour_weight(faded(ghost_colour(BLINKY), 0.4F)));
    blinky->tile = tile_at(1, 1);
    assert_true(tile_shows(drawn(), 1, 2, shade));
    assert_false(tile_shows(&picture, 0, 1, shade));
}

TEST(a_ghost_that_is_blue_or_draws_corners_has_no_one_target)
{
    struct game *game = &sample->board.estimate.game;
    game->ghosts[BLINKY].blue = true;
    assert_false(tile_shows(drawn(), 13, 22, ghost_colour(BLINKY)));
    game->scatter_frames = 0;
    const uint32_t pink = ghost_colour(PINKY);
    const uint32_t faint = blended(COLOUR_STAGE, pink, colour_weight(faded(pink, 0.4F)));
    assert_false(tile_shows(drawn(), 9, 23, pink));
    assert_true(tile_shows(&picture, 2, -4, faint) && tile_shows(&picture, 25, -4, faint));
    assert_true(tile_shows(&picture, 0, 31, faint) && tile_shows(&picture, 27, 31, faint));
}

TEST(a_path_through_the_tunnel_does_not_cross_the_maze)
{
    const struct tile tiles[] = {{1, 17},  {0, 17},  {-1, 17}, {-2, 17},
                                 {29, 17}, {28, 17}, {27, 17}, {26, 17}};
    notes_path(&sample->notes, PATH_CHOSEN, tiles, COUNT_OF(tiles), nullptr);
    assert_true(tile_shows(drawn(), -1, 17, COLOUR_GOOD) && tile_shows(&picture, 28, 17, COLOUR_GOOD));
    assert_false(tile_shows(&picture, 14, 17, COLOUR_GOOD));
}

static uint32_t panel_checksum(void)
{
    uint32_t sum = 0;
    drawn();
    for (int y = 0; y < OVERLAY_HEIGHT; y++) {
        const uint32_t *row = picture_row(&picture, y);
        for (int x = STAGE_WIDTH; x < OVERLAY_WIDTH; x++)
            sum = sum * 31 + row[x];
    }
    return sum;
}

#define ASSERT_PANEL_SHOWS(change)                                                                           \
    do {                                                                                                     \
        const uint32_t before = sum;                                                                         \
        (change);                                                                                            \
        sum = panel_checksum();                                                                              \
        assert_int_not_equal(sum, before);                                                                   \
    } while (0)

TEST(the_panel_shows_each_figure)
{
    struct board *board = &sample->board;
    uint32_t sum = panel_checksum();
    assert_int_equal(panel_checksum(), sum);
    ASSERT_PANEL_SHOWS(notes_reason(&sample->notes, "rule 5"));
    ASSERT_PANEL_SHOWS(notes_fact(&sample->notes, "pill", "%d", 3));
    ASSERT_PANEL_SHOWS(sample->moment.key = DIR_UP);
    ASSERT_PANEL_SHOWS(sample->moment.status = "waiting");
    ASSERT_PANEL_SHOWS(board->progress.score = -1);
    ASSERT_PANEL_SHOWS(board->progress.level++);
    ASSERT_PANEL_SHOWS(board->progress.lives++);
    ASSERT_PANEL_SHOWS(board->estimate.lag_frames++);
    ASSERT_PANEL_SHOWS(board->estimate.ghost_turn_trust[PINKY] = 0.5F);
    ASSERT_PANEL_SHOWS(board->estimate.ghost_motion_trust = 0.5F);
    ASSERT_PANEL_SHOWS(board->estimate.player_motion_trust = 0.5F);
    for (int stage = 0; stage < STAGES; stage++)
        ASSERT_PANEL_SHOWS(sample->moment.stage_us[stage] = 250);
}

static void fill_with_wild_notes(struct notes *notes)
{
    struct rng rng = {1};
    notes_reason(notes, "%%s%%n \xff\xfe WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
    for (int i = 0; i < MAX_NOTE_PATHS; i++) {
        struct tile tiles[3];
        for (int step = 0; step < COUNT_OF(tiles); step++)
            tiles[step] = tile_at(rng_below(&rng, 256) - 128, rng_below(&rng, 64) - 16);
        notes_path(notes, (enum path_role)rng_below(&rng, PATH_SUE + 1), tiles, i % 4, "WWWWWWWWWWWWWWWWWWW");
        notes_fact(notes, "WWWWWWWWWWWWWWWWWWWWWWWW", "WWWWWWWWWWWWWWWWWWWWWWWWW");
    }
}

TEST(any_size_is_painted_to_its_edges_and_no_further)
{
    enum { UNTOUCHED = 0x123456 };
    static const int SIZES[][2] = {{1, 1}, {3, 500}, {700, 2}, {333, 301}, {1101, 700}};
    fill_with_wild_notes(&sample->notes);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        struct picture whole;
        picture_init(&whole, SIZES[i][0] + 2, SIZES[i][1] + 2);
        const int count = whole.width * whole.height;
        for (int at = 0; at < count; at++)
            whole.pixels[at] = UNTOUCHED;
        struct picture part = picture_part(&whole, (struct rectangle){1, 1, SIZES[i][0], SIZES[i][1]});
        overlay_view_draw(view, &sample->moment, &part);
        int painted = 0;
        for (int at = 0; at < count; at++)
            painted += whole.pixels[at] != UNTOUCHED;
        assert_int_equal(painted, part.width * part.height);
        picture_destroy(&whole);
    }
}

TEST(a_moment_may_have_nothing_but_a_status)
{
    sample->moment = (struct moment){.status = "waiting for a window", .key = DIR_NONE};
    drawn();
    for (enum overlay_switch layer = SWITCH_PICTURE; layer < SWITCH_HOLD; layer++)
        assert_false(sample_layer_shows(&picture, layer));
}

static void note_reason(struct history *history, int64_t time_us, const char *reason)
{
    sample->board.time_us = time_us;
    notes_reason(&sample->notes, "%s", reason);
    history_note(history, &sample->moment);
}

TEST(the_history_keeps_changes_and_forgets_the_future)
{
    struct history history = {0};
    const char *const reasons[] = {"a", "b", "b", "", "c", "d", "e"};
    for (int i = 0; i < COUNT_OF(reasons); i++)
        note_reason(&history, i, reasons[i]);
    assert_int_equal(history.count, HISTORY_ENTRIES);
    assert_string_equal(history.entries[3].reason, "b");
    assert_int_equal(history.entries[3].time_us, 2);
    sample->moment.died = true;
    note_reason(&history, 4, "");
    assert_int_equal(history.count, 3);
    assert_true(history.entries[0].death);
    assert_string_equal(history.entries[1].reason, "c");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_switch_shows_its_own_layer_alone, fresh_sample),
        cmocka_unit_test_setup(a_ghost_has_its_target_next_turn_and_previous_cell, fresh_sample),
        cmocka_unit_test_setup(after_a_corner_the_previous_cell_is_round_it, fresh_sample),
        cmocka_unit_test_setup(a_ghost_that_is_blue_or_draws_corners_has_no_one_target, fresh_sample),
        cmocka_unit_test_setup(a_path_through_the_tunnel_does_not_cross_the_maze, fresh_sample),
        cmocka_unit_test_setup(the_panel_shows_each_figure, fresh_sample),
        cmocka_unit_test_setup(any_size_is_painted_to_its_edges_and_no_further, fresh_sample),
        cmocka_unit_test_setup(a_moment_may_have_nothing_but_a_status, fresh_sample),
        cmocka_unit_test_setup(the_history_keeps_changes_and_forgets_the_future, fresh_sample),
    };
    return cmocka_run_group_tests(tests, open_view, close_view);
}
