#include "inquest.h"

#include <stdlib.h>

#include "mspacbot/game/motion.h"
#include "mspacbot/game/steering.h"
#include "mspacbot/lab/truth.h"

/* A single bad look is put right by the next, and kills nobody. */
enum { HARMFUL_LOOKS = 3, HARMFUL_PX = 2 };

static bool is_random(const struct policy *policy)
{
    return policy->aim == AIM_NOTHING || policy->aim == AIM_ANY_CORNER || policy->whim_percent > 0;
}

void inquest_step(struct inquest *inquest, int64_t frame, const struct cabinet *cabinet)
{
    const int slot = (int)(frame % INQUEST_FRAMES);
    const struct game *game = cabinet_game(cabinet);
    const struct game_rules *rules = cabinet_rules(cabinet);
    inquest->misread[slot] = inquest->misjudged[slot] = inquest->random[slot] = 0;
    inquest->late_reversal[slot] = false;
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        if (game->ghosts[name].blue
            || is_random(&rules->policies[name][ghost_mode(game, rules, name, false)]))
            inquest->random[slot] |= (uint8_t)(1U << name);
}

static bool is_far(int x, int y, int true_x, int true_y)
{
    return gap_px(true_x, true_y, x, y) >= HARMFUL_PX;
}

static bool was_read(const struct seen_actor *truth, const struct seen_actor *seen)
{
    return seen->seen && !is_far(seen->x, seen->y, truth->x, truth->y);
}

static unsigned misread_actors(const struct cabinet *cabinet, const struct sighting *seen)
{
    struct sighting truth;
    truth_sighting(cabinet, &truth);
    const struct game *game = cabinet_shown_game(cabinet);
    unsigned wrong =
        (unsigned)(truth.player.seen && !truth.player.obstructed && !was_read(&truth.player, &seen->player))
        << HER;
    for (int i = 0; i < truth.ghost_count; i++) {
        const struct seen_ghost *ghost = &truth.ghosts[i];
        bool read = ghost->actor.obstructed;
        for (int j = 0; j < seen->ghost_count; j++)
            read |= seen->ghosts[j].look == ghost->look && was_read(&ghost->actor, &seen->ghosts[j].actor);
        for (int name = 0; name < GHOSTS && !read; name++)
            wrong |=
                (unsigned)!is_far(ghost->actor.x, ghost->actor.y, game->ghosts[name].x, game->ghosts[name].y)
                << name;
    }
    return wrong;
}

static unsigned misjudged_actors(const struct game *truth, const struct estimate *estimate)
{
    const struct game *game = &estimate->game;
    if (!estimate->valid)
        return 1U << HER;
    unsigned wrong = (unsigned)is_far(game->player.x, game->player.y, truth->player.x, truth->player.y)
                     << HER;
    for (int name = 0; name < GHOSTS; name++) {
        const struct ghost *ghost = &game->ghosts[name];
        const struct ghost *real = &truth->ghosts[name];
        wrong |= (unsigned)(is_far(ghost->x, ghost->y, real->x, real->y) || ghost->blue != real->blue)
                 << name;
    }
    return wrong;
}

void inquest_look(struct inquest *inquest, int64_t frame, const struct cabinet *cabinet,
                  const struct bot_output *output, bool late)
{
    const int slot = (int)(frame % INQUEST_FRAMES);
    const struct game *game = cabinet_shown_game(cabinet);
    const enum direction key = output->moment.key;
    inquest->late_reversal[slot] =
        late && key != inquest->key && key == direction_opposite(game->player.direction);
    inquest->key = key;
    if (game->phase != PHASE_PLAY)
        return;
    inquest->misread[slot] = (uint8_t)misread_actors(cabinet, output->sighting);
    inquest->misjudged[slot] = (uint8_t)misjudged_actors(game, &output->moment.board->estimate);
}

static int frames_with(const uint8_t ring[INQUEST_FRAMES], unsigned actors)
{
    int frames = 0;
    for (int slot = 0; slot < INQUEST_FRAMES; slot++)
        frames += (ring[slot] & actors) != 0;
    return frames;
}

const char *inquest_verdict(const struct inquest *inquest, enum ghost_name killer)
{
    const unsigned actors = 1U << killer | 1U << HER;
    if (frames_with(inquest->misread, actors) >= HARMFUL_LOOKS)
        return "misread";
    if (frames_with(inquest->misjudged, actors) >= HARMFUL_LOOKS)
        return "wrong estimate";
    if (frames_with(inquest->random, 1U << killer) > 0)
        return "random ghost";
    for (int slot = 0; slot < INQUEST_FRAMES; slot++)
        if (inquest->late_reversal[slot])
            return "late key";
    return "trapped";
}
