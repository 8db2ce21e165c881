/* One game between the bot and the cabinet, with no display and no clock. */
#pragma once

#include <stdatomic.h>

#include "mspacbot/agent/agent.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/media/recorder.h"

/* What the bot is given. */
enum bench_sight { SEE_PIXELS, SEE_SPRITES, SEE_STATE };

/* All that decides a game, except its seed. Threads may share it. */
struct trial {
    const struct agent_type *agent;
    const struct settings *settings;
    struct cabinet_options cabinet;
    int period_ms;
    enum bench_sight sight;
    int lag_frames; /* the key for the picture after step N is first used by step N + lag_frames */
    int jitter_percent;
    int levels;
    bool labels_recordings;            /* with the seed */
    double seconds;                    /* of the game's own time; no limit unless it is above 0 */
    struct recorder_options recording; /* its file, its deaths folder and `overwrites` */

    /* Called after each of the bot's looks; may be nullptr. */
    void (*watch)(void *context, const struct cabinet *cabinet, const struct moment *moment);
    void *watch_context;
};

struct death {
    int level;
    int maze; /* the arcade's 1 to 4, or 0 */
    struct tile tile;
    enum ghost_name ghost;
    int64_t frame;
    const char *cause;
};

enum { MAX_DEATHS = 128 };

/* The cabinet's truth. */
struct outcome {
    struct game_result result;
    struct game_result seen;                 /* what the bot made of it */
    char differences[DIFFERENCES_TEXT_SIZE]; /* with any random mix drawn */
    int death_count;
    struct death deaths[MAX_DEATHS];
};

/* Shared by the games that run together. */
struct trial_control {
    atomic_bool failed;
    atomic_llong frames; /* played so far */
};

/* Until one of them fails, or the user asks for a stop. Games then end as interrupted. */
bool trial_may_go_on(const struct trial_control *control);

/* A game in which nothing is scored for this long ends as out of time. */
enum { STALL_SECONDS = 300 };

/* False, with the cause logged, if a recording failed. */
bool trial_play(const struct trial *trial, int64_t seed, struct trial_control *control,
                struct outcome *outcome);
