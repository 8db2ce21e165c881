#include "support/sketch.h"
#include "support/test.h"

#define assert_rule(decision, number, way)                                                                   \
    do {                                                                                                     \
        assert_memory_equal((decision).notes.reason, "rule " #number, 6);                                    \
        assert_int_equal((decision).key, way);                                                               \
    } while (0)

static struct decision decision;

static void decide(const char *ini, const struct board *board)
{
    decision = decide_once("rules", ini, board);
}

static struct board *corridor(const char *row)
{
    return SKETCH("#", row);
}

TEST(rule_1_shuttles_beside_the_power_pill)
{
    decide("", corridor("#o    M         <B  .#"));
    assert_rule(decision, 1, DIR_LEFT);
    decide("", corridor("#oM             <B  .#"));
    assert_rule(decision, 1, DIR_RIGHT);
    decide("", corridor("#o     M          <B.#"));
    assert_rule(decision, 5, DIR_RIGHT);
}

TEST(rule_1_does_not_wait_while_ghosts_are_edible)
{
    decide("", corridor("#o M    e          .#"));
    assert_rule(decision, 4, DIR_RIGHT);
}

TEST(rule_2_springs_the_ambush_and_does_not_go_back_to_waiting)
{
    struct trial trial;
    trial_init(&trial, "rules", "");
    trial_decide(&trial, corridor("#o M      <B .#"));
    assert_int_equal(trial_decide(&trial, corridor("#o M<B       .#")), DIR_LEFT);
    assert_string_equal(trial.notes.reason, "rule 2: spring the ambush");
    assert_int_equal(trial_decide(&trial, corridor("#oM  <B      .#")), DIR_LEFT);
    trial_destroy(&trial);
}

TEST(an_ambush_does_not_last_for_ever)
{
    struct trial trial;
    trial_init(&trial, "rules", "[rules]\nambush_max_ms = 1000");
    struct board *board = corridor("#oM   .#");
    assert_int_equal(trial_decide(&trial, board), DIR_RIGHT);
    board->time_us = 900000;
    assert_int_equal(trial_decide(&trial, board), DIR_RIGHT);
    board->time_us = 1100000;
    trial_decide(&trial, board);
    assert_int_equal(trial_decide(&trial, board), DIR_LEFT);
    trial_destroy(&trial);
}

TEST(rule_3_takes_the_power_pill_unless_a_ghost_is_there_first)
{
    decide("", corridor("#o     M      <B .#"));
    assert_rule(decision, 3, DIR_LEFT);
    decide("", corridor("#o     M       <B.#"));
    assert_rule(decision, 6, DIR_LEFT);
    decide("", corridor("#B>o     M       .#"));
    assert_rule(decision, 6, DIR_RIGHT);
}

TEST(rule_4_chases_within_its_limits)
{
    decide("", corridor("#B>      .M            e#"));
    assert_rule(decision, 4, DIR_RIGHT);
    decide("", corridor("#B>       .M             e#"));
    assert_rule(decision, 5, DIR_LEFT);
    decide("", corridor("#B>     .M            e#.#"));
    assert_rule(decision, 6, DIR_RIGHT);
}

TEST(rule_5_takes_the_shortest_way_and_keeps_its_heading_on_a_tie)
{
    decide("", SKETCH("#", " . ###################  M>  "));
    assert_rule(decision, 5, DIR_RIGHT);
    decide("", SKETCH("#######", //
                      "# <M  #", //
                      "# ### #", //
                      "#  .  #"));
    assert_rule(decision, 5, DIR_LEFT);
    decide("", SKETCH("#######", //
                      "#  M> #", //
                      "# ### #", //
                      "#  .  #"));
    assert_rule(decision, 5, DIR_RIGHT);
}

TEST(a_turn_is_held_before_its_junction)
{
    decide("", SKETCH("#######", //
                      "#M>   #", //
                      "##.####"));
    assert_rule(decision, 5, DIR_DOWN);
}

TEST(the_key_is_for_where_she_will_be)
{
    struct board *board = SKETCH("#######", //
                                 "# M>  #", //
                                 "##.####");
    decide("", board);
    assert_rule(decision, 5, DIR_DOWN);
    board->estimate.lag_frames = 6;
    for (int frame = 0; frame < board->estimate.lag_frames; frame++)
        board->estimate.keys_in_flight[frame] = DIR_RIGHT;
    decide("", board);
    assert_rule(decision, 5, DIR_LEFT);
}

TEST(the_papers_ideas_can_be_switched_off)
{
    struct board *board = corridor("#   M  . <B#");
    board->ghosts[BLINKY].actor.remembered = true;
    decide("", board);
    assert_rule(decision, 6, DIR_LEFT);
    decide("[rules]\nteleporter_memory = false", board);
    assert_rule(decision, 5, DIR_RIGHT);

    board = SKETCH("#########", //
                   "#.#M   .#", //
                   "# ##### #", //
                   "#       #");
    decide("", board);
    assert_string_equal(decision.notes.facts[4].value, "4");
    decide("[rules]\npath_distance = false", board);
    assert_string_equal(decision.notes.facts[4].value, "2");

    decide("[rules]\ntree_search = false", corridor("#   M . B>   #"));
    assert_rule(decision, 6, DIR_LEFT);
}

TEST(fruit_and_blue_time_are_heeded_only_if_asked)
{
    decide("", corridor("#. M    f#"));
    assert_int_equal(decision.key, DIR_LEFT);
    decide("[rules]\nfruit_reach_tiles = 10", corridor("#. M    f#"));
    assert_int_equal(decision.key, DIR_RIGHT);

    struct board *board = corridor("#.      M    <w   #");
    board->edible_frames_left = 10;
    decide("", board);
    assert_rule(decision, 4, DIR_RIGHT);
    decide("[rules]\nminds_blue_time = true", board);
    assert_rule(decision, 6, DIR_LEFT);
}

TEST(hunger_makes_her_take_a_risk)
{
    struct trial trial;
    trial_init(&trial, "rules", "[rules]\npatience_ms = 1000");
    struct board *board = corridor("#          M ...   <B#.#");
    assert_int_equal(trial_decide(&trial, board), DIR_LEFT);
    board->time_us = 2000000;
    assert_int_equal(trial_decide(&trial, board), DIR_RIGHT);
    trial_destroy(&trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_1_shuttles_beside_the_power_pill),
        cmocka_unit_test(rule_1_does_not_wait_while_ghosts_are_edible),
        cmocka_unit_test(rule_2_springs_the_ambush_and_does_not_go_back_to_waiting),
        cmocka_unit_test(an_ambush_does_not_last_for_ever),
        cmocka_unit_test(rule_3_takes_the_power_pill_unless_a_ghost_is_there_first),
        cmocka_unit_test(rule_4_chases_within_its_limits),
        cmocka_unit_test(rule_5_takes_the_shortest_way_and_keeps_its_heading_on_a_tie),
        cmocka_unit_test(a_turn_is_held_before_its_junction),
        cmocka_unit_test(the_key_is_for_where_she_will_be),
        cmocka_unit_test(the_papers_ideas_can_be_switched_off),
        cmocka_unit_test(fruit_and_blue_time_are_heeded_only_if_asked),
        cmocka_unit_test(hunger_makes_her_take_a_risk),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
