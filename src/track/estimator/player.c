/* Brings her into line with the picture. A late key is tried first, then another place in her speed
 * pattern; only then is she simply moved. */
#include <math.h>
#include <stdlib.h>

#include "lanes.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "state.h"

enum { RECENT_KEY_FRAMES = 24, PATTERN_WINDOW_FRAMES = 24, NEAR_PX = 3, SETTLED_RUN_FRAMES = 10 };

static int error_now(const struct estimator *estimator, const struct cast *drawn)
{
    const struct cast cast = cast_as_placed(drawn, &estimator->offsets, &estimator->game);
    return seen_error(&cast.player, estimator->game.player.x, estimator->game.player.y);
}

static void take_rerun(struct estimator *estimator, struct rerun rerun)
{
    struct history *history = &estimator->history;
    rerun.keep = true;
    history_rerun(history, &rerun);
    /* The ghosts are run again too, since she may now have eaten a power pill in another frame. */
    const struct game *rerun_end = &history_at(history, history->count - 1)->game;
    struct forecast *forecast = &estimator->forecast;
    struct game from = forecast->states[0];
    from.player = history_at(history, history->count - 2)->game.player;
    from.dots = history_at(history, history->count - 2)->game.dots;
    from.dots_eaten = history_at(history, history->count - 2)->game.dots_eaten;
    forecast_run(estimator, &from, estimator->clock.frame - forecast->steps, forecast->steps);
    estimator->game = forecast->states[forecast->steps];
    estimator->game.player = rerun_end->player;
}

/* Finds the delay of one of the last keys that fits best. */
static bool blame_keys(struct estimator *estimator)
{
    struct key_log *keys = &estimator->keys;
    const int first = max_int(keys->count - 3, 0);
    int oldest = keys->count;
    while (oldest > first && keys->changes[oldest - 1].frame > estimator->clock.frame - RECENT_KEY_FRAMES)
        oldest--;
    if (oldest == keys->count)
        return false;
    const struct rerun rerun = {max_int(history_find(&estimator->history, keys->changes[oldest].frame), 0),
                                &estimator->rules, keys, NULL, false};
    const int error = history_rerun(&estimator->history, &rerun);
    float best_gain = 0;
    int best_index = -1;
    int best_delay = 0;
    for (int index = oldest; index < keys->count; index++) {
        struct key_change *change = &keys->changes[index];
        const int believed = change->delay;
        const int latest =
            min_int(max_int((int)(estimator->clock.frame - change->frame), believed), DELAYS - 1);
        for (change->delay = 0; change->delay <= latest; change->delay++) {
            const int saved_px = error - history_rerun(&estimator->history, &rerun);
            const float gain =
                (float)saved_px + key_log_surprise(keys, believed) - key_log_surprise(keys, change->delay);
            if (saved_px > 0 && gain > best_gain) {
                best_gain = gain;
                best_index = index;
                best_delay = change->delay;
            }
        }
        change->delay = believed;
    }
    if (best_index < 0)
        return false;
    keys->changes[best_index].delay = best_delay;
    take_rerun(estimator, rerun);
    return true;
}

/* A look some way back at which only her place in the pattern is in doubt. */
static int sound_look(struct history *history, int64_t frame)
{
    const int first = max_int(history_find(history, frame), 0);
    for (int index = first; index < history->count - 1; index++) {
        const struct look *look = history_at(history, index);
        const struct player *player = &look->game.player;
        if (player->stall == 0 && look->player.seen && seen_error(&look->player, player->x, player->y) == 0)
            return index;
    }
    return first;
}

/* With `must_fit`, only a place that explains every look will do. */
static bool blame_pattern(struct estimator *estimator, bool must_fit)
{
    struct history *history = &estimator->history;
    if (estimator->rules.variant.even_speeds || estimator->clock.frame < estimator->player.refit_frame + 2)
        return false;
    estimator->player.refit_frame = estimator->clock.frame;
    const int from = sound_look(history, estimator->clock.frame - PATTERN_WINDOW_FRAMES);
    const enum player_pace pace = player_pace(&estimator->game);
    struct player start = history_at(history, from)->game.player;
    struct player best = start;
    struct rerun rerun = {from, &estimator->rules, &estimator->keys, &start, false};
    const int error = history_rerun(history, &rerun);
    int least = error;
    for (int shift = 1; shift < PATTERN_BITS; shift++) {
        start.clocks[pace] = (uint16_t)(start.clocks[pace] + CLOCK_PER_BIT);
        const int shifted = history_rerun(history, &rerun);
        if (shifted < least) {
            least = shifted;
            best = start;
        }
    }
    if (least == error || (must_fit && least > 0))
        return false;
    rerun.start = &best;
    take_rerun(estimator, rerun);
    return true;
}

/* Off the centre line on both axes she is cornering, so the place is taken as it is where it can be. */
static void put_as_seen(struct estimator *estimator, const struct seen_actor *seen, enum direction heading)
{
    struct player *player = &estimator->game.player;
    const struct maze *maze = &estimator->rules.maze;
    const enum direction facing = seen->facing != DIR_NONE ? seen->facing
                                  : heading != DIR_NONE    ? heading
                                                           : player->direction;
    struct lane_place place;
    if (!lane_nearest(maze, seen, facing, &place))
        return;
    const struct tile tile = tile_of_point(place.x, place.y);
    const bool cornering = place.direction != facing && maze_is_open(maze, tile, facing)
                           && !is_tunnel_col(tile.col) && !estimator->rules.variant.no_cornering;
    const bool stopped = past_centre(place.x, place.y, facing) == 0 && place.error <= 1
                         && maze_is_open(maze, tile, direction_opposite(facing))
                         && x_past_centre(place.x) == 0 && y_past_centre(place.y) == 0;
    player->x = (int16_t)place.x;
    player->y = (int16_t)place.y;
    player->direction = (uint8_t)(cornering || stopped ? facing : place.direction);
    estimator->player.straight_frames = estimator->player.backward_px = 0;
}

/* Returns how far along her way she was moved. */
static float slide(struct estimator *estimator, const struct seen_actor *seen, int along)
{
    struct game *game = &estimator->game;
    struct player *player = &game->player;
    const float nudge = estimator->rules.variant.even_speeds
                            ? even_clock_nudge(&player->clocks[player_pace(game)], along)
                            : 0;
    if (nudge != 0)
        return nudge;
    const int x = wrapped_x(player->x + along * direction_dx(player->direction));
    const int y = player->y + along * direction_dy(player->direction);
    const struct tile tile = tile_of_point(x, y);
    const int past = past_centre(x, y, player->direction);
    const enum direction side = past > 0 ? player->direction : direction_opposite(player->direction);
    if (along == 0 || !maze_is_floor(&estimator->rules.maze, tile)
        || (past != 0 && !maze_is_open(&estimator->rules.maze, tile, side))) {
        if (seen_error(seen, player->x, player->y) > 1)
            put_as_seen(estimator, seen, DIR_NONE);
        return 0;
    }
    player->x = (int16_t)x;
    player->y = (int16_t)y;
    return estimator->rules.variant.even_speeds
               ? even_clock_correct(&player->clocks[player_pace(game)], along)
               : (float)along;
}

static int ahead_of(const struct player *player, int x, int y)
{
    return wrapped_dx(player->x, x) * direction_dx(player->direction)
           + (y - player->y) * direction_dy(player->direction);
}

static float move_to_picture(struct estimator *estimator, const struct cast *drawn, const struct board *board)
{
    struct player_track *track = &estimator->player;
    const struct player *player = &estimator->game.player;
    const struct seen_actor seen = cast_as_placed(drawn, &estimator->offsets, &estimator->game).player;
    const int error = seen_error(&seen, player->x, player->y);
    const int along = ahead_of(player, seen.x, seen.y);
    const int progress =
        -ahead_of(player, estimator->forecast.states[0].player.x, estimator->forecast.states[0].player.y)
        + along;
    track->backward_px = progress < 0 ? track->backward_px - progress : 0;
    const bool faces_elsewhere = seen.facing != DIR_NONE && seen.facing != player->direction && error > 1;
    if (error > NEAR_PX || error - abs(along) > 1 || faces_elsewhere || track->backward_px > 2) {
        put_as_seen(estimator, &seen, board->player.heading);
        return 0;
    }
    return slide(estimator, &seen, along);
}

static void measure(struct estimator *estimator, float extra_px)
{
    const struct forecast *forecast = &estimator->forecast;
    const struct player *before = &forecast->states[0].player;
    const struct player *model = &forecast->states[forecast->steps].player;
    struct player_track *track = &estimator->player;
    const bool straight = before->direction == estimator->game.player.direction;
    track->straight_frames = straight ? track->straight_frames + forecast->steps : 0;
    /* Just after a turn, an error is the key's or the corner's. */
    if (forecast->steps > 0 && track->straight_frames >= SETTLED_RUN_FRAMES
        && maze_is_open(&estimator->rules.maze, player_tile(model), model->direction))
        fit_player_motion(&estimator->fit, &estimator->rules, player_pace(&estimator->game), forecast->steps,
                          abs(ahead_of(before, model->x, model->y)), extra_px);
}

void player_correct(struct estimator *estimator, const struct cast *drawn, const struct board *board)
{
    const struct seen_actor *seen = &drawn->player;
    struct player_track *track = &estimator->player;
    if (!seen->seen)
        return;
    const int slack = seen->obstructed ? 2 : 0;
    const bool can_rerun = estimator->history.count > 1 && estimator->forecast.steps > 0;
    if (error_now(estimator, drawn) > slack / 2 && can_rerun)
        blame_keys(estimator);
    const int error = error_now(estimator, drawn);
    if (!seen->obstructed) {
        blend(&estimator->player_trust, (float)(error == 0), 0.01F);
        ledger_check(&estimator->ledger, MODEL_HER_MOTION, error == 0);
    }
    track->doubtful_looks = error > slack ? track->doubtful_looks + 1 : 0;
    /* A pixel out in one picture may be the picture's fault. */
    const bool patient =
        !estimator->rules.variant.even_speeds && error == slack + 1 && track->doubtful_looks < 2;
    float extra_px = 0;
    const struct player before = estimator->game.player;
    if (error > slack && error <= NEAR_PX && can_rerun && blame_pattern(estimator, patient))
        extra_px = (float)ahead_of(&before, estimator->game.player.x, estimator->game.player.y);
    if (error_now(estimator, drawn) > slack && !patient)
        extra_px += move_to_picture(estimator, drawn, board);
    else
        track->backward_px = 0;
    track->doubtful_looks *= patient;
    measure(estimator, extra_px);
}
