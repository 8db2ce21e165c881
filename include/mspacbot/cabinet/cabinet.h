/* The practice machine: the game with its attract loop, coin slot and HUD. Held keys go in, tiles and
 * sprites come out (see painter.h for pixels). It does no I/O and reads no clock. */
#pragma once

#include "mspacbot/cabinet/art.h"
#include "mspacbot/cabinet/differences.h"
#include "mspacbot/game/game.h"
#include "mspacbot/result/result.h"

struct maze_source;

/* What is pointed to must outlive the cabinet, and may be shared between threads. */
struct cabinet_options {
    uint64_t seed; /* of the first game; each later one takes the next number */
    int level;     /* where a game starts, from 1 */
    int lives;
    struct differences differences;  /* a random mix is drawn from `seed` */
    const struct maze_source *mazes; /* nullptr for the arcade's */
    const struct art *art;
};

/* What is held during a frame. Coin and start act when they go down. */
struct cabinet_inputs {
    enum direction stick;
    bool coin, start;
};

enum cabinet_mode {
    CABINET_SELF_TEST, /* a screen of garbage after a reset */
    CABINET_TITLE,
    CABINET_DEMO,
    CABINET_PUSH_START,
    CABINET_GAME,
    CABINET_INTERMISSION, /* within a game */
};

struct cabinet;

/* Switched on, at the title screen. */
struct cabinet *cabinet_create(const struct cabinet_options *options);
void cabinet_destroy(struct cabinet *cabinet);

/* Starts a game with no coin, at the first frame of PLAYER ONE. */
void cabinet_start_game(struct cabinet *cabinet);

/* One frame. Returns bits of enum game_event, and none for the demo. */
unsigned cabinet_step(struct cabinet *cabinet, struct cabinet_inputs inputs);

/* The pointers below hold until the cabinet is destroyed; what they point to changes with each step. */

enum cabinet_mode cabinet_mode(const struct cabinet *cabinet);
/* With the random mix drawn. */
const struct cabinet_options *cabinet_options(const struct cabinet *cabinet);

/* The game or the demo as it is now, which is what the tiles show. */
const struct game *cabinet_game(const struct cabinet *cabinet);
/* The same one frame ago, which is what the sprites show. */
const struct game *cabinet_shown_game(const struct cabinet *cabinet);
const struct game_rules *cabinet_rules(const struct cabinet *cabinet);

/* Of the game under way, with `end` END_INTERRUPTED, or else of the last one. */
const struct game_result *cabinet_result(const struct cabinet *cabinet);

const struct video *cabinet_video(const struct cabinet *cabinet);
