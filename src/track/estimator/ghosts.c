/* Brings a ghost in the maze into line with the picture. */
#include "lanes.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "state.h"

enum { LOST_PX = 3, TURNED_ROUND_PX = 3, MISSED_FRAMES = 6, ABSENT_FRAMES = 150, LONGEST_STEP_PX = 4 };
static const float BIAS_RATE = 0.12F, TELLING_BIAS_PX = 0.4F;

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
        const int gap = gap_px(before->x, before->y, after->x, after->y);
        const int moved = gap > LONGEST_STEP_PX ? 1 : gap;
        /* A step to a centre and back again leaves it where it was. */
        steps += moved == 0 && after->direction != before->direction ? 2 : moved;
    }
    return steps;
}

void ghost_put_at(struct estimator *estimator, enum ghost_name name, const struct lane_place *place)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    const struct ghost *before = &estimator->forecast.states[0].ghosts[name];
    const struct tile ahead = lane_tile_ahead(place);
    ghost->x = (int16_t)place->x;
    ghost->y = (int16_t)place->y;
    if (ghost_heads_for(ghost, ahead, place->direction))
        return;
    const bool turned_too_soon = ghost->direction == direction_opposite(before->direction);
    ghost->ahead = ahead;
    ghost->direction = (uint8_t)place->direction;
    if (ghost_heads_for(before, ahead, place->direction)) {
        ghost->next = before->next;
        ghost->must_reverse |= before->must_reverse || turned_too_soon;
        return;
    }
    /* Having passed a centre, it has made any reversal that was due. */
    ghost->must_reverse &= !before->must_reverse;
    const bool from_tunnel = is_tunnel_col(ahead.col - direction_dx(place->direction))
                             && maze_is_open(&estimator->rules.maze, ahead, place->direction);
    ghost->next = (uint8_t)(from_tunnel ? place->direction
                                        : ghost_decide(&estimator->game, &estimator->rules, name, ghost->blue,
                                                       &FIRST_CHOICE));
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
    ghost_put_at(estimator, name, &place);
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
    blend(&track->bias_px, error > 0 && seen->obstructed ? (float)sign_of(ahead_px) : 0, BIAS_RATE);
    if (error <= slack)
        return error > 0 && track->bias_px * (float)sign_of(ahead_px) > TELLING_BIAS_PX;
    uint16_t clock = 0;
    return error > slack + 1 || repeated
           || (slack == 0
               && odometer_refit(track, ghost_speed(&estimator->rules, name, track->pace), &clock));
}

static void judge_reversal(struct estimator *estimator, enum ghost_name name, const struct seen_actor *seen,
                           const struct lane_place *place)
{
    const struct ghost *before = &estimator->forecast.states[0].ghosts[name];
    const struct ghost *model = &estimator->forecast.states[estimator->forecast.steps].ghosts[name];
    const bool expected = before->must_reverse || model->direction == direction_opposite(before->direction);
    const bool passed_centre = !ghost_heads_for(before, lane_tile_ahead(place), place->direction);
    if (passed_centre && (place->reversed || before->must_reverse) && !before->blue)
        ledger_check(&estimator->ledger, MODEL_REVERSALS, place->reversed && expected);
    /* Its iris, which now shows no way on in the old direction, confirms one that was not expected. */
    const bool is_confirmed =
        !seen->obstructed && seen->facing != DIR_NONE && seen->facing != before->direction;
    if (place->reversed && (expected || is_confirmed))
        waves_note_reversal(estimator, name, expected);
}

/* One that keeps losing ground, or whose iris says so, has turned round between two centres. */
static bool has_turned_round(struct estimator *estimator, enum ghost_name name,
                             const struct lane_place *place, enum direction iris)
{
    struct ghost_track *track = &estimator->ghosts[name];
    /* A sprite that the edge clips seems to lag. */
    const bool goes_on = place->steps > 0 || iris == place->direction
                         || (iris == DIR_NONE && ghost_is_at_edge(&estimator->game.ghosts[name]));
    track->backward_px = goes_on ? 0 : track->backward_px - place->steps;
    const int signs =
        estimator->game.ghosts[name].must_reverse + 2 * (iris == direction_opposite(place->direction));
    return track->backward_px >= max_int(TURNED_ROUND_PX - signs, 1);
}

static void move_along(struct estimator *estimator, enum ghost_name name, struct lane_place place, int steps,
                       enum direction iris)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    const bool turned_round = has_turned_round(estimator, name, &place, iris);
    if (turned_round) {
        place.direction = direction_opposite(place.direction);
        track->backward_px = track->reading_count = 0;
        waves_note_reversal(estimator, name, ghost->must_reverse);
    }
    ghost_put_at(estimator, name, &place);
    ghost->must_reverse &= !turned_round;
    track->doubt_px = 0;
    track->bias_px = 0;
    track->odometer += place.steps - steps;
    if (place.steps != steps && place.steps >= 0 && ghost->place == GHOST_OUT)
        odometer_mend_clock(estimator, name, place.steps - steps);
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
        place = lane_follow(&estimator->rules, &forecast->states[0].ghosts[name], steps, &seen->actor);
    const bool was_guessed_wrong = track->is_guessed && error > 1;
    track->is_guessed = false;
    if (place.error > LOST_PX || was_guessed_wrong) {
        find_again(estimator, name, seen);
        return;
    }
    if (!seen->actor.obstructed && ghost->place == GHOST_OUT && forecast->steps > 0
        && estimator->game.phase == PHASE_PLAY && forecast->states[0].phase == PHASE_PLAY) {
        odometer_record(estimator, name, track->odometer + place.steps - steps);
        blend(&estimator->ghost_trust, (float)(place.steps == steps), 0.004F);
        ledger_check(&estimator->ledger, MODEL_GHOST_MOTION, place.steps == steps);
        if (name == BLINKY && estimator->game.scatter_frames <= PATTERN_BITS)
            ledger_check(&estimator->ledger, MODEL_OPENING, place.steps == steps);
    }
    const bool believed = is_believed(estimator, name, &seen->actor, error - place.error, place.steps - steps)
                          || (error > place.error && !seen->actor.obstructed
                              && place.direction != ghost->direction && estimator->is_wary);
    if (believed)
        move_along(estimator, name, place, steps, seen->actor.facing);
    else if (error == 0 && steps > 0)
        track->backward_px = 0;
    if (believed || error == 0)
        judge_reversal(estimator, name, &seen->actor, &place);
}

/* One ghost can hide behind another for as long as they go the same way. */
static bool may_be_hidden(const struct estimator *estimator, enum ghost_name name)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    const struct cast *cast = &estimator->account->cast;
    for (int other = 0; other <= GHOSTS; other++) {
        const struct seen_actor *seen = other < GHOSTS ? &cast->ghosts[other].actor : &cast->player;
        if (seen->seen && abs(seen->x - ghost->x) < TILE_PX && abs(seen->y - ghost->y) < TILE_PX)
            return true;
    }
    return ghost_is_at_edge(ghost);
}

/* A ghost that is missing from where the model has it may be in the house still, or not in the game. */
static void look_for(struct estimator *estimator, enum ghost_name name, const struct board_ghost *tracked)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    track->unseen_frames =
        may_be_hidden(estimator, name) ? 0 : track->unseen_frames + estimator->forecast.steps;
    if (track->unseen_frames < MISSED_FRAMES || ghost->place == GHOST_ABSENT)
        return;
    const bool was_in_house = tracked->actor.present
                                  ? tracked->in_house
                                  : !track->last_seen.actor.present || track->last_seen.in_house;
    const struct seen_ghost in_house = {{true, true, DOOR_X, HOUSE_Y, DIR_NONE}, (enum ghost_look)name};
    if (track->unseen_frames > ABSENT_FRAMES) {
        ghost->place = GHOST_ABSENT;
        ghost->blue = false;
    } else if (was_in_house && ghost->place == GHOST_OUT) {
        house_correct(estimator, name, &in_house);
    }
}

void ghost_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen,
                   const struct board *board)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    const int steps = model_steps(&estimator->forecast, name);
    track->odometer += steps;
    /* When it will jump out cannot be foreseen. */
    estimator->game.ghosts[name].leaving_frames = 0;
    if (ghost->place != GHOST_OUT || estimator->game.phase != PHASE_PLAY)
        track->reading_count = 0;
    if (seen->actor.seen)
        track->unseen_frames = 0;
    else if (estimator->game.phase == PHASE_PLAY)
        look_for(estimator, name, &board->ghosts[name]);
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
