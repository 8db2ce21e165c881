/* Collisions, the score and the pauses. */
#include "support/arena.h"

static struct arena energised(void)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    arena_clear_dots(&arena);
    arena_feed(&arena, true);
    return arena;
}

static void put_blue_ghost(struct arena *arena, enum ghost_name name, int col, int row)
{
    arena_put_ghost(arena, name, col, row, DIR_LEFT);
    arena->game.ghosts[name].blue = true;
}

TEST(a_ghost_in_her_tile_catches_her_but_eyes_do_not)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    arena_put_ghost(&arena, BLINKY, 13, 23, DIR_LEFT);
    struct arena eyes = arena;
    eyes.game.ghosts[BLINKY].place = GHOST_EYES;
    assert_int_equal(arena_run(&arena, 1, DIR_LEFT), EVENT_CAUGHT);
    assert_int_equal(arena_run(&eyes, 1, DIR_LEFT), 0);
}

TEST(two_that_swap_tiles_in_one_sub_step_pass_through)
{
    struct arena arena = arena_start(2, (struct game_variant){0});
    arena_clear_dots(&arena);
    arena_put_player(&arena, 10, 4, DIR_RIGHT);
    arena_put_ghost(&arena, BLINKY, 11, 4, DIR_LEFT);
    arena.game.player.x = 87;
    arena.game.ghosts[BLINKY].x = 88;
    arena.game.ghosts[BLINKY].ahead = tile_at(10, 4);
    assert_int_equal(arena_run(&arena, 10, DIR_RIGHT), 0);
}

/* With her at rest on the first pixel of a tile, and the ghost so far to her left. */
static unsigned meeting_at(int pixels, bool blue)
{
    struct arena arena = energised();
    arena_put_player(&arena, 10, 4, DIR_LEFT);
    put_blue_ghost(&arena, BLINKY, 9, 4);
    arena.game.player.x = 80;
    arena.game.player.stall = 7;
    arena.game.ghosts[BLINKY].x = (int16_t)(80 - pixels);
    arena.game.ghosts[BLINKY].blue = blue;
    return arena_run(&arena, 1, DIR_NONE);
}

TEST(while_she_is_energised_three_pixels_are_a_hit_too)
{
    assert_int_equal(meeting_at(3, true), EVENT_GHOST_EATEN);
    assert_int_equal(meeting_at(3, false), EVENT_CAUGHT);
    assert_int_equal(meeting_at(4, true), 0);
}

TEST(that_holds_for_a_revived_ghost_in_the_doorway)
{
    struct arena arena = energised();
    arena_put_player(&arena, 13, 11, DIR_RIGHT);
    arena.game.player.x = 112;
    arena.game.player.stall = 7;
    arena.game.ghosts[BLINKY] = (struct ghost){.x = 111, .y = 119, .place = GHOST_LEAVING};
    assert_int_equal(arena_run(&arena, 1, DIR_NONE), EVENT_CAUGHT);
}

TEST(ghosts_are_eaten_from_sue_to_blinky_for_doubling_points)
{
    struct arena arena = energised();
    arena_put_player(&arena, 1, 1, DIR_LEFT);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        put_blue_ghost(&arena, name, 1, 1);
    for (int name = 0; name < GHOSTS; name++)
        arena.game.ghosts[name].next = DIR_DOWN;
    assert_int_equal(arena_run(&arena, 1, DIR_NONE), EVENT_GHOST_EATEN);
    for (int eaten = 1; eaten <= GHOSTS; eaten++) {
        assert_int_equal(arena.game.met_ghost, GHOSTS - eaten);
        assert_int_equal(arena.game.score, 50 + 200 * ((1 << eaten) - 1));
        arena_run(&arena, 60, DIR_NONE);
    }
    arena_feed(&arena, true);
    assert_int_equal(arena.game.ghosts_in_a_row, 0);
}

TEST(an_eaten_ghost_freezes_all_but_earlier_eyes_for_60_frames)
{
    struct arena arena = energised();
    arena_put_player(&arena, 10, 4, DIR_LEFT);
    put_blue_ghost(&arena, BLINKY, 10, 4);
    put_blue_ghost(&arena, PINKY, 20, 29);
    put_blue_ghost(&arena, INKY, 20, 29);
    arena.game.ghosts[INKY].place = GHOST_EYES;
    const struct game before = arena.game;
    arena_run(&arena, 1, DIR_LEFT);
    assert_int_equal(arena.game.ghosts[INKY].x, before.ghosts[INKY].x - 2);
    arena_run(&arena, 59, DIR_LEFT);
    assert_at(arena.game.player, before.player.x, before.player.y);
    assert_at(arena.game.ghosts[PINKY], before.ghosts[PINKY].x, before.ghosts[PINKY].y);
    assert_int_equal(arena.game.blue_substeps, before.blue_substeps);
    assert_int_equal(arena_finish_phase(&arena), 1);
    assert_int_equal(arena.game.blue_substeps, before.blue_substeps - 1);
    assert_int_equal(arena.game.ghosts[BLINKY].place, GHOST_EYES);
}

TEST(there_is_one_extra_life_at_10000)
{
    static const int SCORES[] = {9980, 9990, 10000, 19990, 1009990};
    for (int i = 0; i < COUNT_OF(SCORES); i++) {
        struct arena arena = arena_start(1, (struct game_variant){0});
        arena.game.score = SCORES[i];
        arena_feed(&arena, false);
        assert_int_equal(arena.game.lives, SCORES[i] == 9990 ? 4 : 3);
    }
}

TEST(a_game_passes_through_the_arcades_pauses)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    game_init(&arena.game, &arena.rules, 2);
    assert_int_equal(arena_finish_phase(&arena), 138);
    for (int life = 0; life < 2; life++) {
        assert_at(arena.game.player, 111, 212);
        assert_int_equal(arena.game.phase, PHASE_READY);
        assert_int_equal(arena_finish_phase(&arena), 120);
        arena_finish_phase(&arena);
        assert_int_equal(arena.game.phase, PHASE_DYING);
        assert_int_equal(arena_finish_phase(&arena), 220);
    }
    assert_int_equal(arena.game.phase, PHASE_GAME_OVER);
}

TEST(a_variant_has_no_ready_pause)
{
    struct arena arena = arena_start(1, (struct game_variant){.no_ready_pause = true});
    game_start_life(&arena.game, &arena.rules);
    assert_int_equal(arena.game.phase, PHASE_PLAY);
}

TEST(the_level_ends_on_the_frame_after_its_last_dot)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    arena.game.dots_eaten = 223;
    arena_feed(&arena, false);
    assert_int_equal(arena_run(&arena, 1, DIR_NONE), EVENT_LEVEL_CLEARED);
    assert_int_equal(arena_finish_phase(&arena), 120 + 8 * 12 + 18);
    assert_int_equal(arena.game.phase, PHASE_LEVEL_DONE);
}

TEST(the_last_dot_saves_her_from_a_ghost_in_its_tile)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    arena_run(&arena, 1, DIR_NONE);
    arena.game.dots_eaten = 223;
    /* After the stall that starts a life, she moves on a frame's first sub-step. */
    arena.game.player.x = 104;
    arena_put_ghost(&arena, BLINKY, 12, 23, DIR_RIGHT);
    assert_int_equal(arena_run(&arena, 2, DIR_LEFT), EVENT_PILL | EVENT_LEVEL_CLEARED);
}

TEST(power_pills_are_lit_for_10_frames_in_20)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    for (int frame = 0; frame < 60; frame++) {
        assert_int_equal(game_power_pills_lit(&arena.game), frame % 20 < 10);
        arena_run(&arena, 1, DIR_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_in_her_tile_catches_her_but_eyes_do_not),
        cmocka_unit_test(two_that_swap_tiles_in_one_sub_step_pass_through),
        cmocka_unit_test(while_she_is_energised_three_pixels_are_a_hit_too),
        cmocka_unit_test(that_holds_for_a_revived_ghost_in_the_doorway),
        cmocka_unit_test(ghosts_are_eaten_from_sue_to_blinky_for_doubling_points),
        cmocka_unit_test(an_eaten_ghost_freezes_all_but_earlier_eyes_for_60_frames),
        cmocka_unit_test(there_is_one_extra_life_at_10000),
        cmocka_unit_test(a_game_passes_through_the_arcades_pauses),
        cmocka_unit_test(a_variant_has_no_ready_pause),
        cmocka_unit_test(the_level_ends_on_the_frame_after_its_last_dot),
        cmocka_unit_test(the_last_dot_saves_her_from_a_ghost_in_its_tile),
        cmocka_unit_test(power_pills_are_lit_for_10_frames_in_20),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
