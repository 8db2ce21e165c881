/* Tells starts, deaths and won levels from what the actors and the dots do, so that it needs no text, HUD or
 * pause. */
#include <stdlib.h>

#include "mspacbot/base/numbers.h"
#include "parts.h"

enum {
    AT_START_PX = 8,
    UNDER_WAY_PX = 3,
    JUMP_PX = 24,
    TOUCH_PX = 12,
    HOME_REACH_PX = 32, /* from the middle of the house, to take in the ghost above its door */
    CERTAIN_US = 250000,
    LAST_PICTURE_US = 1500000, /* a game may end by standing still; the arcade's death does for a second */
    LAST_DOTS = 8,
    FINISHING_TILES = 4,
};

static bool is_home(int x, int y, int reach_px)
{
    return abs(x - DOOR_X) <= reach_px && abs(y - HOUSE_Y) <= reach_px;
}

static bool shows_starting_places(const struct sighting *sighting)
{
    const struct seen_actor *her = &sighting->player;
    bool at_start = her->seen && gap_px(her->x, her->y, PLAYER_START_X, PLAYER_START_Y) <= AT_START_PX;
    for (int i = 0; i < sighting->ghost_count; i++)
        at_start &= is_home(sighting->ghosts[i].actor.x, sighting->ghosts[i].actor.y, HOME_REACH_PX);
    return at_start;
}

static void end_life(struct tracker *tracker, enum life_phase phase)
{
    struct progress *progress = &tracker->board.progress;
    if (phase == LIFE_LEVEL_WON && progress->phase != LIFE_LEVEL_WON) {
        progress->levels_cleared++;
        tracker->board.events |= EVENT_LEVEL_CLEARED;
    } else if (phase == LIFE_LOST && progress->phase == LIFE_PLAYING) {
        progress->deaths++;
        tracker->board.events |= EVENT_CAUGHT;
    }
    progress->phase = phase;
    tracker->life.last_x = tracker->board.player.x;
    tracker->life.last_y = tracker->board.player.y;
}

static void await_life(struct tracker *tracker)
{
    tracker->board.progress.phase = LIFE_STARTING;
    tracker->life = (struct life){0};
    actors_forget(tracker);
}

/* Whether she can have eaten the last dots since the last look. */
static bool is_finishing(const struct board *board)
{
    const int dots = board->pill_count + board->power_pill_count;
    const int nearest = min_int(board->nearest_pill.distance, board->nearest_power_pill.distance);
    return dots == 0 || dots + nearest <= FINISHING_TILES;
}

/* A full maze follows a won level or one whose time ran out, or is the first of another game. In mid-life it
 * may only be that something had hidden the dots. */
void life_take_refill(struct tracker *tracker, const struct sighting *sighting)
{
    struct progress *progress = &tracker->board.progress;
    const bool knows_score = tracker->hud.believed_score > 0 && sighting->score != UNREADABLE;
    const bool score_fell = knows_score && sighting->score < tracker->hud.believed_score;
    /* She may eat the last dot out of sight, with a ghost beside her. No death fills the maze. */
    const bool seemed_caught = progress->phase == LIFE_LOST && !score_fell && !tracker->account.is_doomed
                               && tracker->life.last_dot_count <= LAST_DOTS;
    const bool won = progress->phase == LIFE_LEVEL_WON || seemed_caught
                     || (progress->phase == LIFE_PLAYING && is_finishing(&tracker->board));
    if (!won && progress->phase == LIFE_STARTING && progress->deaths == 0)
        return;
    tracker->session.was_replaced = !won && (knows_score ? score_fell : progress->phase != LIFE_PLAYING);
    progress->deaths -= seemed_caught;
    if (won)
        end_life(tracker, LIFE_LEVEL_WON);
    if (won
        || (!tracker->session.was_replaced
            && (sighting->screen == SCREEN_READY || shows_starting_places(sighting)))) {
        hud_next_level(tracker);
        await_life(tracker);
    }
}

/* She may be caught where she starts, and then only the ghosts jump. */
static bool somebody_jumped(const struct tracker *tracker, const struct sighting *sighting)
{
    const struct board *board = &tracker->board;
    if (actor_gap_px(&board->player, PLAYER_START_X, PLAYER_START_Y) > JUMP_PX)
        return tracker->life.is_touched || sighting->ghost_count > 1;
    int out = 0;
    for (int name = 0; name < GHOSTS; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        out += ghost_is_dangerous(ghost) && !is_home(ghost->actor.x, ghost->actor.y, HOME_REACH_PX + JUMP_PX);
    }
    return out > 0 && tracker->life.is_touched && sighting->ghost_count > 0;
}

void life_find_start(struct tracker *tracker, const struct sighting *sighting)
{
    struct life *life = &tracker->life;
    const enum life_phase phase = tracker->board.progress.phase;
    const bool at_start = shows_starting_places(sighting);
    /* Some games leave READY! on the screen while play begins. */
    const bool ready = stretch_us(&life->ready, sighting->screen == SCREEN_READY && !life->was_at_start,
                                  tracker->board.time_us)
                       > 0;
    const bool restarts = phase == LIFE_PLAYING ? (at_start && somebody_jumped(tracker, sighting))
                                                      || (ready && (at_start || !sighting->player.seen))
                                                : phase == LIFE_LOST
                                                      && (sighting->screen == SCREEN_READY
                                                          || (at_start && sighting->ghost_count > 0));
    if (restarts) {
        end_life(tracker, LIFE_LOST);
        await_life(tracker);
    }
    if (tracker->board.progress.phase == LIFE_STARTING && at_start && !life->was_at_start) {
        life->was_at_start = true;
        tracker->board.events |= EVENT_LIFE_BEGAN;
    }
    life->was_at_start &= tracker->board.progress.phase == LIFE_STARTING || sighting->screen == SCREEN_READY;
}

/* Between looks, she and a ghost may each have come two pixels a frame. */
static bool is_touched(const struct board *board, int elapsed_us)
{
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_dangerous(&board->ghosts[name])
            && actor_gap_px(&board->ghosts[name].actor, board->player.x, board->player.y)
                   <= TOUCH_PX + 2 * (elapsed_us / FRAME_US))
            return true;
    return false;
}

/* Sprites may lag the maze, so a level's first picture may still show her where the last one ended. */
static bool is_under_way(struct tracker *tracker, const struct sighting *sighting)
{
    const struct board *board = &tracker->board;
    const bool away = sighting->player.seen
                      && (tracker->life.was_at_start || sighting->screen != SCREEN_READY)
                      && (actor_gap_px(&board->player, PLAYER_START_X, PLAYER_START_Y) > UNDER_WAY_PX
                          || !shows_starting_places(sighting));
    return stretch_us(&tracker->life.under_way, away, board->time_us) > 0;
}

static void watch_play(struct tracker *tracker, const struct update *update)
{
    const struct sighting *sighting = update->sighting;
    const struct board *board = &tracker->board;
    struct life *life = &tracker->life;
    const int dots = board->pill_count + board->power_pill_count;
    if (dots > 0)
        life->last_dot_count = dots;
    if (sighting->ghost_count > 0 || sighting->ghost_points.seen)
        life->is_touched = !sighting->ghost_points.seen && is_touched(board, update->moving_us);
    const bool no_ghost =
        stretch_us(&life->no_ghost, sighting->ghost_count == 0 && !sighting->ghost_points.seen,
                   board->time_us)
        > CERTAIN_US;
    const bool no_dot =
        stretch_us(&life->no_dot, dots == 0 && !life->is_touched, board->time_us) > CERTAIN_US;
    const bool may_be_won = life->last_dot_count <= LAST_DOTS;
    const bool is_over = sighting->screen == SCREEN_GAMEOVER;
    /* Each ghost that she eats stops the game anew. */
    const int64_t fasting_us =
        stretch_us(&life->no_meal, !(board->events & EVENT_GHOST_EATEN), board->time_us);
    const int stop_us = is_over ? CERTAIN_US : LAST_PICTURE_US;
    const bool has_stopped = tracker->account.still_us >= stop_us && fasting_us >= stop_us;
    if (may_be_won && (sighting->walls_flashing || (no_dot && life->last_dot_count > 0)))
        end_life(tracker, LIFE_LEVEL_WON);
    else if ((life->is_touched && dots > 0 && (no_ghost || has_stopped)) || (is_over && no_ghost))
        end_life(tracker, LIFE_LOST);
}

/* If she goes on among the ghosts, the last dot was only hidden, or the game was paused as one came near. */
static void doubt_end(struct tracker *tracker, const struct update *update)
{
    struct board *board = &tracker->board;
    struct progress *progress = &board->progress;
    const bool goes_on = sighting_shows_play(update->sighting) && update->sighting->ghost_count > 0
                         && update->moving_us > 0 && board->pill_count + board->power_pill_count > 0;
    if (stretch_us(&tracker->life.going_on, goes_on, board->time_us) < CERTAIN_US
        || actor_gap_px(&board->player, tracker->life.last_x, tracker->life.last_y) < JUMP_PX)
        return;
    --*(progress->phase == LIFE_LOST ? &progress->deaths : &progress->levels_cleared);
    progress->phase = LIFE_PLAYING;
}

void life_update(struct tracker *tracker, const struct update *update)
{
    struct progress *progress = &tracker->board.progress;
    if (progress->phase == LIFE_STARTING && is_under_way(tracker, update->sighting))
        progress->phase = LIFE_PLAYING;
    if (progress->phase == LIFE_PLAYING)
        watch_play(tracker, update);
    else if (progress->phase != LIFE_STARTING)
        doubt_end(tracker, update);
}
