#include "support/sketch.h"
#include "support/test.h"

static enum direction key_for(const char *ini, const struct board *board)
{
    return decide_once("astar", ini, board).key;
}

TEST(it_takes_the_most_valuable_path_in_its_window)
{
    assert_int_equal(key_for("", SKETCH("#", "#      . M ...     #")), DIR_RIGHT);
    assert_int_equal(key_for("", SKETCH("#", "#      o M ..      #")), DIR_LEFT);
    const struct board *board = SKETCH("#", "#......     M .    #");
    assert_int_equal(key_for("", board), DIR_RIGHT);
    assert_int_equal(key_for("[astar]\nwindow_tiles = 23", board), DIR_LEFT);
}

TEST(with_an_empty_window_it_searches_the_maze)
{
    const struct decision decision = decide_once("astar", "", SKETCH("#", "#      M           .#"));
    assert_int_equal(decision.key, DIR_RIGHT);
    assert_string_equal(decision.notes.reason, "take the best path in the maze");
}

TEST(after_five_seconds_with_no_dot_it_takes_the_nearest)
{
    struct board *board = SKETCH("#", "#      . M  ...    #");
    board->progress.phase = LIFE_PLAYING;
    struct trial trial;
    trial_init(&trial, "astar", "");
    assert_int_equal(trial_decide(&trial, board), DIR_RIGHT);
    board->time_us += 6000000;
    assert_int_equal(trial_decide(&trial, board), DIR_LEFT);
    trial_destroy(&trial);
}

TEST(it_goes_round_a_ghost)
{
    const struct decision decision = decide_once("astar", "",
                                                 SKETCH("###################", //
                                                        "#M        <B     .#", //
                                                        "# ############### #", //
                                                        "#                 #"));
    assert_int_equal(decision.key, DIR_DOWN);
    assert_int_equal(noted_path(&decision.notes, PATH_CHOSEN)->length, 21);
}

TEST(a_far_ghosts_worst_path_is_shorter)
{
    const struct board *board = SKETCH("#", "#P    M.                 B#");
    struct decision decision = decide_once("astar", "", board);
    assert_int_equal(noted_path(&decision.notes, PATH_PINKY)->length, 5);
    assert_int_equal(noted_path(&decision.notes, PATH_BLINKY)->length, 2);
    decision = decide_once("astar", "[astar]\npath_tiles = 4\npath_shortening_tiles = 64", board);
    assert_int_equal(noted_path(&decision.notes, PATH_BLINKY)->length, 4);
}

TEST(a_blue_ghost_is_worth_its_time)
{
    struct board *board = SKETCH("#", "#     . M  e>       #");
    assert_int_equal(key_for("", board), DIR_RIGHT);
    board->edible_frames_left = 10;
    assert_int_equal(key_for("", board), DIR_LEFT);
}

TEST(it_leaves_the_last_pill_in_a_corridor_that_a_ghost_enters_first)
{
    const struct board *board = SKETCH("####################", //
                                       "#    M   .     <B  #", //
                                       "# ## ############# #", //
                                       "#.                 #");
    assert_int_not_equal(key_for("", board), DIR_RIGHT);
    assert_int_equal(key_for("[astar]\ncorridor_loss = 0", board), DIR_RIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_most_valuable_path_in_its_window),
        cmocka_unit_test(with_an_empty_window_it_searches_the_maze),
        cmocka_unit_test(after_five_seconds_with_no_dot_it_takes_the_nearest),
        cmocka_unit_test(it_goes_round_a_ghost),
        cmocka_unit_test(a_far_ghosts_worst_path_is_shorter),
        cmocka_unit_test(a_blue_ghost_is_worth_its_time),
        cmocka_unit_test(it_leaves_the_last_pill_in_a_corridor_that_a_ghost_enters_first),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
