/* The estimate against the cabinet's truth. The rules agent plays, since it costs little. */
#include <stdlib.h>

#include "support/rig.h"
#include "support/test.h"
#include "track/estimator/belief.h"
#include "track/estimator/frame_clock.h"
#include "track/estimator/lanes.h"

struct agreement {
    int looks, places, hidden;
};

/* No picture tells which of two blue ghosts is which once they have overlapped, so their speed patterns may
 * be each other's too. */
static bool is_placed(const struct game *game, const struct game *truth, int name)
{
    const struct ghost *ghost = &truth->ghosts[name];
    for (int other = 0; other < GHOSTS; other++) {
        const struct ghost *estimated = &game->ghosts[other];
        if ((other == name || (ghost->blue && estimated->blue))
            && gap_px(estimated->x, estimated->y, ghost->x, ghost->y) <= ghost->blue)
            return true;
    }
    return false;
}

static void compare(const struct rig *rig, struct agreement *agreement)
{
    const struct game *truth = cabinet_shown_game(rig->cabinet);
    const struct game *game = &rig->output.moment.board->estimate.game;
    if (truth->phase != PHASE_PLAY)
        return;
    bool places = game->player.x == truth->player.x && game->player.y == truth->player.y;
    for (int name = 0; name < GHOSTS; name++)
        places &= is_placed(game, truth, name);
    agreement->looks++;
    agreement->places += places;
    agreement->hidden += game->blue_substeps == truth->blue_substeps && game->dots_eaten == truth->dots_eaten
                         && game->scatter_frames == truth->scatter_frames && game->elroy == truth->elroy
                         && game->player.stall == truth->player.stall
                         && game->player.clocks[PACE_PLAYER] == truth->player.clocks[PACE_PLAYER];
}

static struct agreement play(struct rig *rig, int frames)
{
    struct agreement agreement = {0};
    for (const int64_t end = rig->frame + frames; rig->frame < end;) {
        rig_step(rig);
        compare(rig, &agreement);
    }
    assert_true(agreement.looks > 100);
    return agreement;
}

static const struct estimate *estimate_of(const struct rig *rig)
{
    return &rig->output.moment.board->estimate;
}

static void start(struct rig *rig, int level, int look_frames, const char *differences)
{
    struct rig_options options = {.cabinet = {.seed = 3, .level = level, .lives = 5},
                                  .look_frames = look_frames};
    assert_true(!differences || differences_parse(&options.cabinet.differences, differences));
    rig_init(rig, &options);
}

TEST(places_and_hidden_state_are_recovered)
{
    for (int look_frames = 1; look_frames <= 4; look_frames += 3) {
        struct rig rig;
        start(&rig, 1, look_frames, nullptr);
        const struct agreement agreement = play(&rig, 5000);
        assert_in_range(100 * agreement.places / agreement.looks, 96, 100);
        assert_in_range(100 * agreement.hidden / agreement.looks, 90, 100);
        assert_true(estimate_of(&rig)->lag_measured);
        assert_int_equal(estimate_of(&rig)->lag_frames, RIG_LAG_FRAMES + 1);
        rig_destroy(&rig);
    }
}

TEST(level_21_is_told_from_level_18_by_her_speed)
{
    for (int level = 18; level <= 21; level += 3) {
        struct rig rig;
        start(&rig, level, 1, nullptr);
        play(&rig, 500);
        assert_int_equal(estimate_of(&rig)->rules.level, level);
        assert_int_not_equal(estimate_of(&rig)->rules.player_speeds[PACE_PLAYER].pattern, 0);
        rig_destroy(&rig);
    }
}

TEST(a_game_under_way_is_joined)
{
    struct rig rig;
    start(&rig, 3, 1, nullptr);
    play(&rig, 900);
    rig_replace_bot(&rig);
    play(&rig, 300);
    const struct agreement agreement = play(&rig, 1500);
    /* Each speed pattern is a pixel out at times, until it has been in use for a while. */
    assert_in_range(100 * agreement.places / agreement.looks, 80, 100);
    rig_destroy(&rig);
}

TEST(other_speeds_are_measured)
{
    struct rig rig;
    start(&rig, 2, 1, "player-speed=110,ghost-speed=90");
    play(&rig, 2500);
    const struct game_variant *fitted = &estimate_of(&rig)->fidelity.fitted;
    assert_true(abs(fitted->player_speed_percent - 10) <= 1);
    assert_true(abs(fitted->ghost_speed_percent + 10) <= 1);
    rig_destroy(&rig);
}

TEST(a_speed_a_quarter_of_a_percent_off_a_pattern_is_told_from_it)
{
    struct rig rig;
    start(&rig, 5, 2, "ghost-speed=105");
    play(&rig, 3000);
    const struct speed speed = estimate_of(&rig)->rules.ghost_speeds[PACE_GHOST];
    assert_int_equal(speed.pattern, 0);
    const uint32_t truth = cabinet_rules(rig.cabinet)->ghost_speeds[PACE_GHOST].rate;
    assert_in_range(speed.rate, truth - truth / 700, truth + truth / 700);
    rig_destroy(&rig);
}

TEST(a_policy_that_all_share_is_known_of_a_ghost_that_has_not_left_the_house)
{
    struct rig rig;
    start(&rig, 1, 2, "ghost-ai=shortest");
    while (cabinet_game(rig.cabinet)->ghosts[SUE].place != GHOST_OUT)
        rig_step(&rig);
    const struct policy *policy = &estimate_of(&rig)->rules.policies[SUE][MODE_CHASING];
    assert_true(policy->aim == AIM_HER && policy->metric == METRIC_PATH);
    rig_destroy(&rig);
}

TEST(a_long_reach_is_learnt_from_deaths_alone)
{
    struct rig rig;
    start(&rig, 21, 1, "reach=14");
    while (cabinet_result(rig.cabinet)->deaths < 4)
        rig_step(&rig);
    assert_true(estimate_of(&rig)->likeliest_reach_px > TILE_PX);
    rig_destroy(&rig);
}

TEST(pictures_40_ms_apart_are_two_frames_however_they_wobble)
{
    for (int wobble_us = -4000; wobble_us <= 4000; wobble_us += 1000) {
        struct frame_clock clock;
        frame_clock_init(&clock, 0);
        for (int picture = 1; picture < 200; picture++)
            frame_clock_coast(&clock, picture * 40000 + picture % 2 * wobble_us);
        assert_in_range(frame_clock_period_us(&clock), 19500, 20500);
    }
}

TEST(trust_falls_for_random_ghosts_only)
{
    struct rig rig;
    start(&rig, 5, 1, nullptr);
    play(&rig, 4000);
    assert_true(estimate_of(&rig)->ghost_turn_trust[BLINKY] > 0.93F);
    rig_destroy(&rig);
    start(&rig, 5, 1, "ghost-ai=random");
    play(&rig, 4000);
    assert_true(estimate_of(&rig)->ghost_turn_trust[BLINKY] < 0.75F);
    assert_false(policy_has_target(&estimate_of(&rig)->rules.policies[BLINKY][MODE_CHASING]));
    rig_destroy(&rig);
}

TEST(each_ghost_has_a_policy_of_its_own)
{
    struct rig rig;
    start(&rig, 1, 2, "ghost-ai=assorted,late-choices,tie-order,no-waves,current-irises");
    play(&rig, 9000);
    const struct game_rules *rules = &estimate_of(&rig)->rules;
    for (enum ghost_name name = BLINKY; name <= PINKY; name++) {
        const struct policy truth = ghost_ai_policy(GHOST_AI_ASSORTED, name, MODE_CHASING);
        assert_int_equal(rules->policies[name][MODE_CHASING].aim, truth.aim);
        assert_int_equal(rules->policies[name][MODE_CHASING].metric, truth.metric);
    }
    assert_int_equal(rules->policies[INKY][MODE_CHASING].aim, AIM_HER);
    assert_true(estimate_of(&rig)->turn_doubts[SUE][MODE_CHASING] > 0.25F);
    rig_destroy(&rig);
}

TEST(ghosts_that_no_policy_fits_are_doubted)
{
    struct rig rig;
    start(&rig, 5, 2, "ghost-ai=lookahead");
    play(&rig, 5000);
    float doubt = 0;
    for (int name = 0; name < GHOSTS; name++)
        doubt += estimate_of(&rig)->turn_doubts[name][MODE_CHASING] / GHOSTS;
    assert_true(doubt > 0.05F && doubt < 0.45F);
    rig_destroy(&rig);
}

TEST(a_slower_player_on_a_known_level_is_not_taken_for_level_21)
{
    struct rig rig;
    start(&rig, 6, 1, "player-speed=90");
    play(&rig, 1500);
    assert_int_equal(estimate_of(&rig)->rules.level, 6);
    rig_destroy(&rig);
}

TEST(an_actor_half_a_tile_off_the_grid_is_put_in_the_corridor_beside_it)
{
    struct maze maze;
    maze_init_arcade(&maze, 1);
    const struct tile tile = tile_at(12, 29);
    const struct seen_actor seen = {true, false, tile_centre_x(tile) - 8, tile_centre_y(tile) + 4, DIR_LEFT};
    struct lane_place place;
    assert_true(lane_nearest(&maze, &seen, DIR_LEFT, &place));
    assert_true(place.x == seen.x && place.y == tile_centre_y(tile) && place.direction == DIR_LEFT);
}

TEST(no_belief_latches)
{
    struct belief belief;
    belief_init(&belief, 2, (const float[]){1, 1}, 1e-4F);
    for (int i = 0; i < 100000; i++)
        belief_observe_odds(&belief, 20);
    assert_int_equal(belief.best, 1);
    for (int i = 0; i < 4; i++)
        belief_observe_odds(&belief, 0.05F);
    assert_int_equal(belief.best, 0);
    struct measure measure = {.mean = 1, .variance = 1e-6F};
    measure_observe(&measure, 2, 1e-3F);
    assert_true(measure.mean < 1.01F);
    measure_observe(&measure, 2, 1e-3F);
    assert_true(measure.mean > 1.99F);
}

static void scatter_actor(struct seen_actor *actor, struct rng *rng)
{
    *actor = (struct seen_actor){rng_below(rng, 4) > 0, rng_below(rng, 2) > 0, rng_below(rng, 240) - 8,
                                 rng_below(rng, 288), (enum direction)rng_below(rng, DIRECTIONS + 1)};
}

static void talk_nonsense_for_a_while(struct sighting *sighting, int64_t frame)
{
    struct rng rng = rng_stream(1, (uint64_t)frame / 3);
    if (frame < 400 || frame > 1600)
        return;
    scatter_actor(&sighting->player, &rng);
    scatter_actor(&sighting->fruit, &rng);
    sighting->fruit_kind = (enum fruit_kind)rng_below(&rng, FRUIT_KINDS);
    sighting->ghost_count = rng_below(&rng, GHOSTS + 1);
    for (int i = 0; i < sighting->ghost_count; i++) {
        scatter_actor(&sighting->ghosts[i].actor, &rng);
        sighting->ghosts[i].look = (enum ghost_look)rng_below(&rng, LOOK_EYES + 1);
    }
}

TEST(nonsense_is_survived_and_forgotten)
{
    struct rig rig;
    rig_init(&rig, &(struct rig_options){.cabinet = {.seed = 5, .lives = 9},
                                         .look_frames = 1,
                                         .spoil = talk_nonsense_for_a_while});
    play(&rig, 2600);
    const struct agreement agreement = play(&rig, 1500);
    assert_in_range(agreement.looks > 0 ? 100 * agreement.places / agreement.looks : 0, 60, 100);
    rig_destroy(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_and_hidden_state_are_recovered),
        cmocka_unit_test(level_21_is_told_from_level_18_by_her_speed),
        cmocka_unit_test(a_game_under_way_is_joined),
        cmocka_unit_test(other_speeds_are_measured),
        cmocka_unit_test(a_speed_a_quarter_of_a_percent_off_a_pattern_is_told_from_it),
        cmocka_unit_test(a_policy_that_all_share_is_known_of_a_ghost_that_has_not_left_the_house),
        cmocka_unit_test(a_long_reach_is_learnt_from_deaths_alone),
        cmocka_unit_test(pictures_40_ms_apart_are_two_frames_however_they_wobble),
        cmocka_unit_test(trust_falls_for_random_ghosts_only),
        cmocka_unit_test(each_ghost_has_a_policy_of_its_own),
        cmocka_unit_test(ghosts_that_no_policy_fits_are_doubted),
        cmocka_unit_test(a_slower_player_on_a_known_level_is_not_taken_for_level_21),
        cmocka_unit_test(an_actor_half_a_tile_off_the_grid_is_put_in_the_corridor_beside_it),
        cmocka_unit_test(no_belief_latches),
        cmocka_unit_test(nonsense_is_survived_and_forgotten),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
