/* For each picture: a forecast by the game's own step, then a correction by what is seen. */
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "state.h"

enum { LOST_FRAMES = 100, UNSEEN_START_FRAMES = 20 };
static const float FIRST_TRUST = 0.9F;

struct estimator *estimator_create(void)
{
    struct estimator *estimator = memory_zeroed(1, sizeof *estimator);
    fit_init(&estimator->fit);
    key_log_init(&estimator->keys);
    draw_offsets_init(&estimator->offsets);
    estimator->player_trust = estimator->ghost_trust = 1;
    estimator->iris_foresight[0] = estimator->iris_foresight[1] = 0.75F;
    for (int ai = 0; ai < GHOST_AIS; ai++)
        estimator->ai_trust[ai] = ai == GHOST_AI_ARCADE ? FIRST_TRUST : 0.7F;
    for (int name = 0; name < GHOSTS; name++)
        estimator->ghosts[name].turn_trust = FIRST_TRUST;
    estimator->ledger.fidelity.least_lag_frames = estimator->ledger.fidelity.most_lag_frames = -1;
    return estimator;
}

void estimator_destroy(struct estimator *estimator)
{
    free(estimator);
}

static void follow_level(struct estimator *estimator, const struct board *board)
{
    const int level = max_int(board->progress.level, 1);
    struct game_rules *rules = &estimator->rules;
    const int dots = tile_set_count(&board->maze.pills) + tile_set_count(&board->maze.power_pills);
    const bool same_walls = maze_same_walls(&board->maze, &rules->maze);
    if (level == estimator->level && same_walls && dots == rules->dot_count
        && rules->distances == board->distances)
        return;
    if (level < estimator->level)
        estimator->fit.least_level = 0;
    if (level != estimator->level)
        estimator->fit.blue_frames = -1;
    estimator->tracking &= same_walls;
    estimator->level = level;
    fit_make_rules(&estimator->fit, level, &board->maze, board->distances, rules);
}

static void correct(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    struct game *game = &estimator->game;
    *game = estimator->forecast.states[estimator->forecast.steps];
    const struct cast drawn = estimator->account->cast;
    struct cast cast = cast_as_placed(&drawn, &estimator->offsets, game);
    if (game->phase != PHASE_PLAY || estimator->forecast.states[0].phase != PHASE_PLAY)
        estimator->history.count = 0;
    history_add(&estimator->history, estimator->clock.frame, game, &cast);
    if (game->phase == PHASE_PLAY)
        player_correct(estimator, &drawn, board);
    moods_correct(estimator, &cast, board->events);
    cast = cast_as_placed(&drawn, &estimator->offsets, game);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        ghost_correct(estimator, name, &cast.ghosts[name]);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        turns_correct(estimator, name, &cast.ghosts[name]);
    presence_correct(estimator);
    fruit_correct(estimator, sighting);
    dots_correct(game, &estimator->rules, sighting, board, true);
    if (game->phase == PHASE_PLAY)
        draw_offsets_learn(&estimator->offsets, &drawn, game);
    history_add(&estimator->history, estimator->clock.frame, game, &cast);
    if (estimator->opening_looks >= 0 && estimator->forecast.steps > 0)
        estimator->opening_looks++;
    opening_judge(estimator);
    if (estimator->ledger.fidelity.keys_known)
        habits_learn(estimator);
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
        pauses_correct_freeze(estimator, sighting);
        forecast_match(estimator, &estimator->game, frames_due, true);
        if (!pauses_count_frames(estimator, board, frames_due))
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
        key_log_add(keys, estimator->clock.frame - key_log_usual_delay(keys), sighting->player.facing);
}

static void publish(struct estimator *estimator, struct estimate *estimate)
{
    estimate->valid = estimator->tracking;
    estimate->game = estimator->game;
    estimate->game.phase = estimator->before_start ? PHASE_READY : estimator->game.phase;
    estimate->rules = estimator->rules;
    estimate->frame = estimator->clock.frame;
    estimate->frame_us = frame_clock_period_us(&estimator->clock);
    estimate->lag_frames = key_log_usual_delay(&estimator->keys);
    for (int step = 0; step < MAX_LAG_FRAMES; step++)
        estimate->keys_in_flight[step] =
            (uint8_t)key_log_at(&estimator->keys, estimator->clock.frame + 1 + step);
    estimate->lag_measured = estimator->keys.delays_measured > 0;
    estimate->late_share = key_log_late_share(&estimator->keys);
    estimate->frames_per_look = estimator->clock.frames_per_look;
    for (int name = 0; name < GHOSTS; name++) {
        estimate->turn_seen[name] = estimator->ghosts[name].turn_seen;
        estimate->ghost_turn_trust[name] = estimator->ghosts[name].turn_trust;
    }
    estimate->reversal_doubt = estimator->reversal_doubt;
    estimate->ghost_motion_trust = estimator->ghost_trust;
    estimate->player_motion_trust = estimator->player_trust;
    estimate->fidelity = estimator->ledger.fidelity;
    estimate->fidelity.fitted = fit_summary(&estimator->fit);
    estimate->fidelity.irises_show_heading = estimator->iris_foresight[0] < 0.5F;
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
        follow_level(estimator, board);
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
    estimate->rules.distances = board->distances;
    for (int name = 0; name < GHOSTS; name++)
        estimate->turn_seen[name] = true;
}
