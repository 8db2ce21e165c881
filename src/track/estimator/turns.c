/* Reads a ghost's next turn from its iris, and tells the learner of each turn that is taken. */
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "state.h"

enum { IRIS_DELAY_PX = 2, NEAR_CENTRE_PX = 3, SURELY_TURNED_PX = 3 };
static const float IRIS_ODDS = 2.5F;

/* From 1 to 8. */
static int pixels_from_last_centre(const struct ghost *ghost)
{
    const int past = past_centre(ghost->x, ghost->y, ghost->direction);
    return past > 0 ? past : TILE_PX + past;
}

static void read_iris(struct estimator *estimator, enum ghost_name name, const struct seen_actor *seen)
{
    struct ghost *ghost = &estimator->game.ghosts[name];
    const int travelled = pixels_from_last_centre(ghost);
    const int error = seen_error(seen, ghost->x, ghost->y);
    const bool trusted = estimator->ghost_trust > 0.9F && error == 0;
    if (seen->facing == DIR_NONE || error > 1 || travelled < IRIS_DELAY_PX + !trusted
        || travelled + !trusted > TILE_PX)
        return;
    const unsigned choices = ghost_choices(ghost, &estimator->rules.maze);
    struct belief *is_heading =
        &estimator->traits[TILE_PX - travelled <= NEAR_CENTRE_PX ? TRAIT_NEAR_IRIS_IS_HEADING
                                                                 : TRAIT_FAR_IRIS_IS_HEADING];
    const bool shows_turn = seen->facing != ghost->direction;
    if ((choices >> ghost->direction & 1U) == 0 && !seen->obstructed && !ghost->must_reverse) {
        belief_observe_odds(is_heading, shows_turn ? 1 / IRIS_ODDS : IRIS_ODDS);
        ledger_check(&estimator->ledger, MODEL_IRISES, shows_turn);
    }
    struct ghost_track *track = &estimator->ghosts[name];
    if ((choices >> seen->facing & 1U) == 0 || (!shows_turn && is_heading->best)
        || (seen->obstructed && track->turn_seen))
        return;
    ghost->next = (uint8_t)seen->facing;
    track->turn_seen = true;
}

static bool heads_for(const struct ghost *ghost, const struct junction *junction)
{
    return ghost_heads_for(ghost, junction->tile, junction->arrival);
}

/* Keeps the game as it was at the end of the first frame in which the ghost had come to each place. */
static void note_places(const struct estimator *estimator, enum ghost_name name, struct junction *junction)
{
    const struct forecast *forecast = &estimator->forecast;
    for (int i = 1; i <= forecast->steps; i++) {
        const struct game *state = i < forecast->steps ? &forecast->states[i] : &estimator->game;
        const struct ghost *ghost = &state->ghosts[name];
        while (junction->places < CHOICE_PLACES && heads_for(ghost, junction)) {
            struct game_variant variant = {0};
            trait_apply(TRAIT_CHOICE_PLACE, junction->places, &variant);
            if (variant.choice_px && TILE_PX - pixels_from_last_centre(ghost) > variant.choice_px)
                break;
            junction->turn.games[junction->places++] = *state;
        }
    }
}

static void open_junction(const struct estimator *estimator, enum ghost_name name, struct junction *junction)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    junction->tile = ghost->ahead;
    junction->arrival = ghost->direction;
    junction->places = 0;
    junction->turn.name = name;
    junction->open = ghost->place == GHOST_OUT
                     && __builtin_popcount(ghost_choices(ghost, &estimator->rules.maze)) > 1
                     && !is_tunnel_col(ghost->ahead.col - direction_dx(ghost->direction));
}

static void judge(struct estimator *estimator, struct junction *junction, enum direction taken)
{
    struct turn *turn = &junction->turn;
    junction->open = false;
    if (junction->places == 0 || taken == direction_opposite(junction->arrival))
        return;
    /* It may have passed the last places between two looks. */
    for (; junction->places < CHOICE_PLACES; junction->places++)
        turn->games[junction->places] = turn->games[junction->places - 1];
    const bool blue = turn->games[0].ghosts[turn->name].blue;
    if (blue != estimator->game.ghosts[turn->name].blue)
        return;
    turn->taken = taken;
    const bool foreseen = policies_observe(&estimator->policies, estimator->traits, &estimator->rules, turn);
    if (!blue)
        ledger_check(&estimator->ledger, MODEL_BLINKY_TURNS + turn->name, foreseen);
}

void turns_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen,
                   bool is_vouched_for)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    if (ghost->place != GHOST_OUT && ghost->place != GHOST_EYES) {
        track->coming.open = track->passed.open = track->turn_seen = false;
        return;
    }
    if (track->coming.open)
        note_places(estimator, name, &track->coming);
    if (!heads_for(ghost, &track->coming)) {
        if (track->coming.open && tile_equal(tile_step(track->coming.tile, ghost->direction), ghost->ahead))
            track->passed = track->coming;
        open_junction(estimator, name, &track->coming);
        if (track->coming.open)
            note_places(estimator, name, &track->coming);
        track->turn_seen = false;
    }
    if (!(seen->actor.seen || is_vouched_for) || estimator->game.phase != PHASE_PLAY)
        return;
    if (seen->actor.seen)
        read_iris(estimator, name, &seen->actor);
    const bool left_it = tile_equal(tile_step(track->passed.tile, ghost->direction), ghost->ahead);
    if (track->passed.open && left_it && pixels_from_last_centre(ghost) >= SURELY_TURNED_PX
        && seen_error(&seen->actor, ghost->x, ghost->y) <= 1)
        judge(estimator, &track->passed, ghost->direction);
}
