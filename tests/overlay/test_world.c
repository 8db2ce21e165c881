#include "mspacbot/maze/source.h"
#include "overlay/explorer/world.h"
#include "support/test.h"

static void start(struct world *world, const char *spec, int number, uint64_t seed)
{
    struct maze_source *source = maze_source_create(spec);
    struct maze maze;
    maze_source_fill(source, 1, number, seed, &maze);
    maze_source_destroy(source);
    world_init(world, &maze, 1, seed);
}

static void assert_target(const struct world *world, enum ghost_name name, int col, int row)
{
    assert_int_equal(world_target(world, name).col, col);
    assert_int_equal(world_target(world, name).row, row);
}

TEST(turning_moves_the_targets_and_nobody)
{
    struct world world;
    start(&world, nullptr, 1, 1);
    assert_target(&world, PINKY, 9, 23);
    assert_target(&world, INKY, 4, 38);
    world_turn(&world, DIR_UP);
    assert_target(&world, BLINKY, 13, 23);
    assert_target(&world, PINKY, 9, 19);
    assert_target(&world, INKY, 4, 34);
    assert_true(tile_equal(ghost_tile(&world.game.ghosts[BLINKY]), tile_at(17, 8)));
}

TEST(fright_turns_the_ghosts_round_once)
{
    struct world world;
    start(&world, nullptr, 1, 1);
    const struct ghost *blinky = &world.game.ghosts[BLINKY];
    world_set_mode(&world, MODE_FRIGHTENED);
    world_step(&world, DIR_LEFT);
    assert_int_equal(blinky->direction, DIR_LEFT);
    world_step(&world, DIR_LEFT);
    assert_true(tile_equal(ghost_tile(blinky), tile_at(17, 8)));
    world_set_mode(&world, MODE_CHASE);
    assert_false(blinky->must_reverse || blinky->blue);
}

static void assert_nearest_exit_is_taken(const struct world *world, enum ghost_name name)
{
    const struct ghost *ghost = &world->game.ghosts[name];
    if (ghost->blue || !world_ghost_decides(world, name))
        return;
    assert_int_equal(ghost->next, target_best_exit(world_target(world, name), ghost->ahead,
                                                   ghost_choices(ghost, &world->rules.maze)));
}

TEST(ghosts_keep_to_the_floor_and_do_what_is_shown)
{
    for (int number = 1; number <= 2 * ARCADE_MAZES; number++) {
        struct world world;
        struct rng rng = {(uint64_t)number};
        start(&world, number > ARCADE_MAZES ? "random,rotate" : nullptr, (number - 1) % ARCADE_MAZES + 1,
              (uint64_t)number);
        for (int step = 0; step < 3000; step++) {
            if (rng_below(&rng, 20) == 0)
                world_set_mode(&world, (enum world_mode)rng_below(&rng, MODES));
            const struct game before = world.game;
            world_step(&world, (enum direction)rng_below(&rng, DIRECTIONS));
            assert_true(maze_is_floor(&world.rules.maze, player_tile(&world.game.player)));
            for (enum ghost_name name = BLINKY; name <= SUE; name++) {
                const struct ghost *was = &before.ghosts[name];
                const struct tile tile = ghost_tile(&world.game.ghosts[name]);
                assert_true(tile_equal(tile, tile_step(ghost_tile(was), was->direction)));
                assert_true(maze_is_floor(&world.rules.maze, tile));
                assert_true(tile_equal(world.previous[name], ghost_tile(was)));
                assert_nearest_exit_is_taken(&world, name);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_moves_the_targets_and_nobody),
        cmocka_unit_test(fright_turns_the_ghosts_round_once),
        cmocka_unit_test(ghosts_keep_to_the_floor_and_do_what_is_shown),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
