#include "mspacbot/board/walk.h"
#include "support/sketch.h"
#include "support/test.h"

TEST(cells_and_nearest_things_follow_the_corridors)
{
    const struct board *board = SKETCH("#########", //
                                       "#M#.  y #", //
                                       "# ##### #", //
                                       "#  e o P#", //
                                       "#########");
    assert_int_equal(board->cells[0][0], CELL_WALL);
    assert_int_equal(board->cells[1][3], CELL_PILL);
    assert_int_equal(board->cells[1][6], CELL_EMPTY);
    assert_int_equal(board->cells[3][3], CELL_EDIBLE);
    assert_int_equal(board->cells[3][5], CELL_POWER_PILL);
    assert_int_equal(board->cells[3][7], CELL_PINKY);
    assert_int_equal(board->nearest_edible.distance, 4);
    assert_int_equal(board->nearest_power_pill.distance, 6);
    assert_int_equal(board->nearest_ghost.distance, 8);
    assert_int_equal(board->nearest_pill.distance, 14);
    assert_int_equal(board->edible_count, 1);
}

TEST(what_is_absent_or_walled_off_is_far_away)
{
    const struct board *board = SKETCH("######", "#M #.#");
    assert_int_equal(board->nearest_pill.distance, FAR_AWAY);
    assert_int_equal(board->nearest_ghost.distance, FAR_AWAY);
}

TEST(she_cuts_a_corner_and_stops_at_a_wall)
{
    struct board *board = SKETCH("#####", //
                                 "#M> #", //
                                 "### #", //
                                 "#####");
    player_walk(&board->player, &board->maze, DIR_DOWN, 16);
    assert_int_equal(board->player.x, tile_centre_x(tile_at(3, 1)));
    assert_int_equal(board->player.y, tile_centre_y(tile_at(3, 1)) + 3);
    player_walk(&board->player, &board->maze, DIR_DOWN, 100);
    assert_int_equal(board->player.y, tile_centre_y(tile_at(3, 2)));
}

TEST(a_ghost_turns_as_its_iris_shows)
{
    struct board *board = SKETCH("#####", //
                                 "#B> #", //
                                 "## ##");
    struct board_ghost *ghost = &board->ghosts[BLINKY];
    ghost_walk(ghost, &board->maze, 2);
    ghost->iris = DIR_DOWN;
    ghost_walk(ghost, &board->maze, 14);
    assert_true(tile_equal(ghost->actor.tile, tile_at(2, 2)));
    assert_int_equal(ghost->iris, DIR_NONE);
}

TEST(notes_drop_what_does_not_fit)
{
    static struct notes notes;
    const struct tile tiles[MAX_NOTE_PATH_TILES + 1] = {0};
    for (int i = 0; i <= MAX_NOTE_PATHS; i++) {
        notes_fact(&notes, "a name that is far too long for its field", "%d", i);
        notes_path(&notes, PATH_BRANCH, tiles, MAX_NOTE_PATH_TILES + 1, nullptr);
    }
    assert_int_equal(notes.fact_count, MAX_NOTE_FACTS);
    assert_int_equal(notes.path_count, MAX_NOTE_PATHS);
    assert_int_equal(notes.paths[0].length, MAX_NOTE_PATH_TILES);
    assert_string_equal(notes.facts[1].value, "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_nearest_things_follow_the_corridors),
        cmocka_unit_test(what_is_absent_or_walled_off_is_far_away),
        cmocka_unit_test(she_cuts_a_corner_and_stops_at_a_wall),
        cmocka_unit_test(a_ghost_turns_as_its_iris_shows),
        cmocka_unit_test(notes_drop_what_does_not_fit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
