/* The numbers that hold for one level: the arcade's, or a variant of them. */
#pragma once

#include "mspacbot/base/arcade.h"
#include "mspacbot/game/policy.h"
#include "mspacbot/maze/distances.h"
#include "mspacbot/maze/maze.h"

/* Sets of policies. */
enum ghost_ai {
    GHOST_AI_ARCADE,
    GHOST_AI_RANDOM,
    GHOST_AI_SHORTEST,
    GHOST_AI_LOOKAHEAD,
    GHOST_AI_ASSORTED, /* each in its own way, blue or not */
    GHOST_AIS
};

/* When ghosts scatter. Each change turns them round. */
enum waves { WAVES_ARCADE, WAVES_PAC_MAN, WAVES_NONE, WAVE_KINDS };
enum { MAX_WAVE_CHANGES = 7 };

enum player_pace { PACE_PLAYER, PACE_ENERGISED, PLAYER_PACES };
enum ghost_pace { PACE_GHOST, PACE_BLUE, PACE_TUNNEL, PACE_ELROY_1, PACE_ELROY_2, GHOST_PACES };

/* Departures from the arcade. All zero is the arcade. */
struct game_variant {
    int player_speed_percent; /* added to 100 */
    int ghost_speed_percent;
    int own_speed_percent; /* by which each ghost is slower than the one before it, unless it is blue */
    bool even_speeds; /* fractions of a pixel add up, in place of the patterns; a changed speed implies it */
    bool no_cornering;
    int corner_gain_px;    /* for each turn that she makes */
    bool centre_reversals; /* she turns round only at the centre of a tile */
    bool no_pill_stall;
    bool dots_at_centre; /* she eats a dot there, not as she enters its tile */
    bool remembered_stick;
    bool tunnels_always_slow;
    bool tunnels_never_slow;
    int tunnel_skip_px; /* of the 32 off screen, in twos of tiles */
    int reach_px;       /* a ghost meets her when it is nearer than this on both axes; 0 for in her tile */
    int bite_px;        /* the same for a blue ghost, if it is not 0 */
    bool round_reach;   /* the same as a radius */
    bool no_freeze;     /* for a ghost that is eaten */
    bool no_eyes;       /* it is in the house at once */
    bool sudden_exits;  /* ghosts jump from the house to above its door */
    bool instant_reversals;
    bool no_bare_reversal; /* a power pill that turns nobody blue turns nobody round */
    int reversal_odds;     /* if not 0, ghosts also turn round in one frame of so many */
    int choice_px;         /* ghosts choose so far before a junction; 0 for a whole tile */
    bool u_turns;          /* a ghost that hunts by paths turns round wherever that is shorter */
    bool no_upward_slip;   /* ahead of her, when she faces up, is not also to the left */
    int tie_order;
    int whim_percent; /* of every policy */
    enum waves waves;
    bool standing_fruit; /* below the house */
    bool no_ready_pause;
    bool hard;     /* the DIP switch */
    bool speed_up; /* the hack: she moves on every sub-step and never stalls */
    enum ghost_ai ghost_ai;
    unsigned absent_ghosts; /* a bit for each enum ghost_name */
};

enum { FULL_RATE = 65536, LAST_LEVEL_WITH_SLOW_TUNNELS = 3 };

struct speed {
    uint32_t pattern; /* a bit for each sub-step, top bit first; 0 for an even speed */
    uint32_t rate;    /* pixels a sub-step, out of FULL_RATE */
};

struct game_rules {
    int level;
    struct game_variant variant;
    struct speed player_speeds[PLAYER_PACES];
    struct speed ghost_speeds[GHOST_PACES];
    struct speed own_speeds[GHOSTS]; /* in place of PACE_GHOST's */
    int blue_frames;
    int elroy_dots[2]; /* dots eaten */
    int release_dots[GHOSTS];
    int idle_frames;
    int wave_changes;
    int reversal_frames[MAX_WAVE_CHANGES]; /* of those changes; the first ends a scatter */
    struct policy policies[GHOSTS][GHOST_MODES];
    int dot_count;
    struct tile_set slow_tiles;
    struct maze maze;
    const struct distances *distances; /* not owned; for policies that go by paths, and eyes in other mazes */
};

static inline const struct speed *ghost_speed(const struct game_rules *rules, enum ghost_name name,
                                              enum ghost_pace pace)
{
    return pace == PACE_GHOST ? &rules->own_speeds[name] : &rules->ghost_speeds[pace];
}

void game_rules_init(struct game_rules *rules, int level, const struct maze *maze,
                     const struct distances *distances, const struct game_variant *variant);

/* The part of that which needs only the rules' level and variant. */
void game_rules_set_waves(struct game_rules *rules);

/* The arcade's pattern that is nearest to the rate. */
struct speed speed_pattern_near(uint32_t rate);

struct policy ghost_ai_policy(enum ghost_ai ai, enum ghost_name name, enum ghost_mode mode);

int level_maze_number(int level);
enum maze_colours level_colours(int level);
/* The act, 1 to 3, that follows the level, or 0. */
int level_intermission(int level);

int fruit_points(enum fruit_kind kind);
const char *fruit_name(enum fruit_kind kind);
/* "blinky", "pinky", "inky", "sue". */
const char *ghost_name_text(enum ghost_name name);
/* "arcade", "random", "shortest", "lookahead", "assorted". */
const char *ghost_ai_name(enum ghost_ai ai);
