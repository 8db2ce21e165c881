#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "parts.h"

enum { LONGEST_STEP_US = 250000, FEW_DOTS = 12 };

static void start_game(struct tracker *tracker)
{
    actors_forget(tracker);
    hud_start(tracker);
    tracker->life = (struct life){0};
    tracker->board.has_maze = tracker->dots.are_known = false;
}

struct tracker *tracker_create(void)
{
    struct tracker *tracker = memory_zeroed(1, sizeof *tracker);
    tracker->board.distances = &tracker->distances;
    tracker->board.work_percent = 100;
    start_game(tracker);
    return tracker;
}

void tracker_destroy(struct tracker *tracker)
{
    free(tracker);
}

static void take_maze(struct tracker *tracker, const struct maze *maze)
{
    struct board *board = &tracker->board;
    const bool same_walls = maze_same_walls(&board->maze, maze);
    board->maze = *maze;
    board->has_maze = true;
    if (!same_walls) {
        graph_init(&board->graph, maze);
        distances_init(&tracker->distances, maze);
    }
}

/* After a cutscene the arcade shows the next maze without its dots, under the cutscene's sprites. */
static bool is_between_levels(const struct tracker *tracker, const struct sighting *sighting, bool new_maze)
{
    const int dots = tile_set_count(&sighting->pills) + tile_set_count(&sighting->power_pills);
    const bool awaits_dots = tracker->board.progress.phase == LIFE_LEVEL_WON || !tracker->dots.are_known;
    return awaits_dots && (dots == 0 || (new_maze && dots < FEW_DOTS));
}

/* Returns whether the sighting is of play. One that surprises is believed only when the next agrees. */
static bool accept_scene(struct tracker *tracker, const struct sighting *sighting)
{
    struct board *board = &tracker->board;
    if (!sighting_shows_maze(sighting))
        return false;
    const bool refilled = dots_look_refilled(tracker, sighting);
    const bool new_maze = board->has_maze && !maze_same_walls(&board->maze, sighting->maze);
    const bool still_refilled = stretch_us(&tracker->refilled, refilled, board->time_us) > 0;
    const bool still_new = stretch_us(&tracker->new_maze, new_maze, board->time_us) > 0;
    const bool surprises =
        board->progress.phase != LIFE_LEVEL_WON && (refilled != still_refilled || new_maze != still_new);
    if (surprises || is_between_levels(tracker, sighting, new_maze))
        return false;
    if (refilled)
        life_take_refill(tracker, sighting);
    if (tracker->session.was_replaced)
        return false;
    take_maze(tracker, sighting->maze);
    if (refilled || !tracker->dots.are_known)
        dots_start(tracker, sighting);
    return true;
}

static void follow_play(struct tracker *tracker, struct update *update)
{
    struct board *board = &tracker->board;
    life_find_start(tracker, update->sighting);
    const struct board_actor before = board->player;
    actors_update(tracker, update);
    dots_update(tracker, update, before.present && board->player.present ? &before.tile : nullptr);
    hud_update(tracker, update);
    moods_update(tracker, update);
    prizes_count(tracker, update);
    board_survey(board);
    life_update(tracker, update);
}

struct board *tracker_update(struct tracker *tracker, const struct sighting *sighting, int64_t time_us,
                             enum direction key_down)
{
    struct board *board = &tracker->board;
    const int64_t elapsed_us = time_us - board->time_us;
    board->time_us = time_us;
    board->key_down = key_down;
    board->events = 0;
    if (session_open(tracker, sighting))
        start_game(tracker);
    tracker->account.shows_play = accept_scene(tracker, sighting);
    if (tracker->account.shows_play)
        follow_play(tracker,
                    &(struct update){.sighting = sighting,
                                     .elapsed_us = elapsed_us < 0                 ? 0
                                                   : elapsed_us > LONGEST_STEP_US ? LONGEST_STEP_US
                                                                                  : (int)elapsed_us});
    session_close(tracker, sighting);
    return board;
}

const struct account *tracker_account(const struct tracker *tracker)
{
    return &tracker->account;
}
