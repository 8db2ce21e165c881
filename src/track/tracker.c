#include "mspacbot/track/tracker.h"

#include <stdlib.h>
#include <string.h>

#include "actors.h"
#include "dots.h"
#include "hud.h"
#include "life.h"
#include "moods.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/track/estimator.h"

enum { LONGEST_STEP_US = 250000, NEARLY_CLEARED_DOTS = 8 };

struct tracker {
    struct board board;
    struct distances distances;
    struct estimator *estimator;
    struct actors actors;
    struct dots dots;
    struct blue_time blue_time;
    struct hud hud;
    struct life life;
    int timed_level; /* the one that `blue_time` is set for */
    bool knows_dots;
    bool refill_seen;   /* in the last sighting */
    bool new_maze_seen; /* likewise */
    bool restarted;
};

struct tracker *tracker_create(void)
{
    struct tracker *tracker = memory_zeroed(1, sizeof *tracker);
    tracker->estimator = estimator_create();
    tracker->board.distances = &tracker->distances;
    tracker->board.work_percent = 100;
    tracker_new_game(tracker);
    return tracker;
}

void tracker_destroy(struct tracker *tracker)
{
    if (tracker)
        estimator_destroy(tracker->estimator);
    free(tracker);
}

void tracker_new_game(struct tracker *tracker)
{
    actors_forget(&tracker->actors, &tracker->board);
    hud_start(&tracker->hud, &tracker->board.progress);
    tracker->life = (struct life){0};
    tracker->board.has_maze = tracker->knows_dots = tracker->refill_seen = tracker->restarted = false;
}

static bool shows_maze(const struct sighting *sighting)
{
    return sighting->maze && !sighting->dimmed
           && (sighting->screen == SCREEN_PLAY || sighting->screen == SCREEN_READY
               || sighting->screen == SCREEN_GAMEOVER);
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

/* A full maze follows a won level, or is the first of this game, or the first of another. */
static void take_refill(struct tracker *tracker, const struct sighting *sighting)
{
    struct board *board = &tracker->board;
    struct progress *progress = &board->progress;
    const bool won =
        progress->phase == LIFE_LEVEL_WON
        || (progress->phase == LIFE_PLAYING && tracker->life.last_dot_count <= NEARLY_CLEARED_DOTS);
    const bool knows_score = tracker->hud.believed_score > 0 && sighting->score != UNREADABLE;
    if (won) {
        life_win_level(progress);
        hud_next_level(&tracker->hud, progress);
        life_restart(&tracker->life, progress);
        actors_forget(&tracker->actors, board);
    } else if (progress->phase != LIFE_STARTING || progress->deaths > 0) {
        /* In mid-life it may only be that another window has hidden the dots. */
        const bool between_lives = sighting->screen == SCREEN_READY || progress->phase == LIFE_LOST;
        tracker->restarted = knows_score ? sighting->score < tracker->hud.believed_score : between_lives;
    }
    tracker->knows_dots = false;
}

/* Returns false if the sighting is too surprising to be believed before the next one. */
static bool accept_scene(struct tracker *tracker, const struct sighting *sighting)
{
    struct board *board = &tracker->board;
    const bool refilled = tracker->knows_dots && dots_look_refilled(board, sighting);
    const bool new_maze = board->has_maze && !maze_same_walls(&board->maze, sighting->maze);
    const bool expected = board->progress.phase == LIFE_LEVEL_WON;
    const bool doubtful = (refilled && !tracker->refill_seen) || (new_maze && !tracker->new_maze_seen);
    tracker->refill_seen = refilled;
    tracker->new_maze_seen = new_maze;
    if (doubtful && !expected)
        return false;
    if (refilled)
        take_refill(tracker, sighting);
    if (tracker->restarted)
        return false;
    take_maze(tracker, sighting->maze);
    if (!tracker->knows_dots)
        dots_start(&tracker->dots, board, sighting);
    tracker->knows_dots = true;
    return true;
}

static void time_blue_for_level(struct tracker *tracker)
{
    const struct board *board = &tracker->board;
    if (tracker->timed_level == board->progress.level)
        return;
    struct game_rules rules;
    game_rules_init(&rules, board->progress.level, &board->maze, board->distances, &(struct game_variant){0});
    tracker->blue_time.level_frames = rules.blue_frames;
    tracker->timed_level = board->progress.level;
}

static void follow_play(struct tracker *tracker, const struct sighting *sighting, int elapsed_us)
{
    struct board *board = &tracker->board;
    if (life_begins(&tracker->life, board, sighting)) {
        life_restart(&tracker->life, &board->progress);
        actors_forget(&tracker->actors, board);
    }
    const int moving_us = actors_stand_still(&tracker->actors, sighting, elapsed_us) ? 0 : elapsed_us;
    const struct board_actor player_before = board->player;
    struct board_ghost ghosts_before[GHOSTS];
    memcpy(ghosts_before, board->ghosts, sizeof ghosts_before);

    actors_update(&tracker->actors, board, sighting, moving_us);
    if (player_before.present && board->player.present)
        dots_eat(board, player_before.tile);
    if (!sighting->walls_flashing)
        dots_update(&tracker->dots, board, sighting, board->progress.phase == LIFE_LOST ? 0 : moving_us);
    hud_update(&tracker->hud, &board->progress, sighting, elapsed_us);
    time_blue_for_level(tracker);
    const bool ate_power_pill = tile_set_count(&board->power_pills) < board->power_pill_count;
    moods_update(&tracker->blue_time, board, ghosts_before, ate_power_pill, moving_us);
    board_survey(board);
    life_update(&tracker->life, board, sighting, elapsed_us);
}

struct board *tracker_update(struct tracker *tracker, const struct sighting *sighting, int64_t time_us,
                             enum direction key_down)
{
    struct board *board = &tracker->board;
    const int64_t elapsed_us = time_us - board->time_us;
    board->time_us = time_us;
    board->key_down = key_down;
    if (!tracker->restarted && shows_maze(sighting) && accept_scene(tracker, sighting))
        follow_play(tracker, sighting,
                    elapsed_us < 0                 ? 0
                    : elapsed_us > LONGEST_STEP_US ? LONGEST_STEP_US
                                                   : (int)elapsed_us);
    estimator_update(tracker->estimator, sighting, board);
    return board;
}

void tracker_tell_truth(struct tracker *tracker, const struct game *game, const struct game_rules *rules)
{
    estimator_tell_truth(tracker->estimator, game, rules, &tracker->board);
}

bool tracker_sees_restart(const struct tracker *tracker)
{
    return tracker->restarted;
}
