/* Follows the course of a life: its start, its freezes, and one forecast and correction for each picture. */
#include <math.h>
#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "state.h"

enum { NEAR_START_PX = 20, LOST_FRAMES = 100, ABSENT_FRAMES = 150, OWN_DOTS_TILES = 2 };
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

/* Near her the model knows best, since the picture's dots are a frame ahead of its sprites. */
static void take_dots(struct game *game, const struct game_rules *rules, const struct sighting *sighting,
                      const struct board *board, bool keep_near)
{
    const struct tile her = player_tile(&game->player);
    const uint32_t near_cols = (uint32_t)(0x1fULL << (her.col + 4 - OWN_DOTS_TILES) >> 4);
    for (int row = 0; row < BOARD_ROWS; row++) {
        const uint32_t near = keep_near && abs(row - her.row) <= OWN_DOTS_TILES ? near_cols : 0;
        const uint32_t tracked = board->pills.rows[row] | board->power_pills.rows[row];
        const uint32_t seen = sighting->pills.rows[row] | sighting->power_pills.rows[row];
        game->dots.rows[row] = (tracked & ~near) | ((game->dots.rows[row] | (seen & tracked)) & near);
    }
    /* The model would stop if it took the level for cleared. */
    game->dots_eaten =
        (uint16_t)clamp_int(rules->dot_count - tile_set_count(&game->dots), 0, rules->dot_count - 1);
}

static struct game life_start(const struct estimator *estimator, const struct sighting *sighting,
                              const struct board *board)
{
    struct game game = estimator->game;
    game.player.x = PLAYER_START_X;
    game.player.y = PLAYER_START_Y;
    take_dots(&game, &estimator->rules, sighting, board, false);
    /* In its first moments she can have eaten no more than this. */
    const bool after_death = game.dots_eaten > 2;
    if (!after_death)
        game_start_level(&game, &estimator->rules);
    game.counts_globally = game.idle_held = after_death;
    game_start_life(&game, &estimator->rules);
    game_skip_ready(&game);
    game.fruit.drawn = BOTH_FRUIT;
    return game;
}

static void forget_motion(struct estimator *estimator)
{
    estimator->history.count = 0;
    for (int name = 0; name < GHOSTS; name++)
        estimator->ghosts[name].reading_count = 0;
}

static void begin(struct estimator *estimator, const struct game *game, bool at_start)
{
    estimator->game = *game;
    estimator->tracking = true;
    estimator->before_start = at_start;
    estimator->blue_frames = -1;
    estimator->opening_looks = -1;
    estimator->player = (struct player_track){0};
    estimator->player_seen_frame = estimator->clock.frame;
    estimator->fruit.count = 0;
    forget_motion(estimator);
    for (int name = 0; name < GHOSTS; name++) {
        estimator->ghosts[name].unseen_frames = 0;
        estimator->ghosts[name].coming.open = estimator->ghosts[name].passed.open = false;
    }
}

/* A game under way is taken to be past its scatter time, and the pictures then place everybody. */
static void join(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    struct game game = life_start(estimator, sighting, board);
    game.scatter_frames = (uint16_t)estimator->rules.reversal_frames[1];
    game.counts_globally = false;
    take_dots(&game, &estimator->rules, sighting, board, false);
    for (int name = 0; name < GHOSTS; name++)
        game.ghosts[name].place = GHOST_ABSENT;
    begin(estimator, &game, false);
}

static bool shows_fresh_start(const struct estimator *estimator, const struct sighting *sighting)
{
    if (!sighting->player.seen
        || seen_error(&sighting->player, PLAYER_START_X, PLAYER_START_Y) > NEAR_START_PX)
        return false;
    const struct player *player = &estimator->game.player;
    int lost =
        !estimator->tracking || seen_error(&sighting->player, player->x, player->y) > 2 * NEAR_START_PX;
    for (int i = 0; i < sighting->ghost_count; i++) {
        const struct seen_ghost *seen = &sighting->ghosts[i];
        const bool placed = seen->look == LOOK_RED ? seen_error(&seen->actor, DOOR_X, DOOR_Y) <= NEAR_START_PX
                                                   : seen->look <= LOOK_ORANGE && house_holds(&seen->actor);
        if (!placed)
            return false;
        const struct ghost *ghost = &estimator->game.ghosts[seen->look];
        lost += seen_error(&seen->actor, ghost->x, ghost->y) > NEAR_START_PX;
    }
    return lost > 0;
}

static bool is_still(const struct view *now, const struct view *before)
{
    bool still = now->player.seen == before->player.seen
                 && seen_error(&now->player, before->player.x, before->player.y) == 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct seen_actor *then = &before->ghosts[name].actor;
        if ((now->ghosts[name].look != LOOK_EYES || now->player.seen) && then->seen)
            still &= seen_error(&now->ghosts[name].actor, then->x, then->y) == 0;
    }
    return still;
}

static int nearest_blue_ghost(const struct game *game, const struct seen_actor *place)
{
    int nearest = -1;
    int least = 3 * TILE_PX;
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        const int pixels = seen_error(place, ghost->x, ghost->y);
        if (ghost->blue && ghost->place == GHOST_OUT && pixels < least) {
            least = pixels;
            nearest = name;
        }
    }
    return nearest;
}

/* Starts a ghost-eaten freeze that the model missed, or ends one that the picture does not show. */
static void correct_freeze(struct estimator *estimator, const struct sighting *sighting, bool still)
{
    struct game *game = &estimator->game;
    if (game->phase == PHASE_PLAY && sighting->ghost_points.seen && !sighting->player.seen) {
        const int name = nearest_blue_ghost(game, &sighting->ghost_points);
        if (name >= 0 && still && estimator->still_looks < 3) {
            game->phase = PHASE_GHOST_EATEN;
            game->phase_frames = 1;
            game->met_ghost = (uint8_t)name;
            game->ghosts_in_a_row++;
        }
    } else if (game->phase == PHASE_GHOST_EATEN && game->phase_frames > 2 && sighting->player.seen && !still
               && !sighting->ghost_points.seen)
        game->phase_frames = GHOST_EATEN_FRAMES - 1;
}

/* One ghost can hide behind another for as long as they go the same way. */
static bool may_be_hidden(const struct game *game, int name)
{
    const struct ghost *ghost = &game->ghosts[name];
    for (int other = 0; other < GHOSTS; other++)
        if (other != name && game->ghosts[other].place != GHOST_ABSENT
            && abs(game->ghosts[other].x - ghost->x) < TILE_PX
            && abs(game->ghosts[other].y - ghost->y) < TILE_PX)
            return true;
    return false;
}

static void drop_absent_ghosts(struct estimator *estimator)
{
    for (int name = 0; name < GHOSTS; name++) {
        int *unseen_frames = &estimator->ghosts[name].unseen_frames;
        if (may_be_hidden(&estimator->game, name))
            *unseen_frames = min_int(*unseen_frames, ABSENT_FRAMES / 2);
        if (*unseen_frames > ABSENT_FRAMES) {
            estimator->game.ghosts[name].place = GHOST_ABSENT;
            estimator->game.ghosts[name].blue = false;
        }
    }
}

static void correct(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    struct game *game = &estimator->game;
    *game = estimator->forecast.states[estimator->forecast.steps];
    const struct view drawn = view_as_drawn(sighting, game);
    struct view view = view_for(&drawn, &estimator->offsets, game);
    if (game->phase != PHASE_PLAY || estimator->forecast.states[0].phase != PHASE_PLAY)
        estimator->history.count = 0;
    history_add(&estimator->history, estimator->clock.frame, game, &view);
    if (game->phase == PHASE_PLAY)
        player_correct(estimator, &drawn, board);
    moods_correct(estimator, &view);
    view = view_for(&drawn, &estimator->offsets, game);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        ghost_correct(estimator, name, &view.ghosts[name]);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        turns_correct(estimator, name, &view.ghosts[name]);
    drop_absent_ghosts(estimator);
    fruit_correct(estimator, sighting);
    take_dots(game, &estimator->rules, sighting, board, true);
    if (game->phase == PHASE_PLAY)
        draw_offsets_learn(&estimator->offsets, &drawn, game);
    history_add(&estimator->history, estimator->clock.frame, game, &view);
    if (estimator->opening_looks >= 0 && estimator->forecast.steps > 0)
        estimator->opening_looks++;
    opening_judge(estimator);
    if (estimator->ledger.fidelity.keys_known)
        habits_learn(estimator);
}

/* Returns whether anybody has moved yet. */
static bool leave_start(struct estimator *estimator, const struct sighting *sighting,
                        const struct board *board, double frames_due)
{
    forecast_match(estimator, &estimator->game, sighting, frames_due, false);
    const int steps = estimator->forecast.steps;
    frame_clock_coast(&estimator->clock, board->time_us);
    if (steps == 0)
        return false;
    ledger_check(&estimator->ledger, MODEL_READY_PAUSE, estimator->ready_seen);
    estimator->before_start = estimator->ready_seen = false;
    estimator->opening_looks = 1;
    history_add(&estimator->history, estimator->clock.frame - steps, &estimator->game, &(struct view){0});
    forecast_run(estimator, &estimator->game, estimator->clock.frame - steps, steps);
    return true;
}

/* Returns false if the game stands still, as at a death or in a pause, while time and the keys go on. */
static bool count_frames(struct estimator *estimator, const struct board *board, double frames_due)
{
    const struct forecast *forecast = &estimator->forecast;
    const bool frozen_in_model =
        forecast->states[0].phase != PHASE_PLAY || forecast->states[forecast->steps].phase != PHASE_PLAY;
    const bool stands_still = estimator->still_looks > 1 && !frozen_in_model && frames_due > 0.5;
    if (stands_still || (forecast->steps == 0 && frames_due > 1.5)) {
        frame_clock_coast(&estimator->clock, board->time_us);
        forget_motion(estimator);
        return !stands_still;
    }
    frame_clock_count(&estimator->clock, board->time_us, forecast->steps,
                      estimator->still_looks == 0 || frames_due < 0.5);
    if (estimator->still_looks == 0 && estimator->clock.frames_per_look < 1.5F) {
        estimator->ledger.fidelity.frames += forecast->steps;
        estimator->ledger.fidelity.frames_skipped += max_int(forecast->steps - 1, 0);
    }
    return true;
}

static void follow_play(struct estimator *estimator, const struct sighting *sighting,
                        const struct board *board)
{
    double frames_due = frame_clock_due(&estimator->clock, board->time_us);
    if (!estimator->before_start && shows_fresh_start(estimator, sighting)) {
        const struct game start = life_start(estimator, sighting, board);
        begin(estimator, &start, true);
        frames_due += NEAR_START_PX;
    } else if (!estimator->tracking)
        join(estimator, sighting, board);
    const struct view drawn = view_as_drawn(sighting, &estimator->game);
    const bool still = is_still(&drawn, &estimator->last_drawn);
    estimator->still_looks = still ? estimator->still_looks + 1 : 0;
    estimator->last_drawn = drawn;
    if (estimator->before_start) {
        if (!leave_start(estimator, sighting, board, frames_due))
            return;
    } else {
        correct_freeze(estimator, sighting, still);
        forecast_match(estimator, &estimator->game, sighting, frames_due, true);
        if (!count_frames(estimator, board, frames_due))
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

void estimator_update(struct estimator *estimator, const struct sighting *sighting, struct board *board)
{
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
    const bool in_maze = board->has_maze && estimator->rules.dot_count > 0 && !sighting->walls_flashing;
    const bool in_play = sighting->screen == SCREEN_PLAY || sighting->screen == SCREEN_GAMEOVER;
    if (in_maze && sighting->screen == SCREEN_READY) {
        const struct game start = life_start(estimator, sighting, board);
        frame_clock_coast(&estimator->clock, board->time_us);
        begin(estimator, &start, true);
        estimator->ready_seen = sighting->player.seen;
    } else if (in_maze && in_play && (estimator->tracking || sighting->player.seen))
        follow_play(estimator, sighting, board);
    else if (!board->has_maze || !estimator->tracking
             || frame_clock_due(&estimator->clock, board->time_us) > MAX_STEPS) {
        frame_clock_coast(&estimator->clock, board->time_us);
        estimator->tracking = estimator->before_start = false;
    }
    if (estimator->clock.frame - estimator->player_seen_frame > LOST_FRAMES)
        estimator->tracking = estimator->before_start = false;
    publish(estimator, &board->estimate);
}

void estimator_tell_truth(struct estimator *estimator, const struct game *game,
                          const struct game_rules *rules, struct board *board)
{
    (void)estimator;
    struct estimate *estimate = &board->estimate;
    estimate->valid = true;
    estimate->game = *game;
    estimate->rules = *rules;
    estimate->rules.distances = board->distances;
    for (int name = 0; name < GHOSTS; name++)
        estimate->turn_seen[name] = true;
}
