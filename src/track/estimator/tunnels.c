/* How long the hidden part of a tunnel is, from the time that an actor takes to come through. */
#include <math.h>

#include "mspacbot/game/motion.h"
#include "state.h"

enum { MOUTH_PX = 20, LONGEST_PASSAGE_FRAMES = 150 };
static const float HER_ERROR_PX = 5, GHOST_ERROR_PX = 10, UNEXPLAINED_LIKELIHOOD = 0.1F;

static void time_passage(struct estimator *estimator, struct passage *last, const struct seen_actor *seen,
                         const struct speed *speed, float error_px)
{
    if (!seen->seen || seen->obstructed)
        return;
    const struct passage now = {estimator->play_frames, seen->x, seen->y};
    const int across = abs(now.x - last->x);
    const int frames = (int)(now.frame - last->frame);
    if (across > SCREEN_WIDTH - 2 * MOUTH_PX && abs(now.y - last->y) < TILE_PX
        && frames < LONGEST_PASSAGE_FRAMES) {
        const float skip_px = (float)(WRAP_PX - across) - (float)frames * speed_px_a_frame(speed);
        float likelihoods[TUNNEL_SKIPS];
        for (int candidate = 0; candidate < TUNNEL_SKIPS; candidate++) {
            const float off = (fmaxf(skip_px, 0) - (float)(candidate * HIDDEN_PX)) / error_px;
            likelihoods[candidate] = expf(-off * off / 2) + UNEXPLAINED_LIKELIHOOD;
        }
        belief_observe(&estimator->traits[TRAIT_TUNNEL_SKIP], likelihoods);
    }
    *last = now;
}

void tunnels_learn(struct estimator *estimator, const struct cast *cast)
{
    const struct game *game = &estimator->game;
    const struct game_rules *rules = &estimator->rules;
    time_passage(estimator, &estimator->player.passage, &cast->player,
                 &rules->player_speeds[player_pace(game)], HER_ERROR_PX);
    /* Where tunnels slow them, it is not known how far. */
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        if (cast->ghosts[name].look <= LOOK_ORANGE && ghost_pace(game, rules, name) != PACE_TUNNEL
            && rules->variant.tunnels_never_slow)
            time_passage(estimator, &estimator->ghosts[name].passage, &cast->ghosts[name].actor,
                         &rules->own_speeds[name], GHOST_ERROR_PX);
}
