/* What the estimator keeps, and its parts in the order in which a picture passes through them. */
#pragma once

#include "drawing.h"
#include "fit.h"
#include "frame_clock.h"
#include "history.h"
#include "key_log.h"
#include "ledger.h"
#include "mspacbot/track/estimator.h"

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

/* A junction that a ghost is heading for, and what each kind of ghost would do there. */
struct junction {
    bool open; /* still to be judged */
    struct tile tile;
    enum direction arrival;
    unsigned exits[GHOST_AIS];
};

struct ghost_track {
    int doubt_px;      /* how far ahead it was seen last time, not yet believed */
    int backward_px;   /* in a row */
    int odd_looks;     /* in a row, with a look that the model does not expect */
    int unseen_frames; /* of play */
    int64_t house_miss_frame, reversal_frame;
    bool turn_seen;
    int odometer;
    enum ghost_pace pace; /* of the readings */
    int reading_count;
    struct odometer_reading readings[KEPT_READINGS]; /* a ring */
    struct junction coming, passed;
    float turn_trust;
};

struct player_track {
    int doubtful_looks;
    int straight_frames;
    int backward_px;
    int64_t refit_frame;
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

struct estimator {
    bool started;
    bool tracking;
    bool before_start; /* READY!, or nobody has moved since */
    bool ready_seen;
    int opening_looks; /* from the start of the life, until the opening is judged; else -1 */
    int level;         /* as the tracker counts */
    int64_t first_us;
    int64_t player_seen_frame;
    const struct account *account; /* of the picture at hand */

    struct game game;
    struct game_rules rules;
    struct fit fit;
    struct frame_clock clock;
    struct key_log keys;
    struct history history;
    struct draw_offsets offsets;
    struct ledger ledger;
    struct forecast forecast;

    struct player_track player;
    struct ghost_track ghosts[GHOSTS];
    struct fruit_track fruit;
    float player_trust, ghost_trust, reversal_doubt;
    float ai_trust[GHOST_AIS];
    float iris_foresight[2]; /* how often an iris shows a turn from far, and from near */
};

/* lives.c */
void life_await(struct estimator *estimator, const struct sighting *sighting, const struct board *board);
void life_join(struct estimator *estimator, const struct sighting *sighting, const struct board *board);
/* Returns whether anybody has moved yet, and if so leaves a forecast. */
bool life_leave_start(struct estimator *estimator, const struct board *board, double frames_due);
void life_forget_motion(struct estimator *estimator);

/* pauses.c */
void pauses_correct_freeze(struct estimator *estimator, const struct sighting *sighting);
/* Moves the clock on by the forecast. Returns false if the game stands still while time and the keys go on.
 */
bool pauses_count_frames(struct estimator *estimator, const struct board *board, double frames_due);

/* forecast.c */
void forecast_run(struct estimator *estimator, const struct game *from, int64_t frame, int steps);
/* Runs the model for as many frames as the picture shows to have passed. Returns how badly it fits. */
float forecast_match(struct estimator *estimator, const struct game *from, double frames_due, bool timed);

/* opening.c */
void opening_judge(struct estimator *estimator);

/* player.c */
void player_correct(struct estimator *estimator, const struct cast *drawn, const struct board *board);
/* habits.c */
void habits_learn(struct estimator *estimator);

/* moods.c */
void moods_correct(struct estimator *estimator, const struct cast *cast, unsigned events);
/* ghosts.c */
void ghost_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen);
/* phases.c */
void phase_record(struct ghost_track *track, int64_t frame, enum ghost_pace pace, int odometer);
/* Returns whether the new phase fits a good number of readings, all exactly. */
bool phase_refit(const struct ghost_track *track, const struct speed *speed, uint16_t *clock);
/* house.c */
bool house_holds(const struct seen_actor *seen);
void house_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen);
/* turns.c */
void turns_correct(struct estimator *estimator, enum ghost_name name, const struct seen_ghost *seen);

/* presence.c */
void presence_correct(struct estimator *estimator);
/* dots.c */
void dots_correct(struct game *game, const struct game_rules *rules, const struct sighting *sighting,
                  const struct board *board, bool keep_near);
/* fruit.c */
void fruit_correct(struct estimator *estimator, const struct sighting *sighting);

/* With even speeds, a pixel of error moves an actor this far, so that noise in the pictures averages out. */
enum { NUDGE = FULL_RATE * 3 / 10 };

/* Nudges an even-speed clock, unless that would carry its actor into the next pixel. Returns how far. */
static inline float even_clock_nudge(uint16_t *clock, int steps)
{
    const int nudged = *clock + steps * NUDGE;
    if (steps * steps != 1 || nudged < 0 || nudged > UINT16_MAX)
        return 0;
    *clock = (uint16_t)nudged;
    return (float)(steps * NUDGE) / FULL_RATE;
}

/* Moves it to the edge of the pixel at which its actor was seen, `steps` on. Returns how far that is. */
static inline float even_clock_correct(uint16_t *clock, int steps)
{
    const uint16_t before = *clock;
    *clock = steps > 0 ? 0 : UINT16_MAX;
    return (float)steps + (float)(*clock - before) / FULL_RATE;
}
