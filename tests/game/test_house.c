/* Waiting, leaving and coming home. */
#include "support/arena.h"

static struct arena sheltered(int level)
{
    struct arena arena = arena_start(level, (struct game_variant){0});
    arena_shelter_player(&arena);
    return arena;
}

static int frames_until(struct arena *arena, enum ghost_name name, enum ghost_place place)
{
    int frames = 0;
    for (; arena->game.ghosts[name].place != place; frames++) {
        assert_in_range(frames, 0, 2000);
        arena_run(arena, 1, DIR_NONE);
    }
    return frames;
}

static int dots_until_released(struct arena *arena, enum ghost_name name)
{
    int dots = 0;
    for (; arena->game.ghosts[name].place == GHOST_WAITING; dots++) {
        assert_in_range(dots, 0, 200);
        /* Those already out are kept away from her. */
        for (enum ghost_name other = BLINKY; other <= SUE; other++)
            if (arena->game.ghosts[other].place == GHOST_OUT)
                arena_put_ghost(arena, other, 12, 29, DIR_LEFT);
        arena_feed(arena, false);
    }
    return dots;
}

static struct arena after_a_death(void)
{
    struct arena arena = arena_start(3, (struct game_variant){0});
    arena_put_ghost(&arena, BLINKY, 13, 23, DIR_LEFT);
    while (arena.game.lives == 3 || arena.game.phase != PHASE_PLAY)
        arena_finish_phase(&arena);
    return arena;
}

TEST(from_level_3_all_leave_at_once)
{
    struct arena arena = sheltered(3);
    assert_int_equal(frames_until(&arena, PINKY, GHOST_OUT), 48);
    assert_at(arena.game.ghosts[PINKY], 111, 116);
    assert_int_equal(arena.game.ghosts[PINKY].direction, DIR_LEFT);
    assert_int_equal(48 + frames_until(&arena, INKY, GHOST_OUT), 80);
    assert_int_equal(arena.game.ghosts[SUE].place, GHOST_OUT);
}

TEST(waiting_ghosts_bob_without_a_pause)
{
    static const int HEIGHTS[] = {139, 138, 137, 136, 137, 138, 139, 140, 141, 142, 143, 144, 143};
    struct arena arena = sheltered(1);
    for (int i = 0; i < COUNT_OF(HEIGHTS); i++) {
        arena_run(&arena, 2, DIR_NONE);
        assert_at(arena.game.ghosts[SUE], 127, HEIGHTS[i]);
    }
}

TEST(personal_counters_count_one_after_another)
{
    struct arena arena = sheltered(1);
    assert_int_equal(dots_until_released(&arena, INKY), 30);
    assert_int_equal(dots_until_released(&arena, SUE), 60);
    arena = sheltered(2);
    arena_run(&arena, 1, DIR_NONE);
    assert_int_equal(dots_until_released(&arena, INKY), 0);
    assert_int_equal(dots_until_released(&arena, SUE), 50);
}

TEST(after_a_death_one_counter_serves_all)
{
    struct arena arena = after_a_death();
    assert_int_equal(dots_until_released(&arena, PINKY), 7);
    assert_int_equal(dots_until_released(&arena, INKY), 17 - 7);
    assert_in_range(dots_until_released(&arena, SUE), 32 - 17, 33 - 17);
    assert_false(arena.game.counts_globally);
}

TEST(the_global_counter_stays_if_sue_is_out_at_32)
{
    struct arena arena = after_a_death();
    arena_put_ghost(&arena, SUE, 12, 29, DIR_LEFT);
    for (int dot = 0; dot < 40; dot++)
        arena_feed(&arena, false);
    arena.game.ghosts[PINKY] = arena_start(3, (struct game_variant){0}).game.ghosts[PINKY];
    assert_in_range(frames_until(&arena, PINKY, GHOST_LEAVING), 240, 242);
}

TEST(the_idle_timer_releases_one_ghost_at_a_time)
{
    struct arena arena = sheltered(1);
    assert_int_equal(frames_until(&arena, INKY, GHOST_LEAVING), 240);
    assert_int_equal(frames_until(&arena, SUE, GHOST_LEAVING), 240);

    arena = sheltered(5);
    arena.rules.release_dots[SUE] = 99;
    arena_run(&arena, 50, DIR_NONE);
    arena_feed(&arena, false);
    assert_in_range(frames_until(&arena, SUE, GHOST_LEAVING), 180, 182);
}

TEST(the_speed_up_hack_stops_the_idle_timer)
{
    struct arena arena = arena_start(1, (struct game_variant){.speed_up = true});
    arena_shelter_player(&arena);
    arena_run(&arena, 1000, DIR_NONE);
    assert_int_equal(arena.game.ghosts[INKY].place, GHOST_WAITING);
}

TEST(a_reversal_waits_in_the_house_and_turns_the_ghost_at_107)
{
    struct arena arena = sheltered(1);
    const struct ghost *pinky = &arena.game.ghosts[PINKY];
    arena_feed(&arena, true);
    assert_true(arena.game.ghosts[SUE].blue);
    frames_until(&arena, PINKY, GHOST_OUT);
    for (int frame = 0; frame < 20 && pinky->direction == DIR_LEFT; frame++)
        arena_run(&arena, 1, DIR_NONE);
    assert_at(*pinky, 108, 116);
}

TEST(eyes_go_home_at_two_pixels_a_frame_and_revive)
{
    static const int HOME_X[GHOSTS] = {111, 111, 95, 127};
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        struct arena arena = arena_start(1, (struct game_variant){.absent_ghosts = ONLY(name)});
        struct ghost *ghost = &arena.game.ghosts[name];
        arena.rules.release_dots[PINKY] = 99;
        arena_feed(&arena, true);
        arena_put_ghost(&arena, name, 11, 11, DIR_RIGHT);
        ghost->place = GHOST_EYES;
        ghost->blue = ghost->bodiless = true;
        const int pixels = 20 + 28 + (name >= INKY ? 16 : 0);
        assert_int_equal(frames_until(&arena, name, name == BLINKY ? GHOST_LEAVING : GHOST_WAITING),
                         pixels / 2);
        assert_int_equal(ghost->x, HOME_X[name]);
        assert_in_range(ghost->y, 143, 144);
        assert_false(ghost->blue);
        assert_int_equal(arena.game.blue_substeps, 0);
        assert_true(ghost->bodiless);
        arena_run(&arena, 14 - pixels / 2 % 14, DIR_NONE);
        assert_false(ghost->bodiless);
    }
}

TEST(eyes_get_home_from_every_corridor)
{
    static const int LEVELS[ARCADE_MAZES] = {1, 3, 6, 10};
    for (int maze = 0; maze < ARCADE_MAZES; maze++) {
        const struct arena start =
            arena_start(LEVELS[maze], (struct game_variant){.absent_ghosts = ONLY(BLINKY)});
        for (int i = 0; i < BOARD_ROWS * BOARD_COLS * DIRECTIONS; i++) {
            const struct tile tile = tile_at(i / DIRECTIONS % BOARD_COLS, i / DIRECTIONS / BOARD_COLS);
            const enum direction way = (enum direction)(i % DIRECTIONS);
            if (!maze_is_floor(&start.rules.maze, tile) || !maze_is_open(&start.rules.maze, tile, way))
                continue;
            struct arena arena = start;
            arena_shelter_player(&arena);
            arena_put_ghost(&arena, BLINKY, tile.col, tile.row, way);
            arena.game.ghosts[BLINKY].place = GHOST_EYES;
            assert_in_range(frames_until(&arena, BLINKY, GHOST_LEAVING), 14, 420);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_level_3_all_leave_at_once),
        cmocka_unit_test(waiting_ghosts_bob_without_a_pause),
        cmocka_unit_test(personal_counters_count_one_after_another),
        cmocka_unit_test(after_a_death_one_counter_serves_all),
        cmocka_unit_test(the_global_counter_stays_if_sue_is_out_at_32),
        cmocka_unit_test(the_idle_timer_releases_one_ghost_at_a_time),
        cmocka_unit_test(the_speed_up_hack_stops_the_idle_timer),
        cmocka_unit_test(a_reversal_waits_in_the_house_and_turns_the_ghost_at_107),
        cmocka_unit_test(eyes_go_home_at_two_pixels_a_frame_and_revive),
        cmocka_unit_test(eyes_get_home_from_every_corridor),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
