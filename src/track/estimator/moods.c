/* Brings who is blue or eaten into line with the picture. */
#include "state.h"

void mood_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen)
{
    struct game *game = &estimator->game;
    struct ghost *ghost = &game->ghosts[name];
    const bool eyes = ghost_is_eyes(ghost);
    const bool odd = seen->look == LOOK_EYES ? !ghost->bodiless
                     : looks_blue(seen)      ? eyes || (!ghost->blue && game->blue_substeps > 0)
                                             : eyes || (ghost->blue && !blue_time_has_just_begun(estimator));
    struct ghost_track *track = &estimator->ghosts[name];
    track->odd_looks = odd ? track->odd_looks + 1 : 0;
    /* Danger is believed at once; safety only when it lasts. */
    const int looks_needed = (looks_dangerous(seen) ? 1 : 2) + 2 * seen->actor.obstructed;
    if (track->odd_looks < looks_needed)
        return;
    ghost->bodiless = seen->look == LOOK_EYES;
    ghost->blue = !looks_dangerous(seen) && game->blue_substeps > 0;
    if (ghost->place == GHOST_OUT || ghost->place == GHOST_EYES)
        ghost->place = ghost->bodiless ? GHOST_EYES : GHOST_OUT;
    else if (ghost->place == GHOST_ENTERING && !ghost->bodiless)
        ghost->place = GHOST_LEAVING;
}
