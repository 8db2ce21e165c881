/* What happens when she eats a ghost: whether the game stops, and how the ghost gets home. */
#include "mspacbot/board/walk.h"
#include "state.h"

enum { AFTERMATH_US = 200000, FAR_PX = 24 };
static const float CLEAR_ODDS = 20;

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
    } else if (track->eaten_us != 0 && board->time_us - track->eaten_us >= AFTERMATH_US) {
        track->eaten_us = 0;
        belief_observe_odds(&estimator->traits[TRAIT_NO_FREEZE],
                            estimator->account->still_looks > 0 ? 1 / CLEAR_ODDS : CLEAR_ODDS);
    }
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
