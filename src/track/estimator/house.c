/* Brings a ghost in the house into line with the picture. */
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "state.h"

enum { BOB_PX = 4, SIDE_PX = 16, INNER_PX = 24 };
static const float EXACT_TRUST = 0.9F;

bool house_holds(const struct seen_actor *seen)
{
    const int side = abs(seen->x - DOOR_X);
    return seen->y > DOOR_Y + 1 && seen->y < HOUSE_Y + 2 * BOB_PX
           && side <= (seen->y < HOUSE_Y - 2 * BOB_PX ? 3 : INNER_PX);
}

static enum ghost_place place_of(const struct ghost *ghost, enum ghost_name name,
                                 const struct seen_ghost *seen)
{
    static const int HOME_SIDE[GHOSTS] = {[INKY] = -SIDE_PX, [SUE] = SIDE_PX};
    const bool revived = ghost->place == GHOST_WAITING || ghost->place == GHOST_LEAVING;
    if (seen->look == LOOK_EYES && !(revived && ghost->bodiless))
        return GHOST_ENTERING;
    const bool at_home =
        abs(seen->actor.x - DOOR_X - HOME_SIDE[name]) <= 1 && seen->actor.y >= HOUSE_Y - BOB_PX - 1;
    return at_home && name != BLINKY ? GHOST_WAITING : GHOST_LEAVING;
}

static void correct_pixel(struct estimator *estimator, enum ghost_name name, const struct seen_actor *seen)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    const bool along = direction_is_horizontal(ghost->direction)
                           ? seen->y == ghost->y && abs(seen->x - DOOR_X) < SIDE_PX
                           : seen->x == ghost->x && seen->y <= HOUSE_Y + BOB_PX;
    if (!along || ghost->place == GHOST_OUT || ghost->place == GHOST_EYES)
        return;
    ghost->x = (int16_t)seen->x;
    ghost->y = (int16_t)seen->y;
    /* They move on every other frame, so a miss straight after a correction means that it is the other. */
    int64_t *miss_frame = &estimator->ghosts[name].house_miss_frame;
    const struct game *model = &estimator->forecast.states[estimator->forecast.steps];
    if (estimator->clock.frame == *miss_frame + 1 && !ghost_is_eyes(ghost))
        estimator->game.life_frames = model->life_frames ^ 1U;
    else
        *miss_frame = estimator->clock.frame;
}

void house_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    const int error = seen_error(&seen->actor, ghost->x, ghost->y);
    const bool held = error <= (seen->actor.obstructed ? 2 : 1) && ghost->place != GHOST_ABSENT
                      && (ghost->place != GHOST_WAITING || !estimator->rules.variant.sudden_exits);
    ledger_check(&estimator->ledger, MODEL_HOUSE, held);
    if (held) {
        if (error == 1 && !seen->actor.obstructed && estimator->ghost_trust > EXACT_TRUST)
            correct_pixel(estimator, name, &seen->actor);
        return;
    }
    if (estimator->rules.variant.sudden_exits && seen->look != LOOK_EYES) {
        *ghost = (struct ghost){.x = (int16_t)seen->actor.x,
                                .y = (int16_t)seen->actor.y,
                                .ahead = tile_of_point(DOOR_X, HOUSE_Y),
                                .place = GHOST_LEAVING,
                                .blue = looks_blue(seen)};
        return;
    }
    ghost->place = (uint8_t)place_of(ghost, name, seen);
    const enum direction bob = seen->actor.y > ghost->y ? DIR_DOWN : DIR_UP;
    const bool iris_shows_bob = seen->actor.facing == DIR_UP || seen->actor.facing == DIR_DOWN;
    if (ghost->place == GHOST_WAITING)
        ghost->direction = ghost->next = (uint8_t)(iris_shows_bob ? seen->actor.facing : bob);
    /* Outside the house's own lanes, the game's moves would never meet their ends. */
    const bool in_doorway = seen->actor.y < HOUSE_Y - BOB_PX
                            || (ghost->place == GHOST_ENTERING && seen->actor.y < HOUSE_Y + BOB_PX - 1);
    ghost->x = (int16_t)(in_doorway ? DOOR_X : clamp_int(seen->actor.x, DOOR_X - SIDE_PX, DOOR_X + SIDE_PX));
    ghost->y = (int16_t)min_int(seen->actor.y, HOUSE_Y + BOB_PX);
    ghost->ahead = tile_of_point(ghost->x, HOUSE_Y);
    ghost->bodiless = seen->look == LOOK_EYES;
}
