#include <string.h>

#include "maze/shape.h"
#include "mspacbot/maze/generator.h"
#include "mspacbot/maze/maze_text.h"
#include "mspacbot/maze/source.h"
#include "support/scratch.h"

enum { MAZES = 1000, BOARD_TILES = BOARD_ROWS * BOARD_COLS };

static struct tile nth_tile(int index)
{
    return tile_at(index % BOARD_COLS, index / BOARD_COLS);
}

static int floor_count(const struct maze *maze)
{
    int count = 0;
    for (int i = 0; i < BOARD_ROWS * WRAP_COLS; i++)
        count += maze->cells[i / WRAP_COLS][i % WRAP_COLS] == MAZE_FLOOR;
    return count;
}

static void assert_connected(const struct maze *maze)
{
    const struct tile_set reached = shape_region(maze, tile_at(DOOR_LEFT_COL, PLAYER_START_ROW));
    assert_int_equal(tile_set_count(&reached), floor_count(maze));
}

static void assert_no_dead_end_or_thin_wall(const struct maze *maze)
{
    for (int i = 0; i < BOARD_TILES; i++) {
        const struct tile tile = nth_tile(i);
        const unsigned exits = maze_exits(maze, tile);
        if (maze_is_floor(maze, tile)) {
            assert_true(__builtin_popcount(exits) >= 2);
        } else {
            assert_false(maze_is_open(maze, tile, DIR_UP) && maze_is_open(maze, tile, DIR_DOWN));
            assert_false(maze_is_open(maze, tile, DIR_LEFT) && maze_is_open(maze, tile, DIR_RIGHT));
        }
    }
}

static void assert_furnished(const struct maze *maze, const struct maze *arcade)
{
    int tunnels = 0;
    for (int row = 0; row < BOARD_ROWS; row++)
        tunnels += maze_is_floor(maze, tile_at(-1, row));
    assert_in_range(tunnels, 1, 2);
    assert_int_equal(tile_set_count(&maze->power_pills), 4);
    assert_in_range(tile_set_count(&maze->pills), 70, 320);
    for (int row = HOUSE_TOP_ROW - 1; row <= HOUSE_BOTTOM_ROW + 1; row++)
        assert_memory_equal(&maze->cells[row][HOUSE_LEFT_COL - 1], &arcade->cells[row][HOUSE_LEFT_COL - 1],
                            HOUSE_RIGHT_COL - HOUSE_LEFT_COL + 3);
}

static bool is_mirrored(const char *text)
{
    for (int i = 0; i < BOARD_TILES; i++) {
        const char *row = text + nth_tile(i).row * (BOARD_COLS + 1);
        if (row[nth_tile(i).col] != row[BOARD_COLS - 1 - nth_tile(i).col])
            return false;
    }
    return true;
}

TEST(a_thousand_mazes_are_playable)
{
    struct maze arcade, maze, read;
    maze_init_arcade(&arcade, 1);
    int mirrored_by_luck = 0;
    for (int seed = 0; seed < MAZES; seed++) {
        const bool mirrored = seed % 2 != 0;
        maze_generate(&maze, (enum maze_size)(seed % MAZE_SIZES), mirrored, &(struct rng){(uint64_t)seed});
        assert_connected(&maze);
        assert_no_dead_end_or_thin_wall(&maze);
        assert_furnished(&maze, &arcade);

        char text[MAZE_TEXT_SIZE];
        struct maze_error error;
        maze_to_text(&maze, text);
        assert_true(maze_from_text(&read, text, &error));
        assert_memory_equal(&read, &maze, sizeof maze);
        assert_true(!mirrored || is_mirrored(text));
        mirrored_by_luck += !mirrored && is_mirrored(text);
    }
    assert_in_range(mirrored_by_luck, 0, MAZES / 100);
}

TEST(no_corridor_is_the_only_way_to_a_part_of_the_maze)
{
    for (int seed = 0; seed < 6; seed++) {
        struct maze maze;
        maze_generate(&maze, (enum maze_size)(seed % MAZE_SIZES), seed % 2 != 0,
                      &(struct rng){(uint64_t)seed});
        for (int i = 0; i < BOARD_TILES; i++) {
            const struct tile tile = nth_tile(i);
            if (!maze_is_floor(&maze, tile) || shape_must_be_floor(tile))
                continue;
            struct maze blocked = maze;
            blocked.cells[tile.row][tile.col] = MAZE_WALL;
            if (__builtin_popcount(maze_exits(&maze, tile)) == 2)
                assert_connected(&blocked);
        }
    }
}

TEST(a_random_maze_follows_from_its_seed_and_level)
{
    struct maze_source *source = maze_source_create("Random");
    struct maze first, other;
    assert_int_equal(maze_source_fill(source, 1, 1, 7, &first), 0);
    maze_source_fill(source, 1, 1, 7, &other);
    assert_true(maze_same_walls(&first, &other));
    maze_source_fill(source, 2, 1, 7, &other);
    assert_false(maze_same_walls(&first, &other));
    maze_source_fill(source, 1, 1, 8, &other);
    assert_false(maze_same_walls(&first, &other));
    maze_source_destroy(source);
}

TEST(the_rotation_grows_and_speeds_up)
{
    struct maze_source *source = maze_source_create("random,rotate,mirror");
    struct maze mazes[4];
    static const int SPEEDS[] = {-10, 0, 10, -10};
    for (int i = 0; i < 4; i++)
        assert_int_equal(maze_source_fill(source, i + 1, 1, 1, &mazes[i]), SPEEDS[i]);
    assert_true(floor_count(&mazes[0]) < floor_count(&mazes[1]));
    assert_true(floor_count(&mazes[1]) < floor_count(&mazes[2]));
    maze_source_destroy(source);
}

TEST(a_spec_names_an_arcade_maze_or_is_refused)
{
    struct maze_source *source = maze_source_create("3");
    struct maze maze;
    maze_source_fill(source, 1, 1, 0, &maze);
    assert_int_equal(maze.number, 3);
    maze_source_destroy(source);
    scratch_catch_errors();
    assert_null(maze_source_create("random,huge"));
    assert_one_error_line("huge", "small");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_mazes_are_playable),
        cmocka_unit_test(no_corridor_is_the_only_way_to_a_part_of_the_maze),
        cmocka_unit_test(a_random_maze_follows_from_its_seed_and_level),
        cmocka_unit_test(the_rotation_grows_and_speeds_up),
        scratch_test(a_spec_names_an_arcade_maze_or_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
