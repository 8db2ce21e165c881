#include "agent/rules/tree_search.h"
#include "mspacbot/board/walk.h"
#include "support/sketch.h"
#include "support/test.h"

static struct branch branches[DIRECTIONS];

/* Returns the first step of the best branch. */
static enum direction search(const char *ini, const struct board *board)
{
    static struct threats threats;
    struct rule_limits limits;
    struct settings *settings = settings_from(ini);
    settings_fill(settings, &RULE_SETTINGS, &limits);
    settings_destroy(settings);
    threats_find(&threats, board, &limits.caution);
    tree_search(&threats, &limits, branches);
    return best_branch(branches)->route.ways[0];
}

TEST(a_ghost_within_two_steps_bars_the_way_whichever_way_it_faces)
{
    search("", SKETCH("#", "#       MB>               #"));
    assert_true(branches[DIR_RIGHT].cost >= NEAR_GHOST_COST);
    search("", SKETCH("#", "#       M B>              #"));
    assert_true(branches[DIR_RIGHT].cost < NEAR_GHOST_COST);
}

TEST(a_ghost_that_moves_away_costs_nothing_and_one_that_approaches_a_lot)
{
    search("", SKETCH("#", "        M  B>               "));
    assert_int_equal(branches[DIR_RIGHT].cost, 0);
    search("", SKETCH("#", "        M   <B              "));
    assert_in_range(branches[DIR_RIGHT].cost, CERTAIN_DANGER / 2, CERTAIN_DANGER);
}

TEST(an_approaching_ghost_costs_nothing_if_she_is_first_at_a_junction)
{
    search("", SKETCH("##############", //
                      "#M       <B  #", //
                      "### ##########", //
                      "###          #"));
    assert_int_equal(branches[DIR_RIGHT].cost, 0);
    search("", SKETCH("##############", //
                      "#M       <B  #", //
                      "####### ######", //
                      "#######      #"));
    assert_true(branches[DIR_RIGHT].cost > CERTAIN_DANGER / 2);
}

TEST(a_branch_costs_what_lies_beyond_its_first_junction)
{
    const struct board *board = SKETCH("##############", //
                                       "#M       <B  #", //
                                       "### ##########", //
                                       "###      <P  #");
    search("", board);
    assert_true(branches[DIR_RIGHT].cost > CERTAIN_DANGER / 2);
    search("[rules]\ntree_depth = 1", board);
    assert_int_equal(branches[DIR_RIGHT].cost, 0);
}

/* The paper's example: by place alone every way is blocked. */
TEST(she_follows_the_ghost_that_moves_away)
{
    const struct board *board = SKETCH("###########################", //
                                       "#   B>...M  P>            #", //
                                       "# #######.############### #", //
                                       "# #######.############### #", //
                                       "# #######.############### #", //
                                       "# #######^############### #", //
                                       "# #######I############### #", //
                                       "#                         #");
    assert_int_equal(search("", board), DIR_RIGHT);
    assert_int_equal(branches[DIR_RIGHT].cost, 0);
    assert_true(branches[DIR_LEFT].cost > 0 && branches[DIR_DOWN].cost > 0);
    assert_int_equal(decide_once("rules", "", board).key, DIR_RIGHT);
    assert_int_not_equal(decide_once("rules", "[rules]\nheadings = false", board).key, DIR_RIGHT);
}

TEST(the_iris_shows_that_a_ghost_will_turn_off)
{
    struct board *board = SKETCH("###########################", //
                                 "#        M..<B            #", //
                                 "############ ##############", //
                                 "############              #");
    ghost_walk(&board->ghosts[BLINKY], &board->maze, 6);
    board->ghosts[BLINKY].iris = DIR_DOWN;
    assert_int_equal(decide_once("rules", "", board).key, DIR_RIGHT);
    assert_int_equal(decide_once("rules", "[rules]\niris = false", board).key, DIR_LEFT);
}

TEST(among_equal_costs_the_greatest_benefit_wins)
{
    assert_int_equal(search("", SKETCH("#", "#  .. M ....#")), DIR_RIGHT);
    assert_int_equal(search("", SKETCH("#", "# e   M ....#.#")), DIR_LEFT);
    assert_int_equal(search("", SKETCH("#", "#     M ....<B#")), DIR_LEFT);
}

TEST(the_last_pills_win_only_if_she_gets_there_first)
{
    const struct board *board = SKETCH("#", "#  e  M ..        <B#");
    assert_int_equal(search("", board), DIR_RIGHT);
    assert_true(branches[DIR_RIGHT].benefit > LAST_PILLS_BENEFIT / 2);
    assert_int_equal(search("[rules]\nlast_pills = 0", board), DIR_LEFT);
    assert_int_equal(search("", SKETCH("#", "#     M   .. <B#")), DIR_LEFT);
}

TEST(nothing_beyond_a_power_pill_is_dangerous)
{
    search("", SKETCH("#", "#.    M o     <B#"));
    assert_int_equal(branches[DIR_RIGHT].cost, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_within_two_steps_bars_the_way_whichever_way_it_faces),
        cmocka_unit_test(a_ghost_that_moves_away_costs_nothing_and_one_that_approaches_a_lot),
        cmocka_unit_test(an_approaching_ghost_costs_nothing_if_she_is_first_at_a_junction),
        cmocka_unit_test(a_branch_costs_what_lies_beyond_its_first_junction),
        cmocka_unit_test(she_follows_the_ghost_that_moves_away),
        cmocka_unit_test(the_iris_shows_that_a_ghost_will_turn_off),
        cmocka_unit_test(among_equal_costs_the_greatest_benefit_wins),
        cmocka_unit_test(the_last_pills_win_only_if_she_gets_there_first),
        cmocka_unit_test(nothing_beyond_a_power_pill_is_dangerous),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
