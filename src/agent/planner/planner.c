/* Plans from the state that will hold when the key lands, at each new tile and whenever the game departs
 * from the plan; in between it follows the plan. */
#include "mspacbot/agent/planner.h"

#include <math.h>
#include <stdlib.h>

#include "account.h"
#include "doubts.h"
#include "guesses.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "probes.h"
#include "search.h"

enum {
    LONGEST_FORECAST_FRAMES = 40,
    LEAST_HOLD_FRAMES = 2,
    NEAR_GHOST_PX = 96,
    LEAST_WIDTH = 4,
    COMMITMENT_FRAMES = 3,
    BUSY_FRAMES = 60
};
static const float FORESEEABLE_DOUBT = 0.1F;

struct tempered {
    struct planner_settings settings;
    struct fading fading;
};

struct planner {
    struct tempered tempers[TEMPERS][2]; /* and whether it is wary */
    struct escapes escapes;
    struct tour tour;
    struct search *search;
    struct probes probes;
    struct search_result found;
    struct game expected; /* at `frame`, when that frame's key lands */
    int64_t frame, planned_frame, key_frame;
    int64_t committed_frame; /* until which her last reversal is to stand */
    enum direction key;
    struct waits waits;
    int dots_left, power_pills_left;
    int tiles_since_plan, tiles_since_full_search;
    struct notes notes; /* of the plan */
};

static void *create(const struct settings *settings)
{
    struct planner *planner = memory_zeroed(1, sizeof *planner);
    for (enum temper temper = TEMPER_PLAIN; temper < TEMPERS; temper++)
        for (int is_wary = 0; is_wary < 2; is_wary++) {
            struct tempered *tempered = &planner->tempers[temper][is_wary];
            settings_fill(settings, &planner_setting_group, &tempered->settings);
            planner_settings_temper(&tempered->settings, temper, is_wary);
            fading_init(&tempered->fading, &tempered->settings);
        }
    planner->search = search_create();
    planner->key = DIR_LEFT;
    return planner;
}

static void destroy(void *state)
{
    struct planner *planner = state;
    escapes_destroy(&planner->escapes);
    search_destroy(planner->search);
    free(planner);
}

static struct game state_when_key_lands(const struct estimate *estimate, const struct game_chance *chance)
{
    struct game game = estimate->game;
    /* A fruit that has not been seen yet cannot be planned for. */
    game.fruit.drawn = BOTH_FRUIT;
    for (int step = 0; step < estimate->lag_frames; step++)
        game_step_unending(&game, &estimate->rules, estimate->keys_in_flight[step], chance);
    return game;
}

static bool departs(const struct game *game, const struct game *expected, int slack_px)
{
    if (gap_px(expected->player.x, expected->player.y, game->player.x, game->player.y) > slack_px
        || game->phase != expected->phase || (game->blue_substeps > 0) != (expected->blue_substeps > 0))
        return true;
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        const struct ghost *foreseen = &expected->ghosts[name];
        if (ghost_is_eyes(ghost)
            || gap_px(game->player.x, game->player.y, ghost->x, ghost->y) > NEAR_GHOST_PX)
            continue;
        if (gap_px(foreseen->x, foreseen->y, ghost->x, ghost->y) > slack_px
            || (!ghost->blue && tile_equal(ghost->ahead, foreseen->ahead) && ghost->next != foreseen->next))
            return true;
    }
    return false;
}

static void count_waits(struct planner *planner, const struct board *board, int frames)
{
    planner->waits.pill =
        board->pill_count + board->power_pill_count != planner->dots_left ? 0 : planner->waits.pill + frames;
    planner->waits.power_pill =
        board->power_pill_count != planner->power_pills_left || board->estimate.game.blue_substeps > 0
            ? 0
            : planner->waits.power_pill
                  + (planner->waits.pill > BUSY_FRAMES
                         ? frames
                         : frames * planner->tempers[TEMPER_PLAIN][false].settings.busy_share);
    planner->dots_left = board->pill_count + board->power_pill_count;
    planner->power_pills_left = board->power_pill_count;
}

static void search_fully(struct planner *planner, const struct game *root, struct game_rules *rules,
                         const struct scene *scene, const struct board *board)
{
    const struct planner_settings *settings = scene->worth.settings;
    const int usual =
        scene->worth.hunting || root->blue_substeps > 0 ? settings->hunt_beam_width : settings->beam_width;
    const int width = max_int(usual * board->work_percent / 100, LEAST_WIDTH);
    const struct plan last_plan = planner->found.plan;
    search_run(planner->search, root, &last_plan, scene, width, &planner->found);
    /* With no way out even so, a ghost's reach may yet be shorter than it was taken to be. */
    const int reaches_px[] = {board->estimate.likeliest_reach_px, rules->variant.bite_px};
    for (int i = 0; i < COUNT_OF(reaches_px) && planner->found.dies && rules->variant.bite_px > 0; i++)
        if (reaches_px[i] != rules->variant.reach_px) {
            rules->variant.reach_px = reaches_px[i];
            search_run(planner->search, root, &last_plan, scene, width, &planner->found);
        }
    planner->tiles_since_full_search = 0;
}

/* A narrow search around the plan. Returns whether it is still about as good as it was. */
static bool review(struct planner *planner, const struct game *root, const struct scene *scene)
{
    const struct planner_settings *settings = scene->worth.settings;
    const struct search_result last = planner->found;
    if (last.plan.length == 0 || last.dies || planner->tiles_since_full_search >= settings->calm_tiles)
        return false;
    struct search_result reviewed;
    search_run(planner->search, root, &last.plan, scene, settings->review_beam_width, &reviewed);
    if (reviewed.dies || reviewed.value < last.value - (float)settings->setback_points)
        return false;
    planner->found = reviewed;
    return true;
}

static void replan(struct planner *planner, const struct board *board, const struct game *landing,
                   const struct game_chance *chance)
{
    const struct estimate *estimate = &board->estimate;
    const struct tempered *temper = &planner->tempers[doubts_temper(estimate)][estimate->is_wary];
    const struct planner_settings *settings = &temper->settings;
    const float unsure_frames = doubts_spread_px(estimate);
    struct game root = *landing;
    struct game_rules rules = estimate->rules;
    doubts_distrust_waves(&rules, &root, estimate);
    const int safety = (int)(settings->blue_safety_frames + unsure_frames);
    if (root.blue_substeps > 0)
        root.blue_substeps = (uint16_t)max_int(root.blue_substeps - 2 * safety, 1);
    rules.blue_frames = max_int(rules.blue_frames - safety, 0);
    struct scene scene = {.rules = &rules,
                          .chance = *chance,
                          .escapes = &planner->escapes,
                          .barred_exit = estimate->frame < planner->committed_frame
                                             ? direction_opposite(root.player.direction)
                                             : DIR_NONE,
                          .harvest_share = doubts_harvest_share(estimate, settings),
                          .look_frames = doubts_look_frames(estimate),
                          .horizon_frames = doubts_horizon_frames(estimate, settings),
                          .margin_px = (int)(settings->margin_px + unsure_frames)
                                       + max_int(rules.variant.reach_px - TILE_PX, 0)};
    escapes_prepare(&planner->escapes, &root, &rules, estimate, settings, unsure_frames);
    worth_init(&scene.worth, settings, &temper->fading, &planner->tour, &planner->escapes.corridors, &rules,
               &root, planner->waits);
    if (!review(planner, &root, &scene))
        search_fully(planner, &root, &rules, &scene, board);
    account_for_plan(&planner->notes, &planner->found, &root, &scene);
    planner->expected = *landing;
    planner->planned_frame = estimate->frame;
    planner->tiles_since_plan = 0;
}

/* While the ghosts can be foreseen, a plan stays good for longer. */
static int tiles_between_plans(const struct planner *planner, const struct estimate *estimate)
{
    bool foreseeable = !planner->found.dies && estimate->game.blue_substeps == 0
                       && !game_is_scattering(&estimate->game, &estimate->rules);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        foreseeable &= planner->escapes.surprises[name][MODE_CHASING] < FORESEEABLE_DOUBT;
    return foreseeable ? min_int(planner->tempers[TEMPER_PLAIN][false].settings.calm_tiles,
                                 planner->found.plan.length / 2)
                       : 1;
}

static enum direction follow_plan(struct planner *planner, const struct board *board, int frames)
{
    const struct estimate *estimate = &board->estimate;
    const struct game_chance chance = guesses_for(&estimate->rules);
    const struct game landing = state_when_key_lands(estimate, &chance);
    struct plan *plan = &planner->found.plan;
    const int passed = plan_catch_up(plan, &landing.player);
    if (passed < 0)
        plan->length = 0;
    planner->tiles_since_plan += passed;
    planner->tiles_since_full_search += passed;
    for (int step = 0; step < frames; step++)
        game_step_unending(&planner->expected, &estimate->rules, planner->key, &chance);
    const int slack_px = (int)(doubts_spread_px(estimate) - estimate->frames_per_look + 1.5F);
    const int64_t age = estimate->frame - planner->planned_frame;
    if (passed < 0 || planner->tiles_since_plan >= tiles_between_plans(planner, estimate)
        || (age > LONGEST_FORECAST_FRAMES && landing.phase == PHASE_PLAY)
        || (age > slack_px && departs(&landing, &planner->expected, slack_px)))
        replan(planner, board, &landing, &chance);
    if (plan->length == 0
        || plan_turn_is_overdue(&estimate->game.player, &estimate->rules, planner->key,
                                estimate->frame - planner->key_frame - estimate->lag_frames))
        return planner->key;
    const enum direction key = plan_key(plan, &landing.player, &estimate->rules, estimate->frames_per_look);
    if (probe_stick(&planner->probes, board, &landing.player, key,
                    key == planner->key ? estimate->frame - planner->key_frame : 0))
        return KEY_LET_GO;
    if (key == direction_opposite(landing.player.direction) && key != planner->key)
        planner->committed_frame = estimate->frame + estimate->lag_frames + COMMITMENT_FRAMES;
    /* A key held for one frame is lost if it comes late and the next does not. */
    const bool can_wait = !maze_is_open(&estimate->rules.maze, player_tile(&landing.player), key);
    return can_wait && estimate->frame - planner->key_frame < LEAST_HOLD_FRAMES ? planner->key : key;
}

static enum direction choose_key(struct planner *planner, const struct board *board, int frames,
                                 struct notes *notes)
{
    const struct estimate *estimate = &board->estimate;
    if (!estimate->valid || !game_is_in_play(&estimate->game)) {
        planner->found.plan.length = 0;
        notes_reason(notes, "Waiting for play");
        return DIR_LEFT;
    }
    const enum direction probe = probe_lag(&planner->probes, board);
    if (probe != DIR_NONE) {
        notes_reason(notes, "Measuring the lag");
        return probe;
    }
    count_waits(planner, board, frames);
    const enum direction key = follow_plan(planner, board, frames);
    *notes = planner->notes;
    return key;
}

static enum direction decide(void *state, const struct board *board, struct notes *notes)
{
    struct planner *planner = state;
    const int64_t elapsed = board->estimate.frame - planner->frame;
    planner->frame = board->estimate.frame;
    const enum direction key = choose_key(
        planner, board, elapsed < 0 || elapsed > LONGEST_FORECAST_FRAMES ? 0 : (int)elapsed, notes);
    if (key != planner->key)
        planner->key_frame = planner->frame;
    planner->key = key;
    return key;
}

const struct agent_type PLANNER_AGENT = {
    .interface_version = AGENT_INTERFACE_VERSION,
    .name = "planner",
    .period_ms = 0,
    .settings = &planner_setting_group,
    .create = create,
    .destroy = destroy,
    .decide = decide,
};
