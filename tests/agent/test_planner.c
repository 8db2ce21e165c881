#include <stdlib.h>

#include "agent/planner/close_calls.h"
#include "agent/planner/escape.h"
#include "agent/planner/harvest.h"
#include "agent/planner/plan.h"
#include "agent/planner/tour.h"
#include "mspacbot/agent/planner.h"
#include "mspacbot/game/steering.h"
#include "support/arena.h"
#include "support/rig.h"
#include "support/sketch.h"
#include "support/test.h"

static struct player player_at(int col, int row, int past_px, enum direction direction)
{
    const struct tile tile = tile_at(col, row);
    return (struct player){.x = (int16_t)(tile_centre_x(tile) + past_px * direction_dx(direction)),
                           .y = (int16_t)(tile_centre_y(tile) + past_px * direction_dy(direction)),
                           .direction = (uint8_t)direction};
}

TEST(a_turn_is_pressed_a_tile_early_and_no_sooner)
{
    struct maze maze;
    maze_init_arcade(&maze, 1);
    struct game_rules rules;
    game_rules_init(&rules, 1, &maze, nullptr, &(struct game_variant){0});
    struct plan plan = {3, {{{5, 4}, DIR_LEFT}, {{4, 4}, DIR_LEFT}, {{3, 4}, DIR_DOWN}}};
    struct player player = player_at(5, 4, 3, DIR_LEFT);
    assert_int_equal(plan_catch_up(&plan, &player), 0);
    assert_int_equal(plan_key(&plan, &player, &rules, 1), DIR_LEFT);
    player = player_at(4, 4, -4, DIR_LEFT);
    assert_int_equal(plan_catch_up(&plan, &player), 1);
    assert_int_equal(plan_key(&plan, &player, &rules, 1), DIR_DOWN);
    player = player_at(9, 4, 0, DIR_LEFT);
    assert_int_equal(plan_catch_up(&plan, &player), -1);
}

TEST(just_past_a_corner_she_goes_back_for_a_turn_and_presses_no_reversal_early)
{
    struct maze maze;
    maze_init_arcade(&maze, 1);
    struct game_rules rules;
    game_rules_init(&rules, 1, &maze, nullptr, &(struct game_variant){.no_cornering = true});
    struct player player = player_at(1, 1, 2, DIR_DOWN);
    assert_int_equal(plan_key(&(struct plan){2, {{{1, 1}, DIR_DOWN}, {{1, 2}, DIR_UP}}}, &player, &rules, 1),
                     DIR_DOWN);
    const struct plan turn = {1, {{{1, 1}, DIR_RIGHT}}};
    assert_int_equal(plan_key(&turn, &player, &rules, 1), DIR_UP);
    player = player_at(1, 1, -1, DIR_UP);
    assert_int_equal(plan_key(&turn, &player, &rules, 1), DIR_RIGHT);
}

TEST(a_turn_that_was_keyed_in_time_is_waited_for_and_a_late_one_is_not)
{
    const struct arena arena = arena_start(1, (struct game_variant){.no_cornering = true});
    const struct player just_past = player_at(3, 4, 2, DIR_LEFT), well_past = player_at(2, 4, -2, DIR_LEFT);
    assert_true(plan_turn_is_overdue(&just_past, &arena.rules, DIR_DOWN, 10));
    assert_false(plan_turn_is_overdue(&just_past, &arena.rules, DIR_DOWN, 1));
    assert_false(plan_turn_is_overdue(&just_past, &arena.rules, DIR_UP, 10));
    assert_false(plan_turn_is_overdue(&well_past, &arena.rules, DIR_DOWN, 20));
}

static struct arena start_with_distances(struct game_variant variant)
{
    static struct distances distances;
    struct arena arena = arena_start(1, variant);
    distances_init(&distances, &arena.rules.maze);
    arena.rules.distances = &distances;
    return arena;
}

static struct planner_settings default_settings(void)
{
    struct settings *defaults = settings_create();
    settings_declare(defaults, PLANNER_AGENT.settings);
    struct planner_settings settings;
    settings_fill(defaults, PLANNER_AGENT.settings, &settings);
    settings_destroy(defaults);
    return settings;
}

/* She is in the bottom corridor, going left, and four blue ghosts are together. */
static float harvest_of(int col, int row, enum direction direction, int blue_frames)
{
    static struct fading fading;
    static struct tour tour;
    struct arena arena = start_with_distances((struct game_variant){0});
    arena_put_player(&arena, 20, 29, DIR_LEFT);
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        arena_put_ghost(&arena, name, col, row, direction);
        arena.game.ghosts[name].blue = true;
    }
    arena.game.blue_substeps = (uint16_t)(2 * blue_frames);
    const struct planner_settings settings = default_settings();
    fading_init(&fading, &settings);
    struct worth worth;
    worth_init(&worth, &settings, &fading, &tour, nullptr, &arena.rules, &arena.game, (struct waits){0});
    return harvest_points(&worth, &arena.game, tile_at(20, 29), 0);
}

TEST(a_harvest_is_whole_only_where_no_turn_can_spoil_it)
{
    assert_in_range(harvest_of(17, 29, DIR_RIGHT, 120), 2950, 3000);
    assert_in_range(harvest_of(14, 29, DIR_LEFT, 200), 200, 2000);
    assert_true(harvest_of(3, 1, DIR_LEFT, 120) == 0);
}

/* She is in the bottom corridor, going left. Blinky follows, and Sue comes down to its far end. */
static float risk_in_bottom_corridor(bool is_followed, float sue_doubt)
{
    struct arena arena =
        start_with_distances((struct game_variant){.absent_ghosts = 1U << PINKY | 1U << INKY | !is_followed});
    arena_clear_dots(&arena);
    arena.game.scatter_frames = UINT16_MAX;
    arena_put_player(&arena, 17, 29, DIR_LEFT);
    arena_put_ghost(&arena, SUE, 12, 25, DIR_DOWN);
    if (is_followed)
        arena_put_ghost(&arena, BLINKY, 19, 29, DIR_LEFT);
    struct estimate estimate = {.lag_frames = 2, .frames_per_look = 1};
    estimate.turn_doubts[SUE][MODE_CHASING] = sue_doubt;
    const struct planner_settings settings = default_settings();
    struct escapes escapes = {0};
    escapes_prepare(&escapes, &arena.game, &arena.rules, &estimate, &settings, 0);
    const float risk = escapes_risk(&escapes, &arena.game, tile_at(17, 29), false);
    escapes_destroy(&escapes);
    return risk;
}

TEST(a_random_ghost_ahead_is_a_risk_only_if_the_way_back_is_shut)
{
    assert_true(risk_in_bottom_corridor(true, 0.55F) > 0.1F);
    assert_true(risk_in_bottom_corridor(false, 0.55F) < 0.01F);
    assert_true(risk_in_bottom_corridor(true, 0) < 0.01F);
}

/* Blinky has just chosen his exit from a junction, at which she is so far past the centre. */
static int close_calls_at(int past_px)
{
    struct arena arena =
        start_with_distances((struct game_variant){.ghost_ai = GHOST_AI_SHORTEST, .absent_ghosts = 14});
    arena_put_ghost(&arena, BLINKY, 17, 4, DIR_RIGHT);
    struct ghost *ghost = &arena.game.ghosts[BLINKY];
    ghost->ahead = tile_at(18, 4);
    arena.game.player = player_at(18, 4, past_px, DIR_RIGHT);
    ghost->next = (uint8_t)ghost_decide(&arena.game, &arena.rules, BLINKY, false, nullptr);
    return close_calls(&arena.game, (const struct tile[GHOSTS]){{17, 4}}, &arena.rules, nullptr);
}

TEST(a_turn_is_a_close_call_where_a_pixel_would_change_it)
{
    assert_int_equal(close_calls_at(4), 9);
    assert_int_equal(close_calls_at(3), 4);
    assert_int_equal(close_calls_at(0), 0);
}

TEST(eating_a_stray_dot_never_lengthens_the_tour)
{
    struct maze maze;
    maze_init_arcade(&maze, 1);
    struct distances *distances = malloc(sizeof *distances);
    struct tour *tour = malloc(sizeof *tour);
    distances_init(distances, &maze);
    struct game_rules rules;
    game_rules_init(&rules, 1, &maze, distances, &(struct game_variant){0});
    struct tile_set dots = {0};
    tile_set_add(&dots, tile_at(2, 29));
    tile_set_add(&dots, tile_at(25, 29));
    const uint32_t both = tour_init(tour, &rules, &dots);
    const int near = distances_index(distances, tile_at(2, 29));
    assert_int_equal(tour_tiles(tour, distances_index(distances, tile_at(1, 29)), both), 24);
    assert_int_equal(tour_tiles(tour, near, both & ~tour->stop_at[near]), 23);
    assert_int_equal(tour_tiles(tour, near, 0), 0);
    free(tour);
    free(distances);
}

/* `bench --see state` shows it these phases, which the estimator never does. */
TEST(it_waits_while_the_game_is_not_in_play)
{
    struct rig rig;
    rig_init(&rig, &(struct rig_options){.look_frames = 1});
    while (rig.frame < 400)
        rig_step(&rig);
    static struct board board;
    board = *rig.output.moment.board;
    board.estimate.lag_measured = true;
    for (enum game_phase phase = PHASE_DYING; phase <= PHASE_GAME_OVER; phase++) {
        board.estimate.game.phase = (uint8_t)phase;
        assert_string_equal(decide_once("planner", "", &board).notes.reason, "Waiting for play");
    }
    board.estimate.game.phase = PHASE_PLAY;
    assert_string_not_equal(decide_once("planner", "", &board).notes.reason, "Waiting for play");
    rig_destroy(&rig);
}

/* With a narrow beam, to keep the test short. */
static struct game_result clear_level(int level, const char *differences)
{
    struct settings *settings = settings_create();
    settings_declare(settings, PLANNER_AGENT.settings);
    assert_true(settings_load_text(
        settings, "[planner]\nhorizon_frames=280\nbeam_width=16\nhunt_beam_width=20\n", "test"));
    struct rig_options options = {
        .cabinet = {.seed = 1, .level = level}, .agent = "planner", .settings = settings, .look_frames = 1};
    assert_true(!differences || differences_parse(&options.cabinet.differences, differences));
    struct rig rig;
    rig_init(&rig, &options);
    int ghost_paths = 0;
    while (cabinet_result(rig.cabinet)->levels_cleared == 0 && rig.frame < 20000) {
        rig_step(&rig);
        const struct notes *notes = rig.output.moment.notes;
        ghost_paths +=
            notes->path_count > 1 && notes->paths[1].role == PATH_BLINKY && notes->paths[1].length > 5;
    }
    const struct game_result result = *cabinet_result(rig.cabinet);
    rig_destroy(&rig);
    settings_destroy(settings);
    assert_true(ghost_paths > 1000);
    assert_int_equal(result.levels_cleared, 1);
    return result;
}

TEST(level_1_yields_most_ghosts_and_fruit)
{
    const struct game_result result = clear_level(1, nullptr);
    assert_int_equal(result.deaths, 0);
    assert_in_range(result.ghosts_eaten, 14, 16);
    assert_in_range(result.fruit_eaten, 1, 2); /* so narrow a beam loses one in half its games */
}

TEST(level_21_is_cleared_with_no_death)
{
    assert_int_equal(clear_level(21, nullptr).deaths, 0);
}

TEST(a_game_with_other_rules_is_cleared)
{
    assert_int_equal(clear_level(1, "no-cornering,ghost-ai=shortest,ghost-speed=90,current-irises").deaths,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_pressed_a_tile_early_and_no_sooner),
        cmocka_unit_test(just_past_a_corner_she_goes_back_for_a_turn_and_presses_no_reversal_early),
        cmocka_unit_test(a_turn_that_was_keyed_in_time_is_waited_for_and_a_late_one_is_not),
        cmocka_unit_test(a_harvest_is_whole_only_where_no_turn_can_spoil_it),
        cmocka_unit_test(a_random_ghost_ahead_is_a_risk_only_if_the_way_back_is_shut),
        cmocka_unit_test(a_turn_is_a_close_call_where_a_pixel_would_change_it),
        cmocka_unit_test(eating_a_stray_dot_never_lengthens_the_tour),
        cmocka_unit_test(it_waits_while_the_game_is_not_in_play),
        cmocka_unit_test(level_1_yields_most_ghosts_and_fruit),
        cmocka_unit_test(level_21_is_cleared_with_no_death),
        cmocka_unit_test(a_game_with_other_rules_is_cleared),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
