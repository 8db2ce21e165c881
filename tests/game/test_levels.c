/* The level table and the speeds. */
#include "mspacbot/game/motion.h"
#include "support/arena.h"

static struct game_rules rules_of(int level)
{
    return arena_start(level, (struct game_variant){0}).rules;
}

static void assert_speed(struct speed speed, int pixels_in_16_frames)
{
    static const char *const STEPS[] = {
        [8] = "0101010101010101",  [9] = "0110101011010101",  [10] = "0110110101101101",
        [11] = "0110110110110111", [12] = "0111011101110111", [15] = "0111111111111111",
        [16] = "1111111111111111", [17] = "1111111121111111", [18] = "1111211111112111",
        [19] = "1111211112111121", [20] = "1121112111211121", [21] = "1121121121121121"};
    uint16_t clock = 0;
    for (int round = 0; round < 2; round++) {
        char steps[17] = "";
        for (int frame = 0; frame < 16; frame++) {
            const int first = clock_tick(&clock, &speed);
            steps[frame] = (char)('0' + first + clock_tick(&clock, &speed));
        }
        assert_string_equal(steps, STEPS[pixels_in_16_frames]);
    }
}

TEST(every_level_has_the_arcades_speed_patterns)
{
    static const struct {
        int first, last, player[PLAYER_PACES], ghost[GHOST_PACES];
    } ROWS[] = {{1, 1, {16, 18}, {15, 10, 8, 16, 17}},
                {2, 4, {18, 19}, {17, 11, 9, 18, 19}},
                {5, 20, {20, 20}, {19, 12, 10, 20, 21}},
                {21, LAST_LEVEL, {18, 18}, {19, 9, 10, 20, 21}}};
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        for (int level = ROWS[i].first; level <= ROWS[i].last; level++) {
            const struct game_rules rules = rules_of(level);
            for (int pace = 0; pace < PLAYER_PACES; pace++)
                assert_speed(rules.player_speeds[pace], ROWS[i].player[pace]);
            for (int pace = 0; pace < GHOST_PACES; pace++)
                assert_speed(rules.ghost_speeds[pace], ROWS[i].ghost[pace]);
        }
}

TEST(the_level_table_is_the_arcades)
{
    static const struct {
        int last, maze, colours, blue_frames, elroy_1, elroy_2;
    } ROWS[] = {{1, 1, 'A', 360, 224, 234},  {2, 1, 'A', 300, 214, 229}, {3, 2, 'B', 240, 204, 224},
                {4, 2, 'B', 180, 204, 224},  {5, 2, 'B', 120, 204, 224}, {6, 3, 'C', 300, 194, 219},
                {8, 3, 'C', 120, 194, 219},  {9, 3, 'C', 60, 184, 214},  {10, 4, 'D', 300, 184, 214},
                {11, 4, 'D', 120, 184, 214}, {13, 4, 'D', 60, 164, 204}, {14, 3, 'E', 180, 164, 204},
                {16, 3, 'E', 60, 144, 194},  {17, 3, 'E', 0, 144, 194},  {18, 4, 'A', 60, 144, 194},
                {21, 4, 'A', 0, 124, 184},   {25, 3, 'C', 0, 124, 184},  {29, 4, 'D', 0, 124, 184},
                {33, 3, 'E', 0, 124, 184},   {37, 4, 'A', 0, 124, 184}};
    static const int DOTS[] = {0, 224, 244, 242, 238};
    int level = 1;
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        for (; level <= ROWS[i].last; level++) {
            const struct game_rules rules = rules_of(level);
            assert_int_equal(rules.maze.number, ROWS[i].maze);
            assert_int_equal(rules.dot_count, DOTS[ROWS[i].maze]);
            assert_int_equal('A' + level_colours(level), ROWS[i].colours);
            assert_int_equal(rules.blue_frames, ROWS[i].blue_frames);
            assert_int_equal(rules.elroy_dots[0], ROWS[i].elroy_1);
            assert_int_equal(rules.elroy_dots[1], ROWS[i].elroy_2);
        }
}

TEST(a_perfect_game_scores_the_known_totals)
{
    int dot_points = 0;
    int ghost_points = 0;
    for (int level = 1; level <= LAST_LEVEL; level++) {
        const struct game_rules rules = rules_of(level);
        dot_points += 10 * tile_set_count(&rules.maze.pills) + 50 * tile_set_count(&rules.maze.power_pills);
        ghost_points += rules.blue_frames > 0 ? 12000 : 0;
    }
    assert_int_equal(dot_points, 340280);
    assert_int_equal(ghost_points, 204000);
}

TEST(intermissions_follow_five_levels)
{
    for (int level = 1; level <= LAST_LEVEL; level++) {
        const bool act_3 = level == 9 || level == 13 || level == 17;
        assert_int_equal(level_intermission(level), level == 2 ? 1 : level == 5 ? 2 : act_3 ? 3 : 0);
    }
}

static uint32_t both_ends(int cols)
{
    const uint32_t left = (1U << cols) - 1;
    return left | left << (BOARD_COLS - cols);
}

TEST(tunnels_are_slow_on_three_levels)
{
    const struct tile_set maze_1 = {.rows = {[8] = both_ends(3), [17] = both_ends(3)}};
    const struct tile_set maze_2 = {.rows = {[1] = both_ends(7), [23] = both_ends(3)}};
    const struct tile_set none = {0};
    for (int level = 1; level <= 22; level++) {
        const struct game_rules rules = rules_of(level);
        assert_memory_equal(&rules.slow_tiles,
                            level < 3    ? &maze_1
                            : level == 3 ? &maze_2
                                         : &none,
                            sizeof none);
    }
    const struct arena always = arena_start(4, (struct game_variant){.tunnels_always_slow = true});
    assert_memory_equal(&always.rules.slow_tiles, &maze_2, sizeof none);
}

TEST(the_hard_setting_skips_levels_of_difficulty_but_not_mazes)
{
    static const int LIKE[] = {2, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 21, 21};
    for (int level = 1; level <= COUNT_OF(LIKE); level++) {
        const struct game_rules hard = arena_start(level, (struct game_variant){.hard = true}).rules;
        const struct game_rules like = rules_of(LIKE[level - 1]);
        assert_int_equal(hard.blue_frames, like.blue_frames);
        assert_int_equal(hard.elroy_dots[0], like.elroy_dots[0]);
        assert_int_equal(hard.reversal_frames[0], like.reversal_frames[0]);
        assert_memory_equal(hard.release_dots, like.release_dots, sizeof like.release_dots);
        assert_memory_equal(hard.player_speeds, like.player_speeds, sizeof like.player_speeds);
        assert_memory_equal(hard.ghost_speeds, like.ghost_speeds, sizeof like.ghost_speeds);
        assert_int_equal(hard.maze.number, level_maze_number(level));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_the_arcades_speed_patterns),
        cmocka_unit_test(the_level_table_is_the_arcades),
        cmocka_unit_test(a_perfect_game_scores_the_known_totals),
        cmocka_unit_test(intermissions_follow_five_levels),
        cmocka_unit_test(tunnels_are_slow_on_three_levels),
        cmocka_unit_test(the_hard_setting_skips_levels_of_difficulty_but_not_mazes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
