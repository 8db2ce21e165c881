/* Made-up sightings of maze 1. Each test runs with a look at every frame, and at every fourth. */
#include "mspacbot/base/numbers.h"
#include "mspacbot/board/walk.h"
#include "mspacbot/track/tracker.h"
#include "support/test.h"

enum { TUNNEL_Y = 92, TOP_Y = 60 };

static struct maze maze;
static struct tracker *tracker;
static struct sighting scene;
static const struct board *board;
static int look_frames;
static int64_t frame;

static int start(void **)
{
    maze_init_arcade(&maze, 1);
    tracker = tracker_create();
    scene = (struct sighting){.screen = SCREEN_PLAY,
                              .maze = &maze,
                              .colours = UNREADABLE,
                              .score = UNREADABLE,
                              .lives = UNREADABLE,
                              .level_fruit = UNREADABLE,
                              .pills = maze.pills,
                              .power_pills = maze.power_pills,
                              .player = {.seen = true, .x = 51, .y = 212, .facing = DIR_LEFT}};
    return 0;
}

static int stop(void **)
{
    tracker_destroy(tracker);
    return 0;
}

static void look(void)
{
    frame += look_frames;
    struct sighting seen = scene;
    seen.ghost_count = 0;
    for (int i = 0; i < scene.ghost_count; i++)
        if (scene.ghosts[i].actor.seen && scene.ghosts[i].actor.x > -4 && scene.ghosts[i].actor.x < 226)
            seen.ghosts[seen.ghost_count++] = scene.ghosts[i];
    board = tracker_update(tracker, &seen, frame * FRAME_US, DIR_NONE);
}

static struct seen_ghost *add_ghost(enum ghost_look kind, int x, int y, enum direction facing)
{
    scene.ghosts[scene.ghost_count] =
        (struct seen_ghost){{.seen = true, .x = x, .y = y, .facing = facing}, kind};
    return &scene.ghosts[scene.ghost_count++];
}

/* Each ghost goes the way that it faces, a pixel a frame. */
static void run(int frames)
{
    for (; frames > 0; frames -= look_frames) {
        for (int i = 0; i < scene.ghost_count; i++) {
            struct seen_actor *ghost = &scene.ghosts[i].actor;
            ghost->x = (ghost->x + direction_dx(ghost->facing) * look_frames + 16 + WRAP_PX) % WRAP_PX - 16;
            ghost->y += direction_dy(ghost->facing) * look_frames;
        }
        look();
    }
}

TEST(the_heading_comes_from_motion_and_survives_a_shift_of_one_pixel)
{
    struct seen_ghost *ghost = add_ghost(LOOK_RED, 27, 100, DIR_DOWN);
    run(12);
    ghost->actor.x++;
    ghost->actor.facing = DIR_RIGHT;
    look();
    assert_int_equal(board->ghosts[BLINKY].actor.heading, DIR_DOWN);
    assert_int_equal(board->ghosts[BLINKY].iris, DIR_RIGHT);
    ghost->actor.facing = DIR_UP;
    run(4);
    assert_int_equal(board->ghosts[BLINKY].actor.heading, DIR_UP);
}

TEST(a_blue_ghost_is_remembered_through_the_teleporter)
{
    struct seen_ghost *ghost = add_ghost(LOOK_PINK, 24, TUNNEL_Y, DIR_LEFT);
    run(8);
    ghost->look = LOOK_BLUE;
    run(36);
    const struct board_ghost *pinky = &board->ghosts[PINKY];
    assert_true(ghost_is_edible(pinky) && pinky->actor.remembered);
    assert_in_range(pinky->actor.x, ghost->actor.x - 3, ghost->actor.x + 3);
    run(24);
    assert_true(ghost_is_edible(pinky) && !pinky->actor.remembered);
    assert_int_equal(board->edible_count, 1);
}

TEST(a_ghost_that_never_comes_out_is_dropped)
{
    struct seen_ghost *ghost = add_ghost(LOOK_RED, 16, TUNNEL_Y, DIR_LEFT);
    run(24);
    ghost->actor.seen = false;
    run(60);
    assert_true(board->ghosts[BLINKY].actor.present);
    assert_true(board->ghosts[BLINKY].actor.x < 0 || board->ghosts[BLINKY].actor.x >= 223);
    run(80);
    assert_false(board->ghosts[BLINKY].actor.present);
    assert_int_equal(board->nearest_ghost.distance, FAR_AWAY);
}

TEST(a_ghost_in_the_teleporter_changes_mood_with_the_others)
{
    add_ghost(LOOK_RED, 16, TUNNEL_Y, DIR_LEFT);
    struct seen_ghost *other = add_ghost(LOOK_CYAN, 20, TOP_Y, DIR_RIGHT);
    run(20);
    scene.ghosts[0].actor.seen = false;
    other->look = LOOK_BLUE;
    run(4);
    assert_int_equal(board->ghosts[BLINKY].mood, MOOD_EDIBLE);
    assert_int_equal(board->ghosts[BLINKY].actor.heading, DIR_RIGHT);
    other->look = LOOK_WHITE;
    run(4);
    other->look = LOOK_BLUE;
    run(4);
    assert_int_equal(board->ghosts[BLINKY].mood, MOOD_FLASHING);
    assert_int_equal(board->ghosts[INKY].mood, MOOD_FLASHING);
    other->look = LOOK_CYAN;
    run(4);
    assert_true(ghost_is_dangerous(&board->ghosts[BLINKY]));
}

TEST(blue_ghosts_keep_their_names_as_they_cross)
{
    add_ghost(LOOK_ORANGE, 60, TOP_Y, DIR_RIGHT);
    add_ghost(LOOK_RED, 124, TOP_Y, DIR_LEFT);
    run(8);
    scene.ghosts[0].look = scene.ghosts[1].look = LOOK_BLUE;
    run(48);
    assert_int_equal(board->ghosts[SUE].actor.x, 116);
    assert_int_equal(board->ghosts[BLINKY].actor.x, 68);
}

TEST(a_ghost_that_leaps_from_her_into_the_house_was_eaten)
{
    struct seen_ghost *ghost = add_ghost(LOOK_PINK, 75, 212, DIR_LEFT);
    run(8);
    ghost->look = LOOK_BLUE;
    run(8);
    *ghost = (struct seen_ghost){{.seen = true, .x = DOOR_X, .y = HOUSE_Y, .facing = DIR_NONE}, LOOK_PINK};
    run(8);
    assert_int_equal(board->progress.ghosts_eaten, 1);
}

TEST(levels_are_counted_whatever_their_mazes_unless_the_fruit_agrees)
{
    scene.level_fruit = 1;
    scene.pills = scene.power_pills = (struct tile_set){0};
    tile_set_add(&scene.pills, tile_at(5, 23));
    run(60);
    maze_init_arcade(&maze, 3);
    scene.pills = maze.pills;
    scene.power_pills = maze.power_pills;
    run(20);
    assert_int_equal(board->progress.levels_cleared, 1);
    assert_int_equal(board->progress.level, 2);
    scene.level_fruit = 6;
    run(20);
    assert_int_equal(board->progress.level, 6);
}

TEST(a_full_row_of_fruit_does_not_overrule_the_count)
{
    maze_init_arcade(&maze, 3);
    scene.level_fruit = 6;
    scene.pills = scene.power_pills = (struct tile_set){0};
    tile_set_add(&scene.pills, tile_at(7, 23));
    run(60);
    scene.pills = maze.pills;
    scene.power_pills = maze.power_pills;
    scene.level_fruit = 7;
    scene.colours = COLOURS_E;
    run(20);
    assert_int_equal(board->progress.level, 7);
}

TEST(a_scrap_far_from_a_hidden_ghost_is_believed_only_if_it_lasts)
{
    add_ghost(LOOK_RED, 21, TOP_Y, DIR_RIGHT);
    struct seen_ghost *hidden = add_ghost(LOOK_ORANGE, 20, TOP_Y, DIR_RIGHT);
    run(8);
    hidden->actor.seen = false;
    run(8);
    hidden->actor = (struct seen_actor){true, true, 147, 164, DIR_NONE};
    run(8);
    assert_int_equal(board->ghosts[SUE].actor.y, TOP_Y);
    run(48);
    assert_int_equal(board->ghosts[SUE].actor.y, 164);
}

TEST(a_scrap_of_blue_turns_no_ghost_edible_while_another_hunts)
{
    const struct seen_ghost *front = add_ghost(LOOK_RED, 21, TOP_Y, DIR_RIGHT);
    struct seen_ghost *hidden = add_ghost(LOOK_ORANGE, 20, TOP_Y, DIR_RIGHT);
    run(8);
    hidden->actor.seen = false;
    run(8);
    *hidden = (struct seen_ghost){{true, true, front->actor.x, TOP_Y, DIR_NONE}, LOOK_BLUE};
    run(4);
    assert_int_equal(board->edible_count, 0);
}

TEST(a_hidden_ghost_comes_through_the_teleporter_with_its_hider)
{
    add_ghost(LOOK_RED, 20, TUNNEL_Y, DIR_LEFT);
    struct seen_ghost *hidden = add_ghost(LOOK_PINK, 20, TUNNEL_Y, DIR_LEFT);
    run(8);
    hidden->actor.seen = false;
    run(64);
    assert_int_equal(tracker_account(tracker)->hiders[PINKY], 1U << BLINKY);
    assert_in_range(board->ghosts[PINKY].actor.x, hidden->actor.x - 4, hidden->actor.x + 4);
}

TEST(a_fruit_does_not_pass_for_her_while_she_is_in_the_teleporter)
{
    scene.player = (struct seen_actor){true, false, 8, TUNNEL_Y, DIR_LEFT};
    for (; scene.player.x > -5; scene.player.x -= look_frames)
        look();
    scene.player = (struct seen_actor){true, false, 107, 116, DIR_RIGHT};
    run(8);
    assert_int_equal(board->player.y, TUNNEL_Y);
    scene.player = (struct seen_actor){true, true, 224, TUNNEL_Y, DIR_LEFT};
    look();
    assert_false(board->player.remembered);
}

TEST(a_ghost_behind_another_is_kept)
{
    add_ghost(LOOK_RED, 21, TOP_Y, DIR_RIGHT);
    struct seen_ghost *hidden = add_ghost(LOOK_PINK, 20, TOP_Y, DIR_RIGHT);
    run(8);
    hidden->actor.seen = false;
    run(160);
    assert_true(board->ghosts[PINKY].actor.present && board->ghosts[PINKY].actor.remembered);
    assert_in_range(board->ghosts[PINKY].actor.x, hidden->actor.x - 2, hidden->actor.x + 2);
}

TEST(a_hidden_ghost_stays_with_its_hider_as_they_pass_another)
{
    add_ghost(LOOK_RED, 21, TOP_Y, DIR_RIGHT);
    struct seen_ghost *hidden = add_ghost(LOOK_PINK, 19, TOP_Y, DIR_RIGHT);
    struct seen_ghost *other = add_ghost(LOOK_CYAN, 19, TOP_Y, DIR_RIGHT);
    other->actor.seen = false;
    run(8);
    hidden->actor.seen = false;
    run(20);
    other->actor.seen = true;
    run(8);
    other->actor.facing = DIR_LEFT;
    run(28);
    assert_int_equal(tracker_account(tracker)->hiders[PINKY], 1U << BLINKY);
    assert_in_range(board->ghosts[PINKY].actor.x, hidden->actor.x - 4, hidden->actor.x + 4);
}

TEST(power_pills_outlast_their_blink_but_not_a_long_absence)
{
    look();
    scene.power_pills = (struct tile_set){0};
    run(16);
    assert_int_equal(board->power_pill_count, 4);
    run(48);
    assert_int_equal(board->power_pill_count, 0);
}

TEST(power_pills_may_stay_dark_while_the_game_stands_still)
{
    add_ghost(LOOK_RED, 21, TOP_Y, DIR_NONE);
    look();
    scene.power_pills = (struct tile_set){0};
    run(120);
    assert_int_equal(board->power_pill_count, 4);
}

TEST(a_clipped_sprite_is_no_power_pill)
{
    look();
    scene.power_pills = (struct tile_set){0};
    tile_set_add(&scene.power_pills, tile_at(0, 8));
    run(12);
    scene.power_pills = (struct tile_set){0};
    look();
    assert_false(board->events & EVENT_POWER_PILL);
    assert_memory_equal(&board->power_pills, &maze.power_pills, sizeof maze.power_pills);
}

TEST(a_covered_pill_stays_until_she_eats_it)
{
    const struct tile ahead = tile_at(5, 23), far = tile_at(20, 4);
    look();
    tile_set_remove(&scene.pills, ahead);
    tile_set_remove(&scene.pills, far);
    tile_set_add(&scene.covered, ahead);
    tile_set_add(&scene.covered, far);
    run(40);
    assert_true(tile_set_has(&board->pills, ahead));
    scene.player.x -= 4;
    look();
    assert_false(tile_set_has(&board->pills, ahead));
    assert_true(tile_set_has(&board->pills, far));
}

TEST(one_bad_frame_changes_neither_dots_nor_progress)
{
    scene.score = 1230;
    add_ghost(LOOK_RED, 21, TOP_Y, DIR_RIGHT);
    for (int row = 0; row < 15; row++)
        scene.pills.rows[row] = 0;
    run(8);
    const struct board before = *board;
    const struct sighting good = scene;
    struct maze other;
    maze_init_arcade(&other, 3);
    const struct sighting bad[] = {{.screen = SCREEN_PLAY, .maze = &maze, .score = 881230},
                                   {.screen = SCREEN_READY, .maze = &maze, .pills = maze.pills},
                                   {.screen = SCREEN_GAMEOVER, .maze = &other, .level_fruit = 6}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        scene = bad[i];
        look();
        assert_in_range(board->pill_count, before.pill_count - 12, before.pill_count);
        assert_true(board->ghosts[BLINKY].actor.present && board->player.present);
        scene = good;
        run(2 * look_frames);
        assert_memory_equal(&board->pills, &before.pills, sizeof before.pills);
        assert_memory_equal(&board->progress, &before.progress, sizeof before.progress);
    }
}

TEST(the_score_wraps_and_is_dropped_when_it_goes_stale)
{
    scene.score = 999950;
    run(8);
    scene.score = 150;
    run(8);
    assert_int_equal(board->progress.score, 1000150);
    scene.score = UNREADABLE;
    run(700);
    assert_int_equal(board->progress.score, UNREADABLE);
}

/* A game with no pauses, texts or score, a few seconds into a life. */
static struct seen_ghost *play_until_touched(int x)
{
    scene.player.x = x;
    scene.pills.rows[1] = scene.pills.rows[4] = 0;
    struct seen_ghost *ghost = add_ghost(LOOK_RED, x - 44, PLAYER_START_Y, DIR_RIGHT);
    add_ghost(LOOK_PINK, DOOR_X, HOUSE_Y, DIR_NONE);
    run(40);
    assert_int_equal(board->progress.phase, LIFE_PLAYING);
    return ghost;
}

TEST(a_death_at_her_start_shows_in_the_ghosts_jump)
{
    struct seen_ghost *ghost = play_until_touched(PLAYER_START_X);
    ghost->actor = (struct seen_actor){.seen = true, .x = DOOR_X, .y = DOOR_Y, .facing = DIR_NONE};
    look();
    assert_int_equal(board->progress.deaths, 1);
    assert_true(board->events & EVENT_LIFE_BEGAN);
}

TEST(a_last_picture_in_which_she_is_touched_is_a_death_unless_play_goes_on)
{
    struct seen_ghost *ghost = play_until_touched(71);
    ghost->actor.facing = DIR_NONE;
    run(120);
    assert_int_equal(board->progress.deaths, 1);
    ghost->actor.facing = DIR_RIGHT;
    for (int i = 0; i < 10; i++) {
        scene.player.x += 4;
        run(4);
    }
    assert_int_equal(board->progress.deaths, 0);
}

TEST(a_last_dot_that_is_eaten_out_of_sight_beside_a_ghost_clears_the_level)
{
    struct seen_ghost *ghost = play_until_touched(71);
    scene.pills = scene.power_pills = (struct tile_set){0};
    tile_set_add(&scene.pills, tile_at(7, 23));
    ghost->actor.facing = DIR_NONE;
    run(120);
    assert_int_equal(board->progress.phase, LIFE_LOST);
    scene.pills = maze.pills;
    scene.screen = SCREEN_READY;
    scene.player.x = PLAYER_START_X;
    scene.ghost_count = 0;
    run(20);
    assert_true(board->progress.levels_cleared == 1 && board->progress.level == 2);
    assert_int_equal(board->progress.deaths, 0);
}

TEST(a_level_whose_time_runs_out_is_not_cleared_and_costs_no_life)
{
    scene.pills = (struct tile_set){.rows[29] = 1U << 1};
    play_until_touched(71)->actor = (struct seen_actor){.seen = true, .x = DOOR_X, .y = DOOR_Y};
    scene.ghosts[0].actor.facing = DIR_NONE;
    maze_init_arcade(&maze, 2);
    scene.pills = maze.pills;
    scene.player.x = PLAYER_START_X;
    run(12);
    assert_int_equal(board->progress.level, 2);
    assert_int_equal(board->progress.levels_cleared + board->progress.deaths, 0);
}

TEST(a_score_that_is_cleared_after_the_last_life_is_kept)
{
    scene.score = 7390;
    play_until_touched(71);
    scene.ghost_count = 0;
    run(40);
    scene.score = 0;
    run(40);
    assert_int_equal(board->progress.score, 7390);
}

TEST(prizes_are_counted_by_the_score_and_unknown_without_it)
{
    scene.score = 1000;
    play_until_touched(71);
    scene.score += 10 + 200 + 400;
    look();
    assert_int_equal(board->progress.ghosts_eaten, 2);
    scene.fruit = scene.player;
    look();
    scene.score += 200;
    look();
    assert_int_equal(board->progress.fruit_eaten, 1);
    assert_true(board->progress.ghosts_eaten == 2 && board->progress.prizes_are_known);
    scene.score = UNREADABLE;
    run(80);
    assert_false(board->progress.prizes_are_known);
}

TEST(a_ghost_and_a_fruit_at_once_are_not_the_next_ghost)
{
    scene.score = 1000;
    play_until_touched(71)->look = LOOK_BLUE;
    scene.fruit = scene.player;
    scene.fruit_kind = STRAWBERRY;
    look();
    scene.score += 200 + 200;
    look();
    assert_true(board->progress.ghosts_eaten == 1 && board->progress.fruit_eaten == 1);
}

TEST(freezes_for_ghosts_in_a_row_are_no_death_and_age_no_fruit)
{
    scene.score = 1000;
    scene.fruit = (struct seen_actor){.seen = true, .x = 99, .y = PLAYER_START_Y};
    scene.fruit_kind = PRETZEL;
    play_until_touched(71)->actor.facing = DIR_NONE;
    scene.fruit.seen = false;
    for (int eaten = 0; eaten < GHOSTS; eaten++) {
        scene.score += FIRST_GHOST_POINTS << eaten;
        run(GHOST_EATEN_FRAMES);
        assert_int_equal(board->progress.deaths, 0);
    }
    scene.score += 700;
    look();
    assert_true(board->progress.ghosts_eaten == GHOSTS && board->progress.fruit_eaten == 1);
}

int main(void)
{
#define CASE(name) cmocka_unit_test_setup_teardown(name, start, stop)
    const struct CMUnitTest tests[] = {
        CASE(the_heading_comes_from_motion_and_survives_a_shift_of_one_pixel),
        CASE(a_blue_ghost_is_remembered_through_the_teleporter),
        CASE(a_ghost_that_never_comes_out_is_dropped),
        CASE(a_ghost_in_the_teleporter_changes_mood_with_the_others),
        CASE(blue_ghosts_keep_their_names_as_they_cross),
        CASE(a_ghost_that_leaps_from_her_into_the_house_was_eaten),
        CASE(levels_are_counted_whatever_their_mazes_unless_the_fruit_agrees),
        CASE(a_full_row_of_fruit_does_not_overrule_the_count),
        CASE(a_scrap_far_from_a_hidden_ghost_is_believed_only_if_it_lasts),
        CASE(a_scrap_of_blue_turns_no_ghost_edible_while_another_hunts),
        CASE(a_hidden_ghost_comes_through_the_teleporter_with_its_hider),
        CASE(a_fruit_does_not_pass_for_her_while_she_is_in_the_teleporter),
        CASE(a_ghost_behind_another_is_kept),
        CASE(a_hidden_ghost_stays_with_its_hider_as_they_pass_another),
        CASE(power_pills_outlast_their_blink_but_not_a_long_absence),
        CASE(power_pills_may_stay_dark_while_the_game_stands_still),
        CASE(a_clipped_sprite_is_no_power_pill),
        CASE(a_covered_pill_stays_until_she_eats_it),
        CASE(one_bad_frame_changes_neither_dots_nor_progress),
        CASE(the_score_wraps_and_is_dropped_when_it_goes_stale),
        CASE(a_death_at_her_start_shows_in_the_ghosts_jump),
        CASE(a_last_picture_in_which_she_is_touched_is_a_death_unless_play_goes_on),
        CASE(a_last_dot_that_is_eaten_out_of_sight_beside_a_ghost_clears_the_level),
        CASE(a_level_whose_time_runs_out_is_not_cleared_and_costs_no_life),
        CASE(a_score_that_is_cleared_after_the_last_life_is_kept),
        CASE(prizes_are_counted_by_the_score_and_unknown_without_it),
        CASE(a_ghost_and_a_fruit_at_once_are_not_the_next_ghost),
        CASE(freezes_for_ghosts_in_a_row_are_no_death_and_age_no_fruit),
    };
    int failures = 0;
    for (look_frames = 1; look_frames <= 4; look_frames += 3)
        failures += cmocka_run_group_tests(tests, nullptr, nullptr);
    return failures;
}
