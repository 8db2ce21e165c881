#include "mspacbot/game/fruit.h"
#include "support/arena.h"

/* On the frame when the level's first fruit appears; `draw` picks its kind and both of its paths. */
static struct arena with_fruit(int level, int draw)
{
    struct arena arena = arena_start(level, (struct game_variant){.absent_ghosts = NO_GHOSTS});
    arena_clear_dots(&arena);
    arena.fixed_draw = draw;
    arena.game.dots_eaten = 62;
    arena_feed(&arena, false);
    assert_int_equal(arena.game.fruit.stage, FRUIT_ABSENT);
    arena_feed(&arena, false);
    assert_int_equal(arena.game.fruit.stage, FRUIT_ENTERING);
    return arena;
}

/* Runs to the end of the stage, and checks that the fruit keeps to the corridors. Returns its tiles. */
static int follow_stage(struct arena *arena)
{
    const struct fruit *fruit = &arena->game.fruit;
    int frames = 0;
    for (const enum fruit_stage stage = fruit->stage; fruit->stage == stage; frames++) {
        if (frames % 16 == 0) {
            assert_true(maze_is_floor(&arena->rules.maze, tile_of_point(fruit->x, fruit->y)));
            assert_int_equal(fruit->x & 7, 3);
            assert_int_equal(fruit->y & 7, 4);
        }
        arena_run(arena, 1, DIR_NONE);
    }
    assert_int_equal(frames % 16, 1);
    return frames / 16;
}

TEST(every_route_runs_from_a_tunnel_round_the_house_to_a_tunnel)
{
    static const struct {
        int level, entry_tiles[FRUIT_PATHS], exit_tiles[FRUIT_PATHS];
    } MAZES[] = {{1, {19, 34, 39, 28}, {20, 23, 26, 29}},
                 {3, {19, 30, 38, 29}, {18, 29, 33, 44}},
                 {6, {21, 30, 30, 21}, {34, 37, 37, 40}},
                 {10, {20, 29, 42, 21}, {21, 24, 25, 28}}};
    for (int maze = 0; maze < COUNT_OF(MAZES); maze++)
        for (int path = 0; path < FRUIT_PATHS; path++) {
            struct arena arena = with_fruit(MAZES[maze].level, path);
            const struct fruit *fruit = &arena.game.fruit;
            assert_true(fruit->x == -5 || fruit->x == 227);
            assert_int_equal(follow_stage(&arena), MAZES[maze].entry_tiles[path]);
            assert_at(*fruit, 15 * 8 + 3, 20 * 8 + 4);
            assert_int_equal(follow_stage(&arena), 29);
            assert_at(*fruit, 16 * 8 + 3, 20 * 8 + 4);
            assert_int_equal(follow_stage(&arena), MAZES[maze].exit_tiles[path]);
            assert_true(fruit->x == -5 || fruit->x == 227);
            assert_int_equal(fruit->stage, FRUIT_ABSENT);
        }
}

TEST(it_bounces)
{
    static const int X[] = {0, 0, -1, -1, -2, -2, -3, -3, -4, -4, -5, -5, -6, -6, -7, -8};
    static const int Y[] = {0, 0, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -2, -1, 0};
    struct arena arena = with_fruit(1, 0);
    for (int frame = 0; frame < COUNT_OF(X); frame++) {
        arena_run(&arena, 1, DIR_NONE);
        assert_at(arena.game.fruit, 227 + X[frame], 164 + Y[frame]);
    }
}

TEST(kinds_follow_the_level_and_then_the_arcades_odds)
{
    static const int POINTS[FRUIT_KINDS] = {100, 200, 500, 700, 1000, 2000, 5000};
    static const int ODDS[FRUIT_KINDS] = {5, 5, 5, 5, 4, 4, 4};
    int counts[FRUIT_KINDS] = {0};
    for (int draw = 0; draw < 32; draw++)
        counts[with_fruit(8, draw).game.fruit.kind]++;
    assert_memory_equal(counts, ODDS, sizeof ODDS);
    for (int level = 1; level <= FRUIT_KINDS; level++)
        assert_int_equal(fruit_points(with_fruit(level, 3).game.fruit.kind), POINTS[level - 1]);
}

/* The fruit is so far from where her next step ends. */
static unsigned step_beside_fruit(struct arena *arena, int col, int dx, int dy)
{
    arena_put_player(arena, col, 4, DIR_LEFT);
    arena->game.fruit.x = (int16_t)(arena->game.player.x - 1 + dx);
    arena->game.fruit.y = (int16_t)(arena->game.player.y + dy);
    return arena_run(arena, 1, DIR_LEFT);
}

TEST(she_takes_it_within_a_few_pixels_but_only_while_she_moves)
{
    const struct arena start = with_fruit(1, 0);
    for (int dx = -4; dx <= 4; dx++)
        for (int dy = -4; dy <= 4; dy++) {
            struct arena arena = start;
            const bool near = dx >= -3 && dx <= 2 && dy >= -2 && dy <= 3;
            assert_int_equal(step_beside_fruit(&arena, 10, dx, dy), near ? EVENT_FRUIT_EATEN : 0);
            assert_int_equal(arena.game.score, start.game.score + (near ? 100 : 0));
        }
    struct arena at_wall = start;
    assert_int_equal(step_beside_fruit(&at_wall, 1, 0, 0), 0);
}

static bool second_appears(struct arena arena, int frames_before)
{
    arena_shelter_player(&arena);
    arena_run(&arena, frames_before, DIR_NONE);
    arena.game.dots_eaten = 175;
    arena_feed(&arena, false);
    arena_feed(&arena, false);
    return arena.game.fruit.stage == FRUIT_ENTERING && arena.game.fruit.frames == 1;
}

TEST(the_second_is_lost_while_the_first_or_its_value_shows)
{
    struct arena arena = with_fruit(1, 0);
    assert_false(second_appears(arena, 100));
    assert_true(second_appears(arena, 1200));
    step_beside_fruit(&arena, 10, 0, 0);
    assert_false(second_appears(arena, 117));
    assert_true(second_appears(arena, 119));
}

TEST(a_death_removes_it_for_good)
{
    struct arena arena = with_fruit(1, 0);
    game_start_life(&arena.game, &arena.rules);
    arena_run(&arena, READY_FRAMES + 2, DIR_NONE);
    assert_int_equal(arena.game.fruit.stage, FRUIT_ABSENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_runs_from_a_tunnel_round_the_house_to_a_tunnel),
        cmocka_unit_test(it_bounces),
        cmocka_unit_test(kinds_follow_the_level_and_then_the_arcades_odds),
        cmocka_unit_test(she_takes_it_within_a_few_pixels_but_only_while_she_moves),
        cmocka_unit_test(the_second_is_lost_while_the_first_or_its_value_shows),
        cmocka_unit_test(a_death_removes_it_for_good),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
