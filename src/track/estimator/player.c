/* Brings her into line with the picture by the cheapest story, and learns from the stories how she moves. */
#include <math.h>
#include <string.h>

#include "lanes.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "state.h"

enum {
    STORY_FRAMES = 22,
    LESSON_FRAMES = 24,
    SETTLING_FRAMES = 18,
    SETTLED_MEASUREMENTS = 6,
    LOST_PX = 3,
    SHORTEST_RUN_FRAMES = 8,
    LONGEST_RUN_FRAMES = 24,
    LESSONS_A_ROUND = 8, /* a candidate that is all but ruled out is tried once in so many */
};
static const float SURE_SHARE = 0.97F, SETTLED_SHARE = 0.6F, PLAIN_STORY_COST = 4, MOST_EVIDENCE = 3.5F,
                   RULED_OUT_SHARE = 0.002F, TRUST_RATE = 0.01F;

static struct seen_actor seen_now(const struct estimator *estimator)
{
    return cast_as_placed(&estimator->account->cast, &estimator->offsets, &estimator->game).player;
}

static int error_now(const struct estimator *estimator)
{
    const struct seen_actor seen = seen_now(estimator);
    return seen_error(&seen, estimator->game.player.x, estimator->game.player.y);
}

static struct rerun rerun_of(struct estimator *estimator, int frames)
{
    const int64_t since = estimator->clock.frame - min_int(frames, MAX_RERUN_FRAMES);
    return (struct rerun){&estimator->history, history_since(&estimator->history, since), &estimator->rules,
                          &estimator->keys,    exactness_of(estimator->player_trust),     false};
}

/* The ghosts are run again too, since she may now have eaten a power pill in another frame. */
static void retell(struct estimator *estimator)
{
    struct history *history = &estimator->history;
    struct rerun rerun = rerun_of(estimator, STORY_FRAMES + estimator->keys.usual_delay);
    if (rerun.from == history->count - 1)
        return;
    struct story story = rerun_find_story(&rerun);
    rerun.tries_clock = true;
    if (story.cost > PLAIN_STORY_COST && (story.gains | story.losses))
        story = rerun_find_story(&rerun);
    rerun_adopt(&rerun, &story);
    struct forecast *forecast = &estimator->forecast;
    const struct game *before = &history_at(history, history->count - 2)->game;
    struct game from = forecast->states[0];
    from.player = before->player;
    from.dots = before->dots;
    from.dots_eaten = before->dots_eaten;
    forecast_run(estimator, &from, estimator->clock.frame - forecast->steps, forecast->steps);
    estimator->game = forecast->states[forecast->steps];
    estimator->game.player = history_at(history, history->count - 1)->game.player;
}

/* No story fits. Her key says more than her mouth of the way that she goes. */
static void put_as_seen(struct estimator *estimator, const struct seen_actor *seen, enum direction heading)
{
    struct player *player = &estimator->game.player;
    const struct maze *maze = &estimator->rules.maze;
    const enum direction key = key_log_at(&estimator->keys, estimator->clock.frame);
    const enum direction facing = seen->facing != DIR_NONE ? seen->facing
                                  : heading != DIR_NONE    ? heading
                                                           : player->direction;
    struct lane_place place;
    if (!lane_nearest(maze, seen,
                      key != DIR_NONE && key == direction_opposite(facing) && key == heading ? key : facing,
                      &place))
        return;
    player->x = (int16_t)place.x;
    player->y = (int16_t)place.y;
    player->direction = (uint8_t)place.direction;
    player->bonus_px = 0;
    estimator->history.count = 0;
}

/* A lower speed would pass for stalls, so their lack is sure only once she was timed without dots. */
static bool knows_stalls(const struct estimator *estimator)
{
    const struct belief *no_stall = &estimator->traits[TRAIT_NO_STALL];
    return no_stall->shares[no_stall->best] > SURE_SHARE
           && (!no_stall->best || speeds_was_timed(&estimator->speeds, PACE_PLAYER));
}

/* Corners may speed her and walls stop her, and pills count only once it is sure whether they slow her. */
static bool is_running_freely(const struct estimator *estimator, const struct seen_actor *seen)
{
    const struct game *game = &estimator->game;
    const struct game_rules *rules = &estimator->rules;
    const struct player *player = &game->player;
    const struct tile tile = player_tile(player), next = tile_step(tile, player->direction);
    const struct tile_set *obstacles = knows_stalls(estimator) ? &rules->maze.power_pills : &game->dots;
    const int off_line_px =
        direction_is_horizontal(player->direction) ? y_past_centre(player->y) : x_past_centre(player->x);
    return seen->seen && !seen->obstructed && error_now(estimator) < LOST_PX && estimator->history.count > 2
           && !blue_time_may_linger(estimator) && off_line_px == 0
           && (player->bonus_px <= 0 || rules->variant.corner_gain_px == 0)
           && maze_is_floor(&rules->maze, next) && !is_tunnel_col(tile.col) && !tile_set_has(obstacles, tile)
           && !tile_set_has(obstacles, next);
}

static void time_run(struct estimator *estimator, const struct seen_actor *seen)
{
    struct player_track *track = &estimator->player;
    const struct game *game = &estimator->game;
    /* A pill stops her for a frame, of which some may be still to come. */
    const float stalls =
        estimator->rules.variant.no_pill_stall ? 0 : (float)game->dots_eaten - (float)game->player.stall / 2;
    const struct run now = {estimator->clock.frame,
                            stalls,
                            seen->x,
                            seen->y,
                            game->player.direction,
                            player_pace(game),
                            is_running_freely(estimator, seen)};
    const struct run *run = &track->run;
    const bool goes_on = now.is_on && run->is_on && now.direction == run->direction && now.pace == run->pace;
    const struct run *end = goes_on ? &now : &track->last;
    const float frames = (float)(end->frame - run->frame) - (end->stalls - run->stalls);
    if (run->is_on && frames >= (float)(goes_on ? LONGEST_RUN_FRAMES : SHORTEST_RUN_FRAMES))
        speeds_observe(
            &estimator->speeds, &estimator->traits[TRAIT_DIFFICULTY], (int)run->pace,
            (struct leg){abs(direction_is_horizontal(run->direction) ? end->x - run->x : end->y - run->y),
                         frames, true});
    if (!goes_on || frames >= LONGEST_RUN_FRAMES)
        track->run = now;
    track->last = now;
}

void player_correct(struct estimator *estimator, const struct board *board)
{
    const struct seen_actor *drawn = &estimator->account->cast.player;
    struct player_track *track = &estimator->player;
    const int slack = drawn->obstructed ? 2 : 0;
    const int first_error = error_now(estimator);
    const enum direction key = key_log_at(&estimator->keys, estimator->clock.frame);
    const enum direction earlier_key = key_log_at(&estimator->keys, estimator->clock.frame - DELAYS / 4);
    if (first_error > slack / 2 && estimator->forecast.steps > 0)
        retell(estimator);
    /* Just after a key, its delay is to blame rather than the model. */
    if (drawn->seen && !drawn->obstructed && key == earlier_key) {
        blend(&estimator->player_trust, (float)(first_error == 0), TRUST_RATE);
        ledger_check(&estimator->ledger, MODEL_HER_MOTION, first_error == 0);
    }
    const int error = error_now(estimator);
    const struct seen_actor seen = seen_now(estimator);
    track->lost_looks = error >= LOST_PX + slack ? track->lost_looks + 1 : 0;
    if (track->lost_looks > 1 || error > 2 * LOST_PX)
        put_as_seen(estimator, &seen, board->player.heading);
    time_run(estimator, &seen);
}

/* Only a reversal shows when its key took effect: a wrong idea of corners would make turns seem late. */
static void settle_key(struct estimator *estimator, struct key_change *change)
{
    struct history *history = &estimator->history;
    struct key_log *keys = &estimator->keys;
    struct fidelity *fidelity = &estimator->ledger.fidelity;
    change->settled = true;
    const int index = history_since(history, change->frame + change->delay + 1);
    const struct look *before = history_at(history, max_int(index - 1, 0));
    const bool reversed = change->key == direction_opposite(before->game.player.direction);
    if (index == 0 || change->key == DIR_NONE || !before->player.seen || !reversed)
        return;
    ledger_check(&estimator->ledger, MODEL_KEY_LAG, change->delay == keys->usual_delay);
    key_log_learn(keys, change->delay);
    if (keys->delays_measured < SETTLED_MEASUREMENTS || keys->delay_shares[keys->usual_delay] < SETTLED_SHARE)
        return;
    fidelity->least_lag_frames = fidelity->least_lag_frames < 0
                                     ? keys->usual_delay
                                     : min_int(fidelity->least_lag_frames, keys->usual_delay);
    fidelity->most_lag_frames = max_int(fidelity->most_lag_frames, keys->usual_delay);
}

static bool lets_go(const struct estimator *estimator, int64_t since)
{
    for (int64_t frame = since; frame <= estimator->clock.frame; frame++)
        if (key_log_at(&estimator->keys, frame) == DIR_NONE)
            return true;
    return false;
}

static bool moves_her_alike(const struct game_variant *a, const struct game_variant *b)
{
    return a->no_cornering == b->no_cornering && a->corner_gain_px == b->corner_gain_px
           && a->no_pill_stall == b->no_pill_stall && a->remembered_stick == b->remembered_stick
           && a->dots_at_centre == b->dots_at_centre && a->centre_reversals == b->centre_reversals;
}

/* Each candidate is judged by the cheapest story that it allows, with the other traits as they are. */
static void judge_trait(struct estimator *estimator, enum trait trait, struct rerun rerun, float cost,
                        bool tries_all)
{
    struct belief *belief = &estimator->traits[trait];
    struct game_rules other = estimator->rules;
    rerun.rules = &other;
    float likelihoods[MAX_CANDIDATES];
    for (int candidate = 0; candidate < belief->count; candidate++) {
        trait_apply(trait, candidate, &other.variant);
        const bool is_in_force = moves_her_alike(&other.variant, &estimator->rules.variant);
        const bool is_tried = !is_in_force && (tries_all || belief->shares[candidate] > RULED_OUT_SHARE);
        const float saving = is_tried ? cost - rerun_find_story(&rerun).cost : 0;
        likelihoods[candidate] = expf(fminf(fmaxf(saving / 2, -MOST_EVIDENCE), MOST_EVIDENCE));
    }
    belief_observe(belief, likelihoods);
}

/* On a new level, what is known of stalls stands until she has been timed. */
static bool can_tell(const struct estimator *estimator, enum trait trait, int64_t since)
{
    if (trait == TRAIT_NO_STALL && knows_stalls(estimator)
        && speeds_was_timed(&estimator->speeds, PACE_PLAYER))
        return speeds_is_timed(&estimator->speeds, (int)player_pace(&estimator->game));
    return trait != TRAIT_REMEMBERED_STICK || lets_go(estimator, since);
}

void player_learn(struct estimator *estimator)
{
    struct key_log *keys = &estimator->keys;
    struct player_track *track = &estimator->player;
    for (int i = 0; i < keys->count; i++)
        if (!keys->changes[i].settled && estimator->clock.frame >= keys->changes[i].frame + SETTLING_FRAMES)
            settle_key(estimator, &keys->changes[i]);
    const struct rerun rerun = rerun_of(estimator, LESSON_FRAMES);
    const int64_t since = history_at(&estimator->history, rerun.from)->frame;
    if (estimator->clock.frame < track->lesson_frame + LESSON_FRAMES
        || estimator->clock.frame - since < LESSON_FRAMES / 2)
        return;
    track->lesson_frame = estimator->clock.frame;
    const struct story story = rerun_find_story(&rerun);
    const float cost = story.cost;
    blend(&estimator->player_drift_px,
          (float)abs(__builtin_popcountll(story.gains) - __builtin_popcountll(story.losses)), DRIFT_RATE);
    const bool tries_all = cost > PLAIN_STORY_COST && ++track->lessons % LESSONS_A_ROUND == 0;
    for (enum trait trait = 0; trait < HER_TRAITS; trait++)
        if (can_tell(estimator, trait, since))
            judge_trait(estimator, trait, rerun, cost, tries_all);
}
