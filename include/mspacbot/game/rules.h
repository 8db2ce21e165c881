/* The numbers that hold for one level: the arcade's, or a variant of them. */
#pragma once

#include "mspacbot/base/arcade.h"
#include "mspacbot/maze/distances.h"
#include "mspacbot/maze/maze.h"

/* How a hunting ghost picks its exit. */
enum ghost_ai { GHOST_AI_ARCADE, GHOST_AI_RANDOM, GHOST_AI_SHORTEST, GHOST_AI_LOOKAHEAD, GHOST_AIS };

enum player_pace { PACE_PLAYER, PACE_ENERGISED, PLAYER_PACES };
enum ghost_pace { PACE_GHOST, PACE_BLUE, PACE_TUNNEL, PACE_ELROY_1, PACE_ELROY_2, GHOST_PACES };

/* Departures from the arcade. All zero is the arcade. */
struct game_variant {
    int player_speed_percent; /* added to 100 */
    int ghost_speed_percent;
    bool even_speeds; /* fractions of a pixel add up, in place of the patterns; a changed speed implies it */
    bool no_cornering;
    bool no_pill_stall;
    bool remembered_stick;
    bool tunnels_always_slow;
    bool no_ready_pause;
    bool hard;     /* the DIP switch */
    bool speed_up; /* the hack: she moves on every sub-step and never stalls */
    enum ghost_ai ghost_ai;
    unsigned absent_ghosts; /* a bit for each enum ghost_name */
};

enum { FULL_RATE = 65536 };

struct speed {
    uint32_t pattern; /* a bit for each sub-step, top bit first */
    uint32_t rate;    /* with even speeds: pixels a sub-step, out of FULL_RATE */
};

struct game_rules {
    int level;
    struct game_variant variant;
    struct speed player_speeds[PLAYER_PACES];
    struct speed ghost_speeds[GHOST_PACES];
    int blue_frames;
    int elroy_dots[2]; /* dots eaten */
    int release_dots[GHOSTS];
    int idle_frames;
    int reversal_frames[2];
    int dot_count;
    struct tile_set slow_tiles;
    struct maze maze;
    const struct distances *distances; /* not owned; for GHOST_AI_SHORTEST, and eyes in other mazes */
};

void game_rules_init(struct game_rules *rules, int level, const struct maze *maze,
                     const struct distances *distances, const struct game_variant *variant);

int level_maze_number(int level);
enum maze_colours level_colours(int level);
/* The act, 1 to 3, that follows the level, or 0. */
int level_intermission(int level);

int fruit_points(enum fruit_kind kind);
const char *fruit_name(enum fruit_kind kind);
/* "blinky", "pinky", "inky", "sue". */
const char *ghost_name_text(enum ghost_name name);
/* "arcade", "random", "shortest", "lookahead". */
const char *ghost_ai_name(enum ghost_ai ai);
