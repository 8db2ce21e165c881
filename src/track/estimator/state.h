/* What the estimator keeps, and its parts in the order in which a picture passes through them. */
#pragma once

#include "drawing.h"
#include "frame_clock.h"
#include "lanes.h"
#include "ledger.h"
#include "mspacbot/track/estimator.h"
#include "policies.h"
#include "rerun.h"
#include "speeds.h"

enum { MAX_STEPS = 40, KEPT_READINGS = 32, KEPT_FRUIT_PLACES = 16 };

/* The model run ahead from the last look: states[0] is that look, states[steps] this one. */
struct forecast {
    int steps;
    struct game states[MAX_STEPS + 1];
};

struct odometer_reading {
    int64_t frame;
    int pixels;
};

/* Where an actor was last seen whole. */
struct passage {
    int64_t frame;
    int x, y;
};

/* A junction that a ghost is heading for, or has just passed. */
struct junction {
    bool open; /* still to be judged */
    struct tile tile;
    enum direction arrival;
    int places; /* of the turn's, that it has come to */
    struct turn turn;
};

/* The farthest that a ghost has been seen to come in a straight line. */
struct excursion {
    int x, y;
    enum direction way;
    int px;
};

struct ghost_track {
    int doubt_px;      /* how far ahead it was seen last time, not yet believed */
    float bias_px;     /* the same as a running mean, while it is partly hidden */
    uint8_t twin;      /* the bit of the ghost that it is just behind, to the pixel */
    bool is_guessed;   /* it was put behind another, and has not been seen since */
    int backward_px;   /* in a row */
    int odd_looks;     /* in a row, with a look that the model does not expect */
    int unseen_frames; /* of play */
    int64_t house_miss_frame, reversal_frame;
    bool turn_seen;
    int odometer;
    enum ghost_pace pace; /* of the readings */
    bool in_tunnel;       /* likewise */
    int reading_count;
    struct odometer_reading readings[KEPT_READINGS]; /* a ring */
    struct odometer_reading timed;                   /* up to which its speed has been measured */
    int legs;                                        /* of this run */
    struct junction coming, passed;
    struct excursion excursion;
    struct board_ghost last_seen;
    struct passage passage;
};

/* A point of her way along a straight corridor. */
struct run {
    int64_t frame;
    float stalls; /* frames, from any start */
    int x, y;
    enum direction direction;
    enum player_pace pace;
    bool is_on;
};

struct player_track {
    int lost_looks;
    struct run run, last;
    int64_t lesson_frame;
    int lessons;
    struct passage passage;
};

struct fruit_track {
    int count;
    struct {
        int frames, x, y;
    } places[KEPT_FRUIT_PLACES]; /* a ring */
    int frames;                  /* for which a fruit would have moved */
    int seen_frames, searched_frames;
    int misses;
};

/* Between her and a ghost. */
struct gap {
    int axis_px; /* on the axis on which they are farther apart */
    float line_px;
};

struct reach_track {
    int edible_px;      /* to the nearest edible ghost at the last look */
    bool is_close;      /* to a dangerous one */
    struct gap closest; /* since then */
};

struct meeting_track {
    int64_t eaten_us;
    int eaten_before; /* this blue time */
};

struct blue_time {
    int level, frames;    /* as last measured; the level is 0 until then */
    int flashing_frames;  /* likewise, or 0 */
    bool is_timed;        /* this one was seen to begin */
    int unflashed_frames; /* of this one, or -1 until it flashes */
    int64_t pill_us;      /* of a power pill that has turned nobody blue yet, or 0 */
    int pill_x, pill_y, power_pills_left;
};

struct estimator {
    bool started;
    bool tracking;
    bool before_start; /* READY!, or nobody has moved since */
    bool ready_seen;
    int level; /* as the tracker counts */
    int64_t first_us;
    int64_t player_seen_frame;
    int64_t play_frames;           /* without freezes */
    const struct account *account; /* of the picture at hand */

    /* What is learnt, which lasts over lives, levels and games. */
    struct belief traits[TRAITS];
    struct speeds speeds;
    struct policies policies;
    struct blue_time blue_time;
    struct frame_clock clock;
    struct key_log keys;
    struct draw_offsets offsets;
    float player_drift_px, ghost_drift_px;
    float player_trust, ghost_trust, wave_trust, reversal_doubt;

    /* What follows from it. */
    struct game_rules rules;
    int64_t rules_frame;
    bool is_wary; /* the game has not behaved just as the arcade does */
    int table_blue_frames;
    float doubts[GHOSTS][GHOST_MODES];
    struct tile_set tunnel_tiles;
    struct distances short_distances;
    int short_skip_px; /* that they were made for, or 0 */

    struct game game;
    struct history history;
    struct ledger ledger;
    struct forecast forecast;
    struct player_track player;
    struct ghost_track ghosts[GHOSTS];
    struct fruit_track fruit;
    struct meeting_track meeting;
    struct reach_track reach;
    int64_t reversal_frame;
    bool reversal_was_expected;
    int reversal_scatter_frames, judged_scatter_frames;
};

static const float DRIFT_RATE = 0.06F;

/* From 0 to 1, for a running share of predictions that were right to the pixel. */
static inline float exactness_of(float trust)
{
    return trust > 0.8F ? (trust - 0.8F) / 0.2F : 0;
}

static inline bool ghost_heads_for(const struct ghost *ghost, struct tile ahead, enum direction direction)
{
    return tile_equal(ghost->ahead, ahead) && ghost->direction == direction;
}

/* So far into a tunnel that it may not be seen. */
static inline bool ghost_is_at_edge(const struct ghost *ghost)
{
    return ghost->x < TILE_PX / 2 || ghost->x >= SCREEN_WIDTH - TILE_PX / 2;
}

static inline bool looks_blue(const struct seen_ghost *seen)
{
    return seen->actor.seen && (seen->look == LOOK_BLUE || seen->look == LOOK_WHITE);
}

static inline bool looks_dangerous(const struct seen_ghost *seen)
{
    return seen->actor.seen && seen->look <= LOOK_ORANGE;
}

/* model.c: makes the rules from what has been learnt. */
void model_follow(struct estimator *estimator, const struct board *board);

/* lives.c */
void life_await(struct estimator *estimator, const struct sighting *sighting, const struct board *board);
void life_join(struct estimator *estimator, const struct sighting *sighting, const struct board *board);
/* Returns whether anybody has moved yet, and if so leaves a forecast. */
bool life_leave_start(struct estimator *estimator, const struct board *board, double frames_due);

/* forecast.c */
void forecast_run(struct estimator *estimator, const struct game *from, int64_t frame, int steps);
/* Runs the model for as many frames as the picture shows to have passed. */
void forecast_match(struct estimator *estimator, double frames_due, bool timed);
/* Moves the clock on by that. Returns false if the game stands still while time and the keys go on. */
bool forecast_count_frames(struct estimator *estimator, const struct board *board, double frames_due);
void forecast_forget_motion(struct estimator *estimator);

/* meetings.c. The second starts a freeze that the model missed, or ends one that the picture does not show.
 */
void meetings_learn(struct estimator *estimator, const struct board *board);
void meetings_correct_freeze(struct estimator *estimator, const struct sighting *sighting);

/* reach.c */
void reach_learn(struct estimator *estimator, const struct board *board);

/* player.c */
void player_correct(struct estimator *estimator, const struct board *board);
void player_learn(struct estimator *estimator);

/* blue_time.c */
int blue_time_expected(const struct estimator *estimator, int table_frames);
bool blue_time_has_just_begun(const struct estimator *estimator);
/* With every ghost eaten, no colour shows when it ends. */
bool blue_time_may_linger(const struct estimator *estimator);
void blue_time_correct(struct estimator *estimator, const struct cast *cast, const struct board *board);
/* moods.c */
void mood_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen);

/* ghosts.c */
void ghost_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen,
                   const struct board *board);
void ghost_put_at(struct estimator *estimator, enum ghost_name name, const struct lane_place *place);
/* hidden.c. Puts a ghost that the model has led astray back behind the one that hides it. Returns whether it
 * is known by that one to go as the model has it. */
bool ghost_keep_hidden(struct estimator *estimator, enum ghost_name name);
/* odometer.c */
void odometer_record(struct estimator *estimator, enum ghost_name name, int pixels);
/* Sets the clock to fit the readings. Returns whether it fits a good number of them, all exactly. */
bool odometer_refit(const struct ghost_track *track, const struct speed *speed, uint16_t *clock);
/* For a ghost that was found so far ahead of the model. */
void odometer_mend_clock(struct estimator *estimator, enum ghost_name name, int ahead_px);
/* house.c */
bool house_holds(const struct seen_actor *seen);
void house_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen);
/* waves.c */
void waves_note_reversal(struct estimator *estimator, enum ghost_name name, bool was_expected);
void waves_watch_turning_point(struct estimator *estimator, enum ghost_name name,
                               const struct seen_ghost *seen);
void waves_learn(struct estimator *estimator);
/* turns.c */
void turns_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen,
                   bool is_vouched_for);
/* tunnels.c */
void tunnels_learn(struct estimator *estimator, const struct cast *cast);

/* dots.c */
void dots_correct(struct game *game, const struct game_rules *rules, const struct sighting *sighting,
                  const struct board *board, bool keep_near);
/* fruit.c */
void fruit_correct(struct estimator *estimator, const struct sighting *sighting);
