/* Reads a ghost's next turn from its iris, and scores each kind of ghost by the turns that are taken. */
#include "lanes.h"
#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "state.h"

enum { IRIS_DELAY_PX = 2, NEAR_CENTRE_PX = 3, SURELY_TURNED_PX = 3 };
/* Chance alone is right nearly half the time. */
static const float RANDOM_TRUST = 0.62F, CHANGE_OF_MIND = 0.08F;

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
    float *foresight = &estimator->iris_foresight[TILE_PX - travelled <= NEAR_CENTRE_PX];
    const bool shows_turn = seen->facing != ghost->direction;
    if ((choices >> ghost->direction & 1U) == 0 && !seen->obstructed && !ghost->must_reverse) {
        blend(foresight, shows_turn, 0.03F);
        ledger_check(&estimator->ledger, MODEL_IRISES, shows_turn);
    }
    if ((choices >> seen->facing & 1U) == 0 || (!shows_turn && *foresight < 0.5F))
        return;
    struct ghost_track *track = &estimator->ghosts[name];
    if (seen->obstructed && track->turn_seen)
        return;
    ghost->next = (uint8_t)seen->facing;
    track->turn_seen = true;
}

static unsigned foreseen_exits(const struct game *game, const struct game_rules *rules, enum ghost_name name,
                               enum ghost_ai ai)
{
    if (ai != GHOST_AI_ARCADE || !ghost_draws_corners(game, rules, name))
        return 1U << ghost_choose(game, rules, name, ai, &FIRST_CHOICE);
    const struct ghost *ghost = &game->ghosts[name];
    unsigned exits = 0;
    for (int corner = 0; corner < SCATTER_CORNERS; corner++)
        exits |= 1U << target_best_exit(ghost_target(game, rules, name, corner), ghost->ahead,
                                        ghost_choices(ghost, &rules->maze));
    return exits;
}

static struct junction junction_ahead(const struct estimator *estimator, enum ghost_name name)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    /* It decided at the end of the first frame in which it was heading there. */
    const struct game *then = &estimator->game;
    for (int i = estimator->forecast.steps; i > 0; i--) {
        const struct game *state = &estimator->forecast.states[i];
        if (tile_equal(state->ghosts[name].ahead, ghost->ahead)
            && state->ghosts[name].direction == ghost->direction)
            then = state;
    }
    struct junction junction = {.tile = ghost->ahead, .arrival = ghost->direction};
    junction.open = ghost->place == GHOST_OUT && !ghost->blue && !then->ghosts[name].blue
                    && __builtin_popcount(ghost_choices(ghost, &estimator->rules.maze)) > 1
                    && !is_tunnel_col(ghost->ahead.col - direction_dx(ghost->direction));
    for (enum ghost_ai ai = 0; ai < GHOST_AIS && junction.open; ai++)
        junction.exits[ai] = foreseen_exits(then, &estimator->rules, name, ai);
    return junction;
}

static void choose_ai(struct estimator *estimator)
{
    enum ghost_ai *chosen = &estimator->fit.variant.ghost_ai;
    estimator->ai_trust[GHOST_AI_RANDOM] = RANDOM_TRUST;
    for (enum ghost_ai ai = 0; ai < GHOST_AIS; ai++)
        if (estimator->ai_trust[ai] > estimator->ai_trust[*chosen] + CHANGE_OF_MIND)
            *chosen = ai;
    estimator->rules.variant.ghost_ai = *chosen;
}

static void judge(struct estimator *estimator, enum ghost_name name, const struct junction *junction,
                  enum direction taken)
{
    const unsigned choices =
        maze_exits(&estimator->rules.maze, junction->tile) & ~(1U << direction_opposite(junction->arrival));
    if ((choices >> taken & 1U) == 0)
        return;
    for (enum ghost_ai ai = 0; ai < GHOST_AIS; ai++) {
        const bool foreseen = junction->exits[ai] >> taken & 1U;
        /* A ghost that might have gone either way says nothing for the rule. */
        if (foreseen && junction->exits[ai] != 1U << taken)
            continue;
        blend(&estimator->ai_trust[ai], foreseen, 0.025F);
        if (ai == GHOST_AI_ARCADE)
            ledger_check(&estimator->ledger, MODEL_BLINKY_TURNS + name, foreseen);
        if (ai == estimator->rules.variant.ghost_ai)
            blend(&estimator->ghosts[name].turn_trust, foreseen, 0.04F);
    }
    choose_ai(estimator);
}

void turns_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    const struct ghost *ghost = &estimator->game.ghosts[name];
    struct ghost_track *track = &estimator->ghosts[name];
    if (ghost->place != GHOST_OUT && ghost->place != GHOST_EYES) {
        track->coming.open = track->passed.open = track->turn_seen = false;
        return;
    }
    if (!tile_equal(ghost->ahead, track->coming.tile) || ghost->direction != track->coming.arrival) {
        if (tile_equal(tile_step(track->coming.tile, ghost->direction), ghost->ahead))
            track->passed = track->coming;
        track->coming = junction_ahead(estimator, name);
        track->turn_seen = false;
    }
    if (!seen->actor.seen || estimator->game.phase != PHASE_PLAY)
        return;
    read_iris(estimator, name, &seen->actor);
    const bool left_it = tile_equal(tile_step(track->passed.tile, ghost->direction), ghost->ahead);
    if (track->passed.open && left_it && pixels_from_last_centre(ghost) >= SURELY_TURNED_PX
        && seen_error(&seen->actor, ghost->x, ghost->y) <= 1) {
        track->passed.open = false;
        judge(estimator, name, &track->passed, ghost->direction);
    }
}
