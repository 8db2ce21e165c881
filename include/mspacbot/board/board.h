/* What an agent is given. It may be copied; only `distances` points outside it. */
#pragma once

#include "mspacbot/board/estimate.h"
#include "mspacbot/maze/distances.h"
#include "mspacbot/maze/graph.h"

/* The distance of what is absent. */
enum { FAR_AWAY = 10000 };

enum board_cell {
    CELL_WALL,
    CELL_EMPTY,
    CELL_PILL,
    CELL_POWER_PILL,
    CELL_BLINKY,
    CELL_PINKY,
    CELL_INKY,
    CELL_SUE,
    CELL_EDIBLE,
};

struct board_actor {
    bool present;
    bool remembered;        /* in a tunnel or behind another, so its place is worked out */
    int x, y;               /* on the 224x288 screen */
    struct tile tile;       /* always floor, unless it is in the house */
    enum direction heading; /* the way it moves; DIR_NONE if unknown */
    float speed;            /* as lately measured, in pixels for each FRAME_US */
};

enum ghost_mood { MOOD_DANGEROUS, MOOD_EDIBLE, MOOD_FLASHING, MOOD_EYES };

struct board_ghost {
    struct board_actor actor;
    enum ghost_mood mood;
    bool in_house;
    enum direction iris; /* its exit from the tile whose centre comes next; DIR_NONE if unseen */
};

struct nearest {
    int distance; /* from her, in tiles */
    struct tile tile;
};

enum life_phase {
    LIFE_STARTING, /* nobody has yet left the start */
    LIFE_PLAYING,
    LIFE_LOST,
    LIFE_LEVEL_WON,
};

/* How the game stands. The counts start again with each game. */
struct progress {
    int score; /* the last one read, with wraps added, or -1 */
    int lives; /* spare, or -1 */
    int level;
    int levels_cleared;
    int deaths;
    int ghosts_eaten;
    int fruit_eaten;
    enum life_phase phase;
    bool level_is_known;   /* otherwise it is the first level that looks like this one */
    bool prizes_are_known; /* the score vouches for the ghosts and fruit eaten */
};

struct board {
    bool has_maze; /* if not, only the time and the progress mean anything */
    int64_t time_us;
    enum direction key_down;
    struct progress progress;
    unsigned events; /* bits of enum game_event that this picture told of */

    struct maze maze;
    struct graph graph;
    const struct distances *distances; /* the tracker's, until its next picture */

    uint8_t cells[BOARD_ROWS][BOARD_COLS]; /* enum board_cell */
    struct tile_set pills, power_pills;
    int pill_count, power_pill_count, edible_count;
    int edible_frames_left; /* by the estimate; 0 with no edible ghost */

    struct board_actor player;
    struct board_ghost ghosts[GHOSTS]; /* by enum ghost_name */
    struct board_actor fruit;
    enum fruit_kind fruit_kind;

    struct nearest nearest_pill, nearest_power_pill, nearest_ghost, nearest_edible;

    struct estimate estimate;

    int work_percent; /* of its usual search that the agent has time for */
};

static inline bool mood_is_edible(enum ghost_mood mood)
{
    return mood == MOOD_EDIBLE || mood == MOOD_FLASHING;
}

static inline bool ghost_is_edible(const struct board_ghost *ghost)
{
    return ghost->actor.present && mood_is_edible(ghost->mood);
}

static inline bool ghost_is_dangerous(const struct board_ghost *ghost)
{
    return ghost->actor.present && ghost->mood == MOOD_DANGEROUS;
}

/* Where she can meet the ghost: its tile or, as it comes out of the house, the one above the door.
 * Returns false while it is deeper in the house. */
bool ghost_meeting_tile(const struct board_ghost *ghost, struct tile *tile);

/* The set's tile that is nearest to `from`, or FAR_AWAY. */
struct nearest board_nearest_in(const struct board *board, const struct tile_set *set, struct tile from);

/* Fills `cells`, the counts and the nearest things from the maze, the dots and the actors. */
void board_survey(struct board *board);
