/* What is painted, with the hardware's quirks. */
#include <stdlib.h>
#include <string.h>

#include "mspacbot/maze/source.h"
#include "mspacbot/media/image.h"
#include "mspacbot/picture/palette.h"
#include "support/booth.h"

enum { PLAYER_SLOT = GHOSTS };

static void start(struct booth *booth, int level, const char *art, const char *differences)
{
    booth_init(booth, (struct cabinet_options){.seed = 1, .level = level, .lives = 99}, art, differences);
    cabinet_start_game(booth->cabinet);
}

static void assert_drawn_at(const struct sprite *sprite, int x, int y)
{
    assert_int_equal(sprite->left, x - 7);
    assert_int_equal(sprite->top, y - 8);
}

TEST(painting_only_the_changes_gives_the_whole_picture)
{
    struct booth booth;
    start(&booth, 1, nullptr, "");
    for (int frame = 0; frame < 6000; frame++) {
        booth_graze(&booth);
        const struct screen *screen = booth_paint(&booth);
        if (frame % 97 != 0)
            continue;
        struct painter *fresh = painter_create(booth.art);
        assert_int_equal(memcmp(screen, painter_paint(fresh, cabinet_video(booth.cabinet)), sizeof *screen),
                         0);
        painter_destroy(fresh);
    }
    assert_true(cabinet_result(booth.cabinet)->levels_cleared > 0);
    booth_destroy(&booth);
}

TEST(sprites_lag_by_a_frame_and_shift_while_she_is_energised)
{
    struct booth booth;
    start(&booth, 1, nullptr, "");
    const struct sprite *sprites = cabinet_video(booth.cabinet)->sprites;
    int frames_by_shift[2] = {0};
    for (int frame = 0; frame < 3000; frame++) {
        const struct game before = *cabinet_game(booth.cabinet);
        booth_graze(&booth);
        if (before.phase != PHASE_PLAY)
            continue;
        const int shift = before.blue_substeps > 0;
        frames_by_shift[shift]++;
        assert_int_equal(cabinet_shown_game(booth.cabinet)->life_frames, before.life_frames);
        assert_drawn_at(&sprites[shift ? BLINKY : PLAYER_SLOT], before.player.x - shift, before.player.y);
        assert_drawn_at(&sprites[shift ? PLAYER_SLOT : BLINKY], before.ghosts[BLINKY].x + shift,
                        before.ghosts[BLINKY].y);
        assert_drawn_at(&sprites[SUE], before.ghosts[SUE].x, before.ghosts[SUE].y);
    }
    assert_true(frames_by_shift[0] > 100 && frames_by_shift[1] > 100);
    booth_destroy(&booth);
}

TEST(irises_show_the_next_turn_unless_that_is_a_difference)
{
    for (int current = 0; current < 2; current++) {
        struct booth booth;
        start(&booth, 21, nullptr, current ? "current-irises" : "");
        const struct ghost *ghost = &cabinet_shown_game(booth.cabinet)->ghosts[INKY];
        int turning_frames = 0;
        for (int frame = 0; frame < 600; frame++) {
            booth_graze(&booth);
            const int code = cabinet_video(booth.cabinet)->sprites[INKY].code;
            if (code == SPRITE_NONE)
                continue;
            turning_frames += ghost->next != ghost->direction;
            assert_int_equal((code - SPRITE_GHOST) / SKIRTS, current ? ghost->direction : ghost->next);
        }
        assert_true(turning_frames > 10);
        booth_destroy(&booth);
    }
}

static int count_lit(const struct screen *screen, struct rectangle area)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += screen->pixels[y][x] != 0;
    return count;
}

TEST(a_sprite_in_the_tunnel_is_clipped_and_never_on_both_sides)
{
    struct booth booth;
    start(&booth, 1, nullptr, "");
    struct video video = {0};
    for (int x = -16; x < 240; x++) {
        video.sprites[0] = (struct sprite){(int16_t)(x - 7), 84, SPRITE_GHOST, PENS_GHOST};
        /* A row through the body, which is 14 pixels wide. */
        const int lit =
            count_lit(painter_paint(booth.painter, &video), (struct rectangle){0, 94, SCREEN_WIDTH, 1});
        assert_int_equal(lit, max_int(0, min_int(x + 8, SCREEN_WIDTH) - max_int(x - 6, 0)));
    }
    booth_destroy(&booth);
}

TEST(the_maze_flashes_white_four_times_and_goes_blank)
{
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){.differences.variant.absent_ghosts = 15}, nullptr,
               "speed-up");
    cabinet_start_game(booth.cabinet);
    for (int frame = 0; (booth_graze(&booth) & EVENT_LEVEL_CLEARED) == 0; frame++)
        assert_in_range(frame, 0, 5000);
    for (int frame = 0; frame < 234; frame++, booth_graze(&booth)) {
        const bool white = frame >= 120 && (frame - 120) / 12 % 2 == 0;
        const enum ink outline = frame >= 216 ? INK_BLACK : white ? INK_WHITE : INK_RED;
        assert_int_equal(booth_paint(&booth)->pixels[BOARD_TOP_PX][100], ink_pixel(outline));
    }
    booth_destroy(&booth);
}

TEST(walls_show_beside_every_corridor_of_any_maze_and_never_in_it)
{
    struct maze_source *mazes = maze_source_create("random");
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct booth booth;
        booth_init(&booth, (struct cabinet_options){.seed = seed, .mazes = mazes}, nullptr, "");
        cabinet_start_game(booth.cabinet);
        const struct maze *maze = &cabinet_rules(booth.cabinet)->maze;
        const struct video *video = cabinet_video(booth.cabinet);
        for (int i = 0; i < BOARD_ROWS * BOARD_COLS; i++) {
            const struct tile tile = tile_at(i % BOARD_COLS, i / BOARD_COLS);
            const int code = video->cells[BOARD_TOP_ROW + tile.row][tile.col].code;
            if (maze_is_floor(maze, tile))
                assert_true(code < TILE_WALLS);
            else if (maze_exits(maze, tile) != 0)
                assert_true(code >= TILE_WALLS || code == TILE_DOOR);
        }
        booth_destroy(&booth);
    }
    maze_source_destroy(mazes);
}

TEST(our_walls_lie_where_the_arcades_do)
{
    skip_without_real_pictures();
    static const int LEVELS[] = {1, 3, 6, 10};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        struct booth ours;
        struct booth real;
        start(&ours, LEVELS[i], nullptr, "");
        start(&real, LEVELS[i], REAL_ART, "");
        const struct screen *screens[] = {booth_paint(&ours), booth_paint(&real)};
        int differing = 0;
        for (int y = BOARD_TOP_PX; y < SPRITE_BOTTOM_PX; y++)
            for (int x = 0; x < SCREEN_WIDTH; x++)
                differing += screens[0]->pixels[y][x] != screens[1]->pixels[y][x];
        /* Corners and lettering differ: under 3% of the board. */
        assert_in_range(differing, 1, 1600);
        booth_destroy(&ours);
        booth_destroy(&real);
    }
}

TEST(with_the_sheets_ready_looks_as_it_does_in_the_arcade)
{
    skip_without_real_pictures();
    struct picture real;
    assert_true(image_read(REAL_FOLDER "/frames/maze2_ready_oldpalette_native.png", &real));
    struct booth booth;
    booth_init(&booth, (struct cabinet_options){.level = 3, .lives = 4}, REAL_ART, "");
    cabinet_start_game(booth.cabinet);
    booth_run(&booth, NEW_GAME_FRAMES + 2, holding(DIR_NONE));
    const struct screen *screen = booth_paint(&booth);
    /* That emulator has other colours, and the scores differ, so this compares what is lit below them. */
    int differing = 0;
    for (int y = SPRITE_TOP_PX; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            differing += (screen->pixels[y][x] != 0) != ((picture_row(&real, y)[x] & 0xe0e0e0) != 0);
    assert_int_equal(differing, 0);
    booth_destroy(&booth);
    picture_destroy(&real);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painting_only_the_changes_gives_the_whole_picture),
        cmocka_unit_test(sprites_lag_by_a_frame_and_shift_while_she_is_energised),
        cmocka_unit_test(irises_show_the_next_turn_unless_that_is_a_difference),
        cmocka_unit_test(a_sprite_in_the_tunnel_is_clipped_and_never_on_both_sides),
        cmocka_unit_test(the_maze_flashes_white_four_times_and_goes_blank),
        cmocka_unit_test(walls_show_beside_every_corridor_of_any_maze_and_never_in_it),
        cmocka_unit_test(our_walls_lie_where_the_arcades_do),
        cmocka_unit_test(with_the_sheets_ready_looks_as_it_does_in_the_arcade),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
