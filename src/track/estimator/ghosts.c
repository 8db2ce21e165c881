/* Brings a ghost in the maze into line with the picture. */
#include <math.h>
#include <stdlib.h>

#include "lanes.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "state.h"

enum { LOST_PX = 3, TURNED_ROUND_PX = 3, EARLY_REVERSAL_FRAMES = 150, TOGETHER_FRAMES = 30 };

static bool is_in_maze(const struct ghost *ghost)
{
    return ghost->place == GHOST_OUT || ghost->place == GHOST_EYES;
}

static int model_steps(const struct forecast *forecast, enum ghost_name name)
{
    int steps = 0;
    for (int i = 0; i < forecast->steps; i++) {
        const struct ghost *before = &forecast->states[i].ghosts[name];
        const struct ghost *after = &forecast->states[i + 1].ghosts[name];
        const int moved = gap_px(before->x, before->y, after->x, after->y);
        /* A step to a centre and back again leaves it where it was. */
        steps += moved == 0 && after->direction != before->direction ? 2 : moved;
    }
    return steps;
}

static bool heads_for(const struct ghost *ghost, struct tile ahead, enum direction direction)
{
    return tile_equal(ghost->ahead, ahead) && ghost->direction == direction;
}

static void put_at(struct estimator *estimator, enum ghost_name name, const struct lane_place *place)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    const struct ghost *before = &estimator->forecast.states[0].ghosts[name];
    const struct tile ahead = lane_tile_ahead(place);
    ghost->x = (int16_t)place->x;
    ghost->y = (int16_t)place->y;
    if (heads_for(ghost, ahead, place->direction))
        return;
    ghost->ahead = ahead;
    ghost->direction = (uint8_t)place->direction;
    if (heads_for(before, ahead, place->direction)) {
        ghost->next = before->next;
        ghost->must_reverse |= before->must_reverse;
        return;
    }
    /* Having passed a centre, it has made any reversal that was due. */
    ghost->must_reverse &= !before->must_reverse;
    const bool from_tunnel = is_tunnel_col(ahead.col - direction_dx(place->direction))
                             && maze_is_open(&estimator->rules.maze, ahead, place->direction);
    ghost->next = (uint8_t)(from_tunnel ? place->direction
                                        : ghost_choose(&estimator->game, &estimator->rules, name,
                                                       estimator->rules.variant.ghost_ai, &FIRST_CHOICE));
}

/* Ghosts reverse together. If it comes a little before the scatter clock's own time, it sets that clock. */
static void spread_reversal(struct estimator *estimator)
{
    struct game *game = &estimator->game;
    for (int i = 0; i < 2; i++) {
        const int early = estimator->rules.reversal_frames[i] - game->scatter_frames;
        if (early > 0 && early <= EARLY_REVERSAL_FRAMES)
            game->scatter_frames = (uint16_t)estimator->rules.reversal_frames[i];
    }
    blend(&estimator->reversal_doubt, 1, 0.5F);
    for (int name = 0; name < GHOSTS; name++)
        if (estimator->clock.frame - estimator->ghosts[name].reversal_frame > TOGETHER_FRAMES)
            game->ghosts[name].must_reverse = true;
}

static void find_again(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    struct lane_place place;
    const enum direction heading = seen->actor.facing != DIR_NONE ? seen->actor.facing : ghost->direction;
    if (!lane_nearest(&estimator->rules.maze, &seen->actor, heading, &place))
        return;
    /* One that appears at the edge is coming in. */
    if (place.x < 0 || place.x >= BOARD_COLS * TILE_PX)
        place.direction = place.x < 0 ? DIR_RIGHT : DIR_LEFT;
    if (!is_in_maze(ghost)) {
        ghost->place = seen->look == LOOK_EYES ? GHOST_EYES : GHOST_OUT;
        ghost->ahead = tile_at(0, 0);
    }
    ghost->emerging = false;
    put_at(estimator, name, &place);
    track->reading_count = track->doubt_px = track->backward_px = 0;
    track->coming.open = track->passed.open = false;
}

/* Whether a pixel or so of error is to be acted on now, or left until the next picture agrees. */
static bool is_believed(struct estimator *estimator, enum ghost_name name, const struct seen_actor *seen,
                        int error, int ahead_px)
{
    struct ghost_track *track = &estimator->ghosts[name];
    const int slack = seen->obstructed ? 2 : 0;
    const bool repeated = track->doubt_px * ahead_px > 0;
    track->doubt_px = error > slack ? ahead_px : 0;
    if (error <= slack)
        return false;
    uint16_t clock = 0;
    return error > slack + 1 || repeated || estimator->rules.variant.even_speeds
           || (slack == 0 && phase_refit(track, &estimator->rules.ghost_speeds[track->pace], &clock));
}

static void judge_reversal(struct estimator *estimator, enum ghost_name name, const struct seen_actor *seen,
                           const struct lane_place *place)
{
    const struct ghost *before = &estimator->forecast.states[0].ghosts[name];
    const struct ghost *model = &estimator->forecast.states[estimator->forecast.steps].ghosts[name];
    const bool expected = before->must_reverse || model->direction == direction_opposite(before->direction);
    const bool passed_centre = !heads_for(before, lane_tile_ahead(place), place->direction);
    if (passed_centre && (place->reversed || before->must_reverse) && !before->blue)
        ledger_check(&estimator->ledger, MODEL_REVERSALS, place->reversed && expected);
    if (!place->reversed)
        return;
    estimator->ghosts[name].reversal_frame = estimator->clock.frame;
    /* Its iris, which now shows no way on in the old direction, confirms it. */
    if (!expected && estimator->game.blue_substeps == 0 && !seen->obstructed && seen->facing != DIR_NONE
        && seen->facing != before->direction)
        spread_reversal(estimator);
    else if (expected)
        blend(&estimator->reversal_doubt, 0, 0.005F);
}

/* Returns how much further on it is than the model had it. */
static float move_along(struct estimator *estimator, enum ghost_name name, struct lane_place place, int steps,
                        enum ghost_pace pace, enum direction iris)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    const int ahead_px = place.steps - steps;
    track->backward_px = place.steps > 0 || iris == place.direction ? 0 : track->backward_px - place.steps;
    const bool turned_round = track->backward_px >= TURNED_ROUND_PX - (ghost->must_reverse ? 1 : 0);
    if (turned_round) {
        place.direction = direction_opposite(place.direction);
        track->backward_px = track->reading_count = 0;
        track->reversal_frame = estimator->clock.frame;
    }
    put_at(estimator, name, &place);
    ghost->must_reverse &= !turned_round;
    track->doubt_px = 0;
    track->odometer += ahead_px;
    if (ahead_px == 0 || place.steps < 0 || ghost->place != GHOST_OUT)
        return 0;
    if (estimator->rules.variant.even_speeds)
        return even_clock_correct(&ghost->clocks[pace], ahead_px);
    phase_refit(track, &estimator->rules.ghost_speeds[pace], &ghost->clocks[pace]);
    return (float)ahead_px;
}

static void follow(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen,
                   int steps)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    const struct forecast *forecast = &estimator->forecast;
    const int error = seen_error(&seen->actor, ghost->x, ghost->y);
    struct lane_place place = {ghost->x, ghost->y, ghost->direction, steps, false, 0};
    place.reversed = ghost->direction == direction_opposite(forecast->states[0].ghosts[name].direction);
    if (error > 0)
        place = lane_follow(&estimator->rules.maze, &forecast->states[0].ghosts[name], steps, &seen->actor);
    if (place.error > LOST_PX) {
        find_again(estimator, name, seen);
        return;
    }
    const enum ghost_pace pace = ghost_pace(&estimator->game, &estimator->rules, name);
    const bool measurable = !seen->actor.obstructed && ghost->place == GHOST_OUT && forecast->steps > 0
                            && estimator->game.phase == PHASE_PLAY && forecast->states[0].phase == PHASE_PLAY;
    if (measurable) {
        phase_record(track, estimator->clock.frame, pace, track->odometer + place.steps - steps);
        blend(&estimator->ghost_trust, (float)(place.steps == steps), 0.004F);
        ledger_check(&estimator->ledger, MODEL_GHOST_MOTION, place.steps == steps);
    }
    float extra_px = 0;
    const bool believed =
        is_believed(estimator, name, &seen->actor, error - place.error, place.steps - steps);
    if (believed && estimator->rules.variant.even_speeds && measurable && place.direction == ghost->direction)
        extra_px = even_clock_nudge(&ghost->clocks[pace], place.steps - steps);
    if (believed && extra_px == 0)
        extra_px = move_along(estimator, name, place, steps, pace, seen->actor.facing);
    else if (error == 0 && steps > 0)
        track->backward_px = 0;
    if (believed || error == 0)
        judge_reversal(estimator, name, &seen->actor, &place);
    /* Blue ghosts side by side may have swapped names, which is no fault of their speed. */
    const int believable_px = 2 + forecast->steps / 2;
    if (measurable && track->reading_count > 2 && fabsf(extra_px) <= (float)believable_px)
        fit_ghost_motion(&estimator->fit, &estimator->rules, pace, ghost_tile(ghost), forecast->steps, steps,
                         extra_px);
}

void ghost_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    const int steps = model_steps(&estimator->forecast, name);
    track->odometer += steps;
    if (ghost->place != GHOST_OUT || estimator->game.phase != PHASE_PLAY)
        track->reading_count = 0;
    if (seen->actor.seen)
        track->unseen_frames = 0;
    else if (estimator->game.phase == PHASE_PLAY)
        track->unseen_frames += estimator->forecast.steps;
    if (!seen->actor.seen || (estimator->game.phase != PHASE_PLAY && !ghost_is_eyes(ghost)))
        return;
    if (house_holds(&seen->actor))
        house_correct(estimator, name, seen);
    else if (is_in_maze(ghost) && is_in_maze(&estimator->forecast.states[0].ghosts[name]))
        follow(estimator, name, seen, steps);
    else if (ghost->place == GHOST_ABSENT
             || seen_error(&seen->actor, ghost->x, ghost->y) > (seen->actor.obstructed ? 2 : 1))
        find_again(estimator, name, seen);
}
