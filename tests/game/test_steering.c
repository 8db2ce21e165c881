/* Where ghosts aim, and which exit they take. */
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/game/steering.h"
#include "support/arena.h"

#define assert_target(arena, name, corner, expected_col, expected_row)                                       \
    do {                                                                                                     \
        const struct target target = ghost_target(&(arena).game, &(arena).rules, name, corner);              \
        assert_int_equal(target.col, expected_col);                                                          \
        assert_int_equal(target.row, expected_row);                                                          \
    } while (0)

static struct arena chasing(int col, int row, enum direction direction)
{
    struct arena arena = arena_start(1, (struct game_variant){0});
    arena.game.scatter_frames = 420;
    arena_put_player(&arena, col, row, direction);
    return arena;
}

static int fixed_draw(void *number, const struct game *, enum game_draw, int, int limit)
{
    return *(int *)number % limit;
}

static enum direction choice(const struct arena *arena, enum ghost_ai ai, int draw)
{
    return ghost_choose(&arena->game, &arena->rules, BLINKY, ai, &(struct game_chance){fixed_draw, &draw});
}

TEST(blinky_aims_at_her_and_pinky_ahead_with_the_overflow_for_up)
{
    static const struct target PINKY_TARGETS[DIRECTIONS] = {{8, 16}, {8, 20}, {12, 24}, {16, 20}};
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        const struct arena arena = chasing(12, 20, way);
        assert_target(arena, BLINKY, 0, 12, 20);
        assert_target(arena, PINKY, 0, PINKY_TARGETS[way].col, PINKY_TARGETS[way].row);
    }
}

TEST(inky_doubles_the_line_from_blinkys_look_ahead_tile)
{
    struct arena arena = chasing(12, 20, DIR_UP);
    arena.game.ghosts[BLINKY].ahead = tile_at(3, 4);
    assert_target(arena, INKY, 0, 17, 32);
    arena_put_player(&arena, 28, 8, DIR_RIGHT);
    arena.game.ghosts[BLINKY].ahead = tile_at(1, 8);
    assert_target(arena, INKY, 0, 59, 8);
    arena.game.ghosts[BLINKY].ahead = tile_at(0, 8);
    assert_target(arena, INKY, 0, 60 - 256, 8);
}

TEST(sue_turns_shy_within_eight_tiles)
{
    struct arena arena = chasing(12, 4, DIR_LEFT);
    arena.game.ghosts[SUE].ahead = tile_at(20, 4);
    assert_target(arena, SUE, 0, 12, 4);
    arena.game.ghosts[SUE].ahead = tile_at(19, 7);
    assert_target(arena, SUE, 0, 0, 31);
}

TEST(in_scatter_blinky_and_pinky_draw_corners)
{
    static const struct target CORNERS[SCATTER_CORNERS] = {{25, -4}, {2, -4}, {27, 31}, {0, 31}};
    struct arena arena = arena_start(1, (struct game_variant){0});
    for (int draw = 0; draw < SCATTER_CORNERS; draw++) {
        assert_target(arena, BLINKY, draw, CORNERS[draw].col, CORNERS[draw].row);
        assert_target(arena, PINKY, draw, CORNERS[draw].col, CORNERS[draw].row);
        assert_target(arena, INKY, draw, 27, 31);
        assert_target(arena, SUE, draw, 0, 31);
    }
    arena.game.elroy = 1;
    assert_target(arena, BLINKY, 0, 13, 23);
    arena = arena_start(6, (struct game_variant){0});
    assert_target(arena, PINKY, 3, 14, 31);
    assert_target(arena, SUE, 3, 0, 31);
}

TEST(ties_go_up_left_down_right)
{
    const struct target here = {5, 5};
    for (enum direction way = DIR_UP; way < DIR_NONE; way++)
        assert_int_equal(target_best_exit(here, tile_at(5, 5), 15U << way & 15U), way);
}

TEST(a_ghost_may_turn_up_above_the_house_but_never_back)
{
    struct arena arena = chasing(9, 1, DIR_LEFT);
    arena_put_ghost(&arena, BLINKY, 9, 11, DIR_LEFT);
    assert_int_equal(choice(&arena, GHOST_AI_ARCADE, 0), DIR_UP);
    arena_put_player(&arena, 20, 11, DIR_LEFT);
    assert_int_equal(choice(&arena, GHOST_AI_ARCADE, 0), DIR_UP);
}

TEST(a_blue_ghost_turns_its_draw_clockwise_to_an_open_exit)
{
    /* Up is a wall, and right the way back. */
    struct arena arena = chasing(1, 1, DIR_LEFT);
    arena_put_ghost(&arena, BLINKY, 3, 4, DIR_LEFT);
    arena.game.ghosts[BLINKY].blue = true;
    for (int draw = 0; draw < DIRECTIONS; draw++)
        assert_int_equal(choice(&arena, GHOST_AI_ARCADE, draw), draw == DIR_LEFT ? DIR_LEFT : DIR_DOWN);
}

TEST(the_other_ghost_ais_choose_as_their_names_say)
{
    /* She is just through the tunnel, which straight-line steering does not know of. */
    struct arena arena = chasing(26, 8, DIR_LEFT);
    struct distances *distances = memory_zeroed(1, sizeof *distances);
    distances_init(distances, &arena.rules.maze);
    arena.rules.distances = distances;
    arena_put_ghost(&arena, BLINKY, 3, 8, DIR_DOWN);
    assert_int_equal(choice(&arena, GHOST_AI_ARCADE, 0), DIR_DOWN);
    assert_int_equal(choice(&arena, GHOST_AI_SHORTEST, 0), DIR_LEFT);
    assert_int_equal(choice(&arena, GHOST_AI_LOOKAHEAD, 0), DIR_LEFT);
    assert_int_equal(choice(&arena, GHOST_AI_RANDOM, 0), DIR_LEFT);
    assert_int_equal(choice(&arena, GHOST_AI_RANDOM, 1), DIR_DOWN);
    free(distances);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blinky_aims_at_her_and_pinky_ahead_with_the_overflow_for_up),
        cmocka_unit_test(inky_doubles_the_line_from_blinkys_look_ahead_tile),
        cmocka_unit_test(sue_turns_shy_within_eight_tiles),
        cmocka_unit_test(in_scatter_blinky_and_pinky_draw_corners),
        cmocka_unit_test(ties_go_up_left_down_right),
        cmocka_unit_test(a_ghost_may_turn_up_above_the_house_but_never_back),
        cmocka_unit_test(a_blue_ghost_turns_its_draw_clockwise_to_an_open_exit),
        cmocka_unit_test(the_other_ghost_ais_choose_as_their_names_say),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
