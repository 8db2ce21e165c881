/* Where tracking begins: at the start of a life, with or without READY!, or in the middle of one. */
#include "state.h"

static struct game life_start(const struct estimator *estimator, const struct sighting *sighting,
                              const struct board *board)
{
    struct game game = estimator->game;
    game.player.x = PLAYER_START_X;
    game.player.y = PLAYER_START_Y;
    dots_correct(&game, &estimator->rules, sighting, board, false);
    /* In its first moments she can have eaten no more than this. */
    const bool after_death = game.dots_eaten > 2;
    if (!after_death)
        game_start_level(&game, &estimator->rules);
    game.counts_globally = game.idle_held = after_death;
    game_start_life(&game, &estimator->rules);
    game_skip_ready(&game);
    game.fruit.drawn = BOTH_FRUIT;
    return game;
}

static void begin(struct estimator *estimator, const struct game *game, bool at_start)
{
    estimator->game = *game;
    estimator->tracking = true;
    estimator->before_start = at_start;
    estimator->player = (struct player_track){0};
    estimator->player_seen_frame = estimator->clock.frame;
    estimator->fruit.count = 0;
    estimator->reversal_scatter_frames = 0;
    estimator->blue_time.is_timed = false;
    estimator->blue_time.unflashed_frames = -1;
    forecast_forget_motion(estimator);
    for (int name = 0; name < GHOSTS; name++) {
        estimator->ghosts[name].unseen_frames = 0;
        estimator->ghosts[name].last_seen.actor.present = estimator->ghosts[name].last_seen.in_house = false;
        estimator->ghosts[name].coming.open = estimator->ghosts[name].passed.open = false;
    }
}

/* A game under way is taken to be past its scatter time, and the pictures then place everybody. */
void life_join(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    struct game game = life_start(estimator, sighting, board);
    game.scatter_frames = UINT16_MAX;
    game.counts_globally = false;
    dots_correct(&game, &estimator->rules, sighting, board, false);
    for (int name = 0; name < GHOSTS; name++)
        game.ghosts[name].place = GHOST_ABSENT;
    begin(estimator, &game, false);
}

bool life_leave_start(struct estimator *estimator, const struct board *board, double frames_due)
{
    forecast_match(estimator, frames_due, false);
    const int steps = estimator->forecast.steps;
    frame_clock_coast(&estimator->clock, board->time_us);
    if (steps == 0)
        return false;
    ledger_check(&estimator->ledger, MODEL_READY_PAUSE, estimator->ready_seen);
    estimator->before_start = estimator->ready_seen = false;
    history_add(&estimator->history, estimator->clock.frame - steps, &estimator->game,
                &(struct seen_actor){0});
    forecast_run(estimator, &estimator->game, estimator->clock.frame - steps, steps);
    return true;
}

void life_await(struct estimator *estimator, const struct sighting *sighting, const struct board *board)
{
    const struct game start = life_start(estimator, sighting, board);
    begin(estimator, &start, true);
}
