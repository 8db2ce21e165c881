/* Her movement and her eating. */
#include "support/arena.h"

/* Level 1, where she moves one pixel a frame, with no ghosts and no dots. */
static struct arena alone(struct game_variant variant)
{
    variant.absent_ghosts = NO_GHOSTS;
    struct arena arena = arena_start(1, variant);
    arena_clear_dots(&arena);
    return arena;
}

TEST(the_first_frames_match_screenshots_of_the_arcade)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    const struct ghost *ghosts = arena.game.ghosts;
    arena_run(&arena, 5, DIR_LEFT);
    assert_at(arena.game.player, 107, 212);
    assert_at(ghosts[BLINKY], 107, 116);
    assert_at(ghosts[PINKY], 111, 138);
    assert_at(ghosts[INKY], 95, 138);
    assert_at(ghosts[SUE], 127, 138);
    arena_run(&arena, 6, DIR_LEFT);
    assert_at(arena.game.player, 102, 212);
    assert_int_equal(arena.game.score, 10);
    assert_at(ghosts[BLINKY], 101, 116);
    assert_at(ghosts[PINKY], 111, 135);
    assert_at(ghosts[INKY], 95, 137);
    assert_at(ghosts[SUE], 127, 137);
}

TEST(she_goes_on_with_no_key_and_stops_at_the_centre_before_a_wall)
{
    struct arena arena = alone((struct game_variant){0});
    arena_run(&arena, 200, DIR_NONE);
    assert_at(arena.game.player, 11, 212);
    arena_run(&arena, 1, DIR_RIGHT);
    assert_at(arena.game.player, 12, 212);
}

/* The pixels saved by holding a turn from a tile before the crossing at (3,4), to one tile past it. */
static int pixels_saved(struct game_variant variant, enum direction arrival, enum direction turn)
{
    struct arena arena = alone(variant);
    arena.rules.maze.cells[3][3] = MAZE_FLOOR;
    maze_connect(&arena.rules.maze);
    const struct tile from = tile_step(tile_at(3, 4), direction_opposite(arrival));
    const struct tile to = tile_step(tile_at(3, 4), turn);
    arena_put_player(&arena, from.col, from.row, arrival);
    int frames = 0;
    for (const struct player *her = &arena.game.player;
         her->x != tile_centre_x(to) || her->y != tile_centre_y(to);) {
        assert_in_range(++frames, 1, 16);
        arena_run(&arena, 1, turn);
    }
    return 16 - frames;
}

TEST(cornering_gains_three_or_four_pixels)
{
    assert_int_equal(pixels_saved((struct game_variant){0}, DIR_RIGHT, DIR_DOWN), 3);
    assert_int_equal(pixels_saved((struct game_variant){0}, DIR_LEFT, DIR_DOWN), 4);
    assert_int_equal(pixels_saved((struct game_variant){0}, DIR_DOWN, DIR_RIGHT), 4);
    assert_int_equal(pixels_saved((struct game_variant){0}, DIR_UP, DIR_RIGHT), 3);
    assert_int_equal(pixels_saved((struct game_variant){.no_cornering = true}, DIR_LEFT, DIR_DOWN), 0);
    assert_int_equal(pixels_saved((struct game_variant){.no_cornering = true}, DIR_UP, DIR_RIGHT), 0);
}

TEST(a_turn_is_remembered_only_in_that_variant)
{
    for (int remembered = 0; remembered < 2; remembered++) {
        struct arena arena = alone((struct game_variant){.remembered_stick = remembered});
        arena_put_player(&arena, 4, 4, DIR_LEFT);
        arena_run(&arena, 2, DIR_DOWN);
        arena_run(&arena, 12, DIR_NONE);
        assert_int_equal(arena.game.player.direction, remembered ? DIR_DOWN : DIR_LEFT);
    }
}

TEST(a_pill_is_eaten_on_its_tiles_first_pixel_and_stalls_her_for_a_frame)
{
    struct arena arena = alone((struct game_variant){0});
    arena_put_player(&arena, 5, 4, DIR_RIGHT);
    tile_set_add(&arena.game.dots, tile_at(6, 4));
    assert_int_equal(arena_run(&arena, 4, DIR_RIGHT), 0);
    assert_int_equal(arena_run(&arena, 1, DIR_RIGHT), EVENT_PILL);
    arena_run(&arena, 1, DIR_LEFT);
    assert_at(arena.game.player, 48, 60);
    arena_run(&arena, 1, DIR_RIGHT);
    assert_at(arena.game.player, 49, 60);
    assert_int_equal(arena.game.score, 10);
}

TEST(a_power_pill_stalls_her_for_seven_sub_steps)
{
    struct arena arena = alone((struct game_variant){0});
    arena_feed(&arena, true);
    assert_int_equal(arena.game.player.stall, 7);
    assert_int_equal(arena.game.score, 50);
    arena_put_player(&arena, 1, 4, DIR_RIGHT);
    arena_run(&arena, 64, DIR_RIGHT);
    assert_int_equal(arena.game.player.x, 11 + 4 * 18);
}

TEST(the_tunnel_wraps_after_256_pixels_and_never_slows_her)
{
    struct arena arena = alone((struct game_variant){0});
    arena_put_player(&arena, 2, 8, DIR_LEFT);
    arena_run(&arena, 35, DIR_LEFT);
    assert_at(arena.game.player, -16, 92);
    arena_run(&arena, 1, DIR_LEFT);
    assert_at(arena.game.player, 239, 92);
}

TEST(out_of_the_tunnel_of_maze_3_she_eats_on_the_second_pixel)
{
    struct arena arena = arena_start(6, (struct game_variant){.absent_ghosts = NO_GHOSTS});
    arena_put_player(&arena, 0, 9, DIR_RIGHT);
    for (int frame = 0; frame < 10 && arena.game.score == 0; frame++)
        arena_run(&arena, 1, DIR_RIGHT);
    assert_at(arena.game.player, 9, 100);
}

static int pixels_in_100_frames(struct game_variant variant, bool with_pills)
{
    variant.absent_ghosts = NO_GHOSTS;
    struct arena arena = arena_start(1, variant);
    if (!with_pills)
        arena_clear_dots(&arena);
    arena_put_player(&arena, 1, 4, DIR_RIGHT);
    tile_set_remove(&arena.game.dots, tile_at(1, 4));
    arena_run(&arena, 100, DIR_RIGHT);
    return arena.game.player.x - 11;
}

TEST(variants_change_her_speed)
{
    assert_int_equal(pixels_in_100_frames((struct game_variant){0}, false), 100);
    assert_int_equal(pixels_in_100_frames((struct game_variant){0}, true), 89);
    assert_int_equal(pixels_in_100_frames((struct game_variant){.even_speeds = true}, false), 100);
    assert_in_range(pixels_in_100_frames((struct game_variant){.player_speed_percent = 10}, false), 109, 110);
    assert_in_range(pixels_in_100_frames((struct game_variant){.player_speed_percent = -10}, false), 89, 90);
    assert_int_equal(pixels_in_100_frames((struct game_variant){.no_pill_stall = true}, true), 100);
    assert_int_equal(pixels_in_100_frames((struct game_variant){.speed_up = true}, true), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_frames_match_screenshots_of_the_arcade),
        cmocka_unit_test(she_goes_on_with_no_key_and_stops_at_the_centre_before_a_wall),
        cmocka_unit_test(cornering_gains_three_or_four_pixels),
        cmocka_unit_test(a_turn_is_remembered_only_in_that_variant),
        cmocka_unit_test(a_pill_is_eaten_on_its_tiles_first_pixel_and_stalls_her_for_a_frame),
        cmocka_unit_test(a_power_pill_stalls_her_for_seven_sub_steps),
        cmocka_unit_test(the_tunnel_wraps_after_256_pixels_and_never_slows_her),
        cmocka_unit_test(out_of_the_tunnel_of_maze_3_she_eats_on_the_second_pixel),
        cmocka_unit_test(variants_change_her_speed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
