/* How ghosts move: look-ahead, speeds, reversals, Elroy and blue time. */
#include "support/arena.h"

static struct arena with_blinky(int level)
{
    struct arena arena = arena_start(level, (struct game_variant){.absent_ghosts = ONLY(BLINKY)});
    arena_shelter_player(&arena);
    return arena;
}

TEST(a_turn_is_fixed_a_tile_ahead)
{
    struct arena arena = with_blinky(1);
    const struct ghost *blinky = &arena.game.ghosts[BLINKY];
    arena.game.scatter_frames = 420;
    arena_put_ghost(&arena, BLINKY, 4, 4, DIR_LEFT);
    arena_run(&arena, 2, DIR_NONE);
    assert_at(*blinky, 34, 60);
    assert_int_equal(blinky->direction, DIR_LEFT);
    assert_int_equal(blinky->next, DIR_DOWN);
    arena_put_player(&arena, 0, 0, DIR_LEFT);
    arena_run(&arena, 8, DIR_NONE);
    assert_at(*blinky, 27, 61);
}

TEST(out_of_the_tunnel_of_maze_3_a_ghost_cannot_turn_down)
{
    struct arena arena = with_blinky(6);
    arena.game.scatter_frames = 300;
    arena_put_ghost(&arena, BLINKY, -1, 9, DIR_RIGHT);
    arena_run(&arena, 16, DIR_NONE);
    assert_at(arena.game.ghosts[BLINKY], -5 + 19, 100);
}

TEST(a_ghost_stays_in_the_corridor_where_a_tunnel_ends_at_a_wall)
{
    struct arena arena = with_blinky(6);
    arena.rules.maze.cells[9][2] = MAZE_WALL;
    maze_connect(&arena.rules.maze);
    arena_put_ghost(&arena, BLINKY, -1, 9, DIR_RIGHT);
    arena_run(&arena, 16, DIR_NONE);
    assert_at(arena.game.ghosts[BLINKY], 11, 103);
}

static int pixels_in_16_frames(struct arena *arena, int col, int row)
{
    struct ghost *blinky = &arena->game.ghosts[BLINKY];
    const bool blue = blinky->blue;
    arena_put_ghost(arena, BLINKY, col, row, DIR_RIGHT);
    blinky->blue = blue;
    arena_run(arena, 16, DIR_NONE);
    return blinky->x - tile_centre_x(tile_at(col, row));
}

TEST(a_ghost_takes_the_first_speed_that_applies)
{
    struct arena arena = with_blinky(3);
    assert_int_equal(pixels_in_16_frames(&arena, 8, 29), 17);
    arena.game.dots_eaten = 203;
    assert_int_equal(pixels_in_16_frames(&arena, 8, 29), 17);
    arena.game.dots_eaten = 204;
    assert_int_equal(pixels_in_16_frames(&arena, 8, 29), 18);
    arena.game.dots_eaten = 224;
    assert_int_equal(pixels_in_16_frames(&arena, 8, 29), 19);
    arena_feed(&arena, true);
    assert_int_equal(pixels_in_16_frames(&arena, 8, 29), 11);
    assert_int_equal(pixels_in_16_frames(&arena, 1, 1), 9);

    arena = arena_start(3, (struct game_variant){.ghost_speed_percent = 25});
    arena_shelter_player(&arena);
    assert_int_equal(pixels_in_16_frames(&arena, 8, 29), 21);
}

TEST(elroy_waits_for_sue_and_a_death_suspends_it)
{
    struct arena arena = arena_start(2, (struct game_variant){0});
    arena_shelter_player(&arena);
    arena.game.dots_eaten = 214;
    arena_run(&arena, 10, DIR_NONE);
    assert_int_equal(arena.game.elroy, 0);
    arena.game.ghosts[SUE].place = GHOST_LEAVING;
    arena_run(&arena, 1, DIR_NONE);
    assert_int_equal(arena.game.elroy, 1);
    arena.game.ghosts[SUE].place = GHOST_WAITING;
    arena_run(&arena, 1, DIR_NONE);
    assert_int_equal(arena.game.elroy, 1);
    game_start_life(&arena.game, &arena.rules);
    assert_int_equal(arena.game.elroy, 0);
}

static int frames_to_reversal(struct arena *arena, int limit)
{
    struct ghost *waiting = &arena->game.ghosts[SUE];
    waiting->must_reverse = false;
    for (int frame = 1; frame <= limit; frame++) {
        arena->game.idle_frames = 0;
        arena_run(arena, 1, DIR_NONE);
        if (waiting->must_reverse)
            return frame;
    }
    return 0;
}

TEST(there_are_two_timed_reversals_and_chase_is_for_good)
{
    for (int level = 4; level <= 5; level++) {
        struct arena arena = arena_start(level, (struct game_variant){0});
        arena.rules.release_dots[SUE] = 99;
        arena_shelter_player(&arena);
        assert_true(game_is_scattering(&arena.game, &arena.rules));
        assert_int_equal(frames_to_reversal(&arena, 500), level == 4 ? 420 : 300);
        assert_false(game_is_scattering(&arena.game, &arena.rules));
        assert_int_equal(frames_to_reversal(&arena, 1500), 1200);
        assert_int_equal(frames_to_reversal(&arena, 10000), 0);
        assert_false(game_is_scattering(&arena.game, &arena.rules));
    }
}

TEST(the_scatter_clock_stands_while_she_is_energised)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    arena_feed(&arena, true);
    assert_int_equal(frames_to_reversal(&arena, 1000), 359 + 420);
}

TEST(a_reversal_acts_at_the_next_centre)
{
    struct arena arena = with_blinky(17);
    const struct ghost *blinky = &arena.game.ghosts[BLINKY];
    arena_put_ghost(&arena, BLINKY, 11, 29, DIR_RIGHT);
    arena_run(&arena, 1, DIR_NONE);
    arena_feed(&arena, true);
    assert_false(blinky->blue);
    int furthest = 0;
    for (int frame = 0; frame < 12; frame++) {
        arena_run(&arena, 1, DIR_NONE);
        furthest = max_int(furthest, blinky->x);
    }
    assert_in_range(furthest, 98, 99);
    assert_int_equal(blinky->direction, DIR_LEFT);
}

TEST(blue_time_and_flashes_follow_the_level)
{
    static const struct {
        int level, frames, flashes;
    } ROWS[] = {{1, 360, 5}, {2, 300, 5}, {3, 240, 5}, {4, 180, 5}, {5, 120, 5}, {9, 60, 3}, {17, 0, 0}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        struct arena arena = with_blinky(ROWS[i].level);
        arena_feed(&arena, true);
        int frames = 0;
        int flashes = 0;
        for (bool was_white = false; arena.game.ghosts[BLINKY].blue; frames++) {
            if (arena.game.white != was_white)
                assert_int_equal(frames % 14, 0);
            flashes += arena.game.white && !was_white;
            was_white = arena.game.white;
            arena_run(&arena, 1, DIR_NONE);
        }
        assert_int_equal(frames, ROWS[i].frames);
        assert_int_equal(flashes, ROWS[i].flashes);
    }
}

TEST(nobody_leaves_the_corridors_in_random_play)
{
    for (int level = 1; level <= 21; level += 2) {
        struct arena arena = arena_start(level, (struct game_variant){.no_ready_pause = true});
        const struct game *game = &arena.game;
        arena.game.lives = 99;
        for (int turn = 0; turn < 2000; turn++) {
            arena_run(&arena, 5, (enum direction)rng_below(&arena.rng, DIRECTIONS + 1));
            assert_true(maze_is_floor(&arena.rules.maze, player_tile(&game->player)));
            for (const struct ghost *ghost = game->ghosts; ghost < game->ghosts + GHOSTS; ghost++)
                if (ghost->place == GHOST_OUT || ghost->place == GHOST_EYES) {
                    assert_true(maze_is_floor(&arena.rules.maze, ghost_tile(ghost)));
                    assert_true((ghost->x & 7) == 3 || (ghost->y & 7) == 4);
                }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_fixed_a_tile_ahead),
        cmocka_unit_test(out_of_the_tunnel_of_maze_3_a_ghost_cannot_turn_down),
        cmocka_unit_test(a_ghost_stays_in_the_corridor_where_a_tunnel_ends_at_a_wall),
        cmocka_unit_test(a_ghost_takes_the_first_speed_that_applies),
        cmocka_unit_test(elroy_waits_for_sue_and_a_death_suspends_it),
        cmocka_unit_test(there_are_two_timed_reversals_and_chase_is_for_good),
        cmocka_unit_test(the_scatter_clock_stands_while_she_is_energised),
        cmocka_unit_test(a_reversal_acts_at_the_next_centre),
        cmocka_unit_test(blue_time_and_flashes_follow_the_level),
        cmocka_unit_test(nobody_leaves_the_corridors_in_random_play),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
