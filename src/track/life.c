#include "life.h"

#include <stdlib.h>

enum {
    AT_START_PX = 8,
    JUMP_PX = 24,
    TOUCH_PX = 10,
    HOME_REACH_PX = 32, /* from the middle of the house, to take in the ghost above its door */
    CERTAIN_US = 250000,
    LAST_DOTS = 4,
};

static bool shows_starting_places(const struct sighting *sighting)
{
    const struct seen_actor *her = &sighting->player;
    bool at_start = her->seen && abs(her->x - PLAYER_START_X) + abs(her->y - PLAYER_START_Y) <= AT_START_PX;
    for (int i = 0; i < sighting->ghost_count; i++) {
        const struct seen_actor *ghost = &sighting->ghosts[i].actor;
        at_start &= abs(ghost->x - DOOR_X) <= HOME_REACH_PX && abs(ghost->y - HOUSE_Y) <= HOME_REACH_PX;
    }
    return at_start;
}

bool life_begins(struct life *life, const struct board *board, const struct sighting *sighting)
{
    const bool ready_again = life->ready_seen && sighting->screen == SCREEN_READY;
    life->ready_seen = sighting->screen == SCREEN_READY;
    switch (board->progress.phase) {
    case LIFE_PLAYING:
        return (ready_again && (!sighting->player.seen || shows_starting_places(sighting)))
               || (shows_starting_places(sighting)
                   && gap_px(&board->player, PLAYER_START_X, PLAYER_START_Y) > JUMP_PX
                   && (life->caught || sighting->ghost_count > 1));
    case LIFE_LOST:
        return sighting->screen == SCREEN_READY
               || (sighting->ghost_count > 0 && shows_starting_places(sighting));
    default:
        return false;
    }
}

static void lose_life(struct progress *progress)
{
    progress->deaths += progress->phase == LIFE_PLAYING;
    progress->phase = LIFE_LOST;
}

void life_restart(struct life *life, struct progress *progress)
{
    lose_life(progress);
    progress->phase = LIFE_STARTING;
    *life = (struct life){0};
}

void life_win_level(struct progress *progress)
{
    progress->levels_cleared += progress->phase != LIFE_LEVEL_WON;
    progress->phase = LIFE_LEVEL_WON;
}

static bool is_touched(const struct board *board)
{
    for (int name = 0; name < GHOSTS; name++)
        if (ghost_is_dangerous(&board->ghosts[name])
            && gap_px(&board->ghosts[name].actor, board->player.x, board->player.y) <= TOUCH_PX)
            return true;
    return false;
}

/* Counts up while the sign lasts, and returns whether it has lasted long enough. */
static bool lasts(int *time_us, bool sign, int elapsed_us)
{
    *time_us = !sign ? 0 : *time_us > CERTAIN_US ? *time_us : *time_us + elapsed_us;
    return *time_us > CERTAIN_US;
}

static void watch_play(struct life *life, struct board *board, const struct sighting *sighting,
                       int elapsed_us)
{
    const int dots = board->pill_count + board->power_pill_count;
    if (dots > 0)
        life->last_dot_count = dots;
    if (sighting->ghost_count > 0)
        life->caught = is_touched(board);
    const bool were_last_dots = life->last_dot_count > 0 && life->last_dot_count <= LAST_DOTS;
    const bool all_eaten = lasts(&life->no_dot_us, dots == 0 && !life->caught, elapsed_us);
    const bool ghosts_gone =
        lasts(&life->no_ghost_us, sighting->ghost_count == 0 && !sighting->ghost_points.seen, elapsed_us);
    const bool game_over = lasts(
        &life->game_over_us, sighting->screen == SCREEN_GAMEOVER && sighting->ghost_count == 0, elapsed_us);
    if (were_last_dots && (all_eaten || sighting->walls_flashing))
        life_win_level(&board->progress);
    else if ((life->caught && ghosts_gone && dots > 0) || game_over)
        lose_life(&board->progress);
}

void life_update(struct life *life, struct board *board, const struct sighting *sighting, int elapsed_us)
{
    struct progress *progress = &board->progress;
    /* Sprites lag the maze, so a level's first frame may still show her where the last one ended. */
    const bool away = sighting->screen != SCREEN_READY && sighting->player.seen
                      && gap_px(&board->player, PLAYER_START_X, PLAYER_START_Y) > AT_START_PX / 2;
    if (progress->phase == LIFE_STARTING && away && life->away_seen)
        progress->phase = LIFE_PLAYING;
    life->away_seen = away;
    if (progress->phase == LIFE_PLAYING)
        watch_play(life, board, sighting, elapsed_us);
    /* The last dot was not eaten after all. */
    if (progress->phase == LIFE_LEVEL_WON
        && board->pill_count + board->power_pill_count >= life->last_dot_count && !sighting->walls_flashing
        && tile_set_count(&sighting->pills) + tile_set_count(&sighting->power_pills) > 0) {
        progress->levels_cleared--;
        progress->phase = LIFE_PLAYING;
    }
}
