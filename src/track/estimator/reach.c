/* How near a ghost must come to meet her, from those that she eats, those that catch her and those that miss.
 */
#include <math.h>

#include "mspacbot/base/numbers.h"
#include "mspacbot/board/walk.h"
#include "state.h"

enum { FAR_PX = 24, MISS_ERROR_PX = 1 };
static const float GAP_ERROR_PX = 2, UNEXPLAINED_LIKELIHOOD = 0.08F, MISREAD_LIKELIHOOD = 0.15F;

static struct gap nearest_gap(const struct board *board, bool is_edible)
{
    struct gap least = {FAR_PX, FAR_PX};
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        const int dx = abs(ghost->actor.x - board->player.x), dy = abs(ghost->actor.y - board->player.y);
        const bool counts = is_edible ? ghost_is_edible(ghost)
                                      : ghost_is_dangerous(ghost) && !ghost->in_house
                                            && !ghost->actor.remembered && !board->player.remembered;
        if (counts && max_int(dx, dy) < least.axis_px)
            least = (struct gap){max_int(dx, dy), hypotf((float)dx, (float)dy)};
    }
    return least;
}

/* They met when they were `gap_px` apart, or up to `closing_px` less. */
static void judge_meeting(struct belief *reaches, int gap_px, float closing_px)
{
    float likelihoods[REACHES];
    for (int candidate = 0; candidate < REACHES; candidate++) {
        const int reach_px = trait_reach_px(candidate);
        /* In one tile they may be anything up to a tile apart. */
        const float reach = reach_px ? (float)reach_px - 1.5F : TILE_PX / 2.0F;
        const float error = hypotf(reach_px ? GAP_ERROR_PX : 1.4F * GAP_ERROR_PX, closing_px / 3);
        const float off = ((float)gap_px - closing_px / 2 - reach) / error;
        likelihoods[candidate] = expf(-off * off / 2) * GAP_ERROR_PX / error + UNEXPLAINED_LIKELIHOOD;
    }
    belief_observe(reaches, likelihoods);
}

/* By the straight line, since the reach may be a radius. */
static void judge_miss(struct belief *reaches, struct gap gap)
{
    float likelihoods[REACHES];
    for (int candidate = 0; candidate < REACHES; candidate++)
        likelihoods[candidate] =
            gap.line_px + MISS_ERROR_PX < (float)trait_reach_px(candidate) ? MISREAD_LIKELIHOOD : 1;
    if (likelihoods[REACHES - 1] < 1)
        belief_observe(reaches, likelihoods);
}

void reach_learn(struct estimator *estimator, const struct board *board)
{
    struct reach_track *track = &estimator->reach;
    struct belief *reaches = &estimator->traits[TRAIT_REACH];
    const float closing_px = 1.5F * estimator->clock.frames_per_look;
    if (board->events & EVENT_GHOST_EATEN && track->edible_px < FAR_PX)
        judge_meeting(reaches, track->edible_px, closing_px);
    track->edible_px = nearest_gap(board, true).axis_px;
    if (board->events & EVENT_CAUGHT && track->is_close)
        judge_meeting(reaches, track->closest.axis_px, closing_px / 2);
    track->is_close &= board->progress.phase == LIFE_PLAYING && !(board->events & EVENT_BLUE_BEGAN);
    if (board->progress.phase != LIFE_PLAYING || estimator->account->still_looks > 0)
        return;
    const struct gap gap = nearest_gap(board, false);
    if (gap.axis_px < FAR_PX && (!track->is_close || gap.axis_px < track->closest.axis_px)) {
        track->closest = gap;
        track->is_close = true;
    } else if (track->is_close && gap.axis_px == FAR_PX && board->nearest_ghost.distance != FAR_AWAY
               && !board->player.remembered) {
        judge_miss(reaches, track->closest);
        track->is_close = false;
    }
}
