/* For each picture: a forecast by the game's own step, then a correction by what is seen. */
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "state.h"

enum { LOST_FRAMES = 100, UNSEEN_START_FRAMES = 20 };

struct estimator *estimator_create(void)
{
    struct estimator *estimator = memory_zeroed(1, sizeof *estimator);
    traits_init(estimator->traits);
    policies_init(&estimator->policies);
    key_log_init(&estimator->keys);
    draw_offsets_init(&estimator->offsets);
    estimator->player_trust = estimator->ghost_trust = 1;
    estimator->ledger.fidelity.least_lag_frames = estimator->ledger.fidelity.most_lag_frames = -1;
    return estimator;
}

void estimator_destroy(struct estimator *estimator)
{
    free(estimator);
}

static void correct_ghosts(struct estimator *estimator, const struct board *board)
{
    const struct cast *drawn = &estimator->account->cast;
    blue_time_correct(estimator, drawn, board);
    for (enum ghost_name name = BLINKY; name <= SUE && estimator->game.phase == PHASE_PLAY; name++)
        if (drawn->ghosts[name].actor.seen)
            mood_correct(estimator, name, &drawn->ghosts[name]);
    const struct cast cast = cast_as_placed(drawn, &estimator->offsets, &estimator->game);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        ghost_correct(estimator, name, &cast.ghosts[name], board);
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const bool is_vouched_for = ghost_keep_hidden(estimator, name);
        turns_correct(estimator, name, &cast.ghosts[name], is_vouched_for);
        waves_watch_turning_point(estimator, name, &cast.ghosts[name]);
    }
    tunnels_learn(estimator, &cast);
    waves_learn(estimator);
}

static void remember(struct estimator *estimator)
{
    const struct cast cast = cast_as_placed(&estimator->account->cast, &estimator->offsets, &estimator->game);
    history_add(&estimator->history, estimator->clock.frame, &estimator->game, &cast.player);
}

static void correct(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    struct game *game = &estimator->game;
    *game = estimator->forecast.states[estimator->forecast.steps];
    if (game->phase != PHASE_PLAY || estimator->forecast.states[0].phase != PHASE_PLAY)
        estimator->history.count = 0;
    remember(estimator);
    if (game->phase == PHASE_PLAY)
        player_correct(estimator, board);
    correct_ghosts(estimator, board);
    fruit_correct(estimator, sighting);
    dots_correct(game, &estimator->rules, sighting, board, true);
    if (game->phase == PHASE_PLAY)
        draw_offsets_learn(&estimator->offsets, &estimator->account->cast, game);
    remember(estimator);
    if (estimator->ledger.fidelity.keys_known)
        player_learn(estimator);
}

/* What was known of a ghost goes with it when its colour shows that it had the wrong name. */
static void take_names(struct estimator *estimator)
{
    const struct game before = estimator->game;
    for (int name = 0; name < GHOSTS; name++) {
        const int former = estimator->account->former_names[name];
        if (former == name)
            continue;
        estimator->game.ghosts[name] = before.ghosts[former];
        estimator->game.ghosts[name].dots = before.ghosts[name].dots;
        estimator->ghosts[name].reading_count = 0;
    }
}

static void follow_play(struct estimator *estimator, const struct sighting *sighting,
                        const struct board *board)
{
    double frames_due = frame_clock_due(&estimator->clock, board->time_us);
    if (board->events & EVENT_LIFE_BEGAN) {
        life_await(estimator, sighting, board);
        frames_due += UNSEEN_START_FRAMES;
    } else if (!estimator->tracking) {
        life_join(estimator, sighting, board);
    }
    if (estimator->before_start) {
        if (!life_leave_start(estimator, board, frames_due))
            return;
    } else {
        take_names(estimator);
        meetings_learn(estimator, board);
        meetings_correct_freeze(estimator, sighting);
        forecast_match(estimator, frames_due, true);
        if (!forecast_count_frames(estimator, board, frames_due))
            return;
    }
    correct(estimator, sighting, board);
}

/* In a video made elsewhere the keys are unknown, and the way she faces stands in for them. */
static void log_key(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    struct key_log *keys = &estimator->keys;
    estimator->ledger.fidelity.keys_known |= board->key_down != DIR_NONE;
    if (estimator->ledger.fidelity.keys_known)
        key_log_add(keys, estimator->clock.frame, board->key_down);
    else if (sighting->player.seen && sighting->player.facing != DIR_NONE)
        key_log_add(keys, estimator->clock.frame - keys->usual_delay, sighting->player.facing);
}

static void publish(struct estimator *estimator, struct estimate *estimate)
{
    estimate->valid = estimator->tracking;
    estimate->game = estimator->game;
    estimate->game.phase = estimator->before_start ? PHASE_READY : estimator->game.phase;
    estimate->rules = estimator->rules;
    estimate->is_wary = estimator->is_wary;
    if (estimator->is_wary)
        traits_make_wary(estimator->traits, &estimate->rules.variant);
    estimate->likeliest_reach_px = trait_reach_px(estimator->traits[TRAIT_REACH].best);
    estimate->frame = estimator->clock.frame;
    estimate->frame_us = frame_clock_period_us(&estimator->clock);
    estimate->lag_frames = estimator->keys.usual_delay;
    for (int step = 0; step < MAX_LAG_FRAMES; step++)
        estimate->keys_in_flight[step] =
            (uint8_t)key_log_at(&estimator->keys, estimator->clock.frame + 1 + step);
    estimate->lag_measured = estimator->keys.delays_measured > 0;
    estimate->late_share = key_log_late_share(&estimator->keys);
    estimate->frames_per_look = estimator->clock.frames_per_look;
    for (int name = 0; name < GHOSTS; name++) {
        estimate->turn_seen[name] = estimator->ghosts[name].turn_seen;
        estimate->ghost_turn_trust[name] = 1 - estimator->doubts[name][MODE_CHASING];
    }
    memcpy(estimate->turn_doubts, estimator->doubts, sizeof estimate->turn_doubts);
    estimate->wave_trust = estimator->wave_trust;
    estimate->reversal_doubt = estimator->reversal_doubt;
    estimate->ghost_motion_trust = estimator->ghost_trust;
    estimate->player_motion_trust = estimator->player_trust;
    estimate->drift_px = estimator->player_drift_px + estimator->ghost_drift_px;
    estimate->fidelity = estimator->ledger.fidelity;
}

/* With no edible ghost in sight, only the clock can tell that blue time is over. */
static void time_edible_ghosts(struct board *board)
{
    const struct game *game = &board->estimate.game;
    board->edible_frames_left = board->edible_count > 0 ? game->blue_substeps / 2 : 0;
    if (board->edible_count == 0 || game->blue_substeps > 0)
        return;
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_edible(&board->ghosts[name]) && !board->ghosts[name].actor.remembered)
            return;
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_edible(&board->ghosts[name]))
            board->ghosts[name].mood = MOOD_DANGEROUS;
    board_survey(board);
}

void estimator_update(struct estimator *estimator, const struct sighting *sighting,
                      const struct account *account, struct board *board)
{
    estimator->account = account;
    if (!estimator->started) {
        estimator->started = true;
        estimator->first_us = board->time_us;
        frame_clock_init(&estimator->clock, board->time_us);
    }
    estimator->ledger.now_ms = (int)((board->time_us - estimator->first_us) / 1000 % INT32_MAX);
    log_key(estimator, sighting, board);
    if (board->has_maze)
        model_follow(estimator, board);
    reach_learn(estimator, board);
    if (sighting->player.seen || sighting->ghost_points.seen)
        estimator->player_seen_frame = estimator->clock.frame;
    const bool in_maze = account->shows_play && estimator->rules.dot_count > 0 && !sighting->walls_flashing;
    if (in_maze && sighting->screen == SCREEN_READY && board->progress.phase == LIFE_STARTING) {
        frame_clock_coast(&estimator->clock, board->time_us);
        life_await(estimator, sighting, board);
        estimator->ready_seen = sighting->player.seen;
    } else if (in_maze && (estimator->tracking || sighting->player.seen))
        follow_play(estimator, sighting, board);
    else if (!board->has_maze || !estimator->tracking
             || frame_clock_due(&estimator->clock, board->time_us) > MAX_STEPS) {
        frame_clock_coast(&estimator->clock, board->time_us);
        estimator->tracking = estimator->before_start = false;
    }
    if (estimator->clock.frame - estimator->player_seen_frame > LOST_FRAMES)
        estimator->tracking = estimator->before_start = false;
    publish(estimator, &board->estimate);
    time_edible_ghosts(board);
}

void estimate_from_truth(const struct game *game, const struct game_rules *rules, struct board *board)
{
    struct estimate *estimate = &board->estimate;
    estimate->valid = true;
    estimate->game = *game;
    estimate->rules = *rules;
    estimate->rules.distances = rules->variant.tunnel_skip_px ? rules->distances : board->distances;
    for (int name = 0; name < GHOSTS; name++)
        estimate->turn_seen[name] = true;
}
