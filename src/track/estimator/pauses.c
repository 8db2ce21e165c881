/* Times when the actors stand still: after a ghost is eaten, at a death, or in an emulator's pause. */
#include "mspacbot/base/numbers.h"
#include "state.h"

static int nearest_blue_ghost(const struct game *game, const struct seen_actor *place)
{
    int nearest = -1;
    int least = 3 * TILE_PX;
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

/* Starts a ghost-eaten freeze that the model missed, or ends one that the picture does not show. */
void pauses_correct_freeze(struct estimator *estimator, const struct sighting *sighting)
{
    const bool still = estimator->account->still_looks > 0;
    struct game *game = &estimator->game;
    if (game->phase == PHASE_PLAY && sighting->ghost_points.seen && !sighting->player.seen) {
        const int name = nearest_blue_ghost(game, &sighting->ghost_points);
        if (name >= 0 && still && estimator->account->still_looks < 3) {
            game->phase = PHASE_GHOST_EATEN;
            game->phase_frames = 1;
            game->met_ghost = (uint8_t)name;
            game->ghosts_in_a_row++;
        }
    } else if (game->phase == PHASE_GHOST_EATEN && game->phase_frames > 2 && sighting->player.seen && !still
               && !sighting->ghost_points.seen)
        game->phase_frames = GHOST_EATEN_FRAMES - 1;
}

bool pauses_count_frames(struct estimator *estimator, const struct board *board, double frames_due)
{
    const struct forecast *forecast = &estimator->forecast;
    const bool frozen_in_model =
        forecast->states[0].phase != PHASE_PLAY || forecast->states[forecast->steps].phase != PHASE_PLAY;
    const bool stands_still = estimator->account->still_looks > 1 && !frozen_in_model && frames_due > 0.5;
    if (stands_still || (forecast->steps == 0 && frames_due > 1.5)) {
        frame_clock_coast(&estimator->clock, board->time_us);
        life_forget_motion(estimator);
        return !stands_still;
    }
    frame_clock_count(&estimator->clock, board->time_us, forecast->steps,
                      estimator->account->still_looks == 0 || frames_due < 0.5);
    if (estimator->account->still_looks == 0 && estimator->clock.frames_per_look < 1.5F) {
        estimator->ledger.fidelity.frames += forecast->steps;
        estimator->ledger.fidelity.frames_skipped += max_int(forecast->steps - 1, 0);
    }
    return true;
}
