/* What happens when she eats a ghost: how near it was, whether the game stops, and how the ghost gets home.
 */
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/board/walk.h"
#include "state.h"

enum { AFTERMATH_US = 200000, FAR_PX = 24 };
static const float CLEAR_ODDS = 20, GAP_ERROR_PX = 2, UNEXPLAINED_LIKELIHOOD = 0.08F;

/* On the axis on which they are farther apart. */
static int nearest_edible_px(const struct board *board)
{
    int least = FAR_PX;
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_actor *ghost = &board->ghosts[name].actor;
        if (ghost_is_edible(&board->ghosts[name]))
            least = min_int(least, max_int(abs(ghost->x - board->player.x), abs(ghost->y - board->player.y)));
    }
    return least;
}

/* They met between the last look, when they were `gap_px` apart, and this one. */
static void judge_reach(struct estimator *estimator, int gap_px)
{
    const float closing_px = 1.5F * estimator->clock.frames_per_look;
    float likelihoods[REACHES];
    for (int candidate = 0; candidate < REACHES; candidate++) {
        struct game_variant variant = {0};
        trait_apply(TRAIT_REACH, candidate, &variant);
        /* In one tile they may be anything up to a tile apart. */
        const float reach = variant.reach_px ? (float)variant.reach_px - 1.5F : TILE_PX / 2.0F;
        const float error = hypotf(variant.reach_px ? GAP_ERROR_PX : 1.4F * GAP_ERROR_PX, closing_px / 3);
        const float off = ((float)gap_px - closing_px / 2 - reach) / error;
        likelihoods[candidate] = expf(-off * off / 2) * GAP_ERROR_PX / error + UNEXPLAINED_LIKELIHOOD;
    }
    belief_observe(&estimator->traits[TRAIT_REACH], likelihoods);
}

static void watch_homecomings(struct estimator *estimator, const struct board *board)
{
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        struct board_ghost *before = &estimator->ghosts[name].last_seen;
        if (!ghost->actor.present || ghost->actor.remembered)
            continue;
        const bool jumped = before->actor.present
                            && actor_gap_px(&before->actor, ghost->actor.x, ghost->actor.y) > 2 * TILE_PX;
        if (ghost->in_house && !before->in_house && before->actor.present && before->mood != MOOD_DANGEROUS)
            belief_observe_odds(&estimator->traits[TRAIT_NO_EYES],
                                ghost->mood != MOOD_EYES && jumped ? CLEAR_ODDS : 1 / CLEAR_ODDS);
        if (!ghost->in_house && before->in_house && ghost->mood != MOOD_EYES)
            belief_observe_odds(&estimator->traits[TRAIT_SUDDEN_EXITS], jumped ? CLEAR_ODDS : 1 / CLEAR_ODDS);
        *before = *ghost;
    }
}

void meetings_learn(struct estimator *estimator, const struct board *board)
{
    struct meeting_track *track = &estimator->meeting;
    if (board->events & EVENT_BLUE_BEGAN)
        track->eaten_before = board->progress.ghosts_eaten;
    if (estimator->is_wary && estimator->account->still_looks == 0 && estimator->game.phase == PHASE_PLAY
        && !blue_time_has_just_begun(estimator))
        estimator->game.ghosts_in_a_row = (uint8_t)(board->progress.ghosts_eaten - track->eaten_before);
    if (board->events & EVENT_GHOST_EATEN) {
        track->eaten_us = board->time_us;
        if (track->gap_px < FAR_PX)
            judge_reach(estimator, track->gap_px);
    } else if (track->eaten_us != 0 && board->time_us - track->eaten_us >= AFTERMATH_US) {
        track->eaten_us = 0;
        belief_observe_odds(&estimator->traits[TRAIT_NO_FREEZE],
                            estimator->account->still_looks > 0 ? 1 / CLEAR_ODDS : CLEAR_ODDS);
    }
    track->gap_px = nearest_edible_px(board);
    watch_homecomings(estimator, board);
}

static int nearest_blue_ghost(const struct game *game, const struct seen_actor *place)
{
    int nearest = -1;
    int least = FAR_PX;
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

void meetings_correct_freeze(struct estimator *estimator, const struct sighting *sighting)
{
    const int still_looks = estimator->account->still_looks;
    struct game *game = &estimator->game;
    if (game->phase == PHASE_PLAY && sighting->ghost_points.seen && !sighting->player.seen) {
        const int name = nearest_blue_ghost(game, &sighting->ghost_points);
        if (name >= 0 && still_looks > 0 && still_looks < 3) {
            game->phase = PHASE_GHOST_EATEN;
            game->phase_frames = 1;
            game->met_ghost = (uint8_t)name;
            game->ghosts_in_a_row++;
        }
    } else if (game->phase == PHASE_GHOST_EATEN && game->phase_frames > 2 && sighting->player.seen
               && still_looks == 0 && !sighting->ghost_points.seen)
        game->phase_frames = GHOST_EATEN_FRAMES - 1;
}
