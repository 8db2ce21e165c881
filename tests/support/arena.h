/* A game that a test arranges by hand. Tiles are the board's, and places the screen's. */
#pragma once

#include "mspacbot/base/numbers.h"
#include "mspacbot/game/game.h"
#include "support/test.h"

enum { NO_GHOSTS = 15 };

/* As `absent_ghosts`. */
#define ONLY(ghost) (NO_GHOSTS & ~(1U << (ghost)))

#define assert_at(actor, expected_x, expected_y)                                                             \
    do {                                                                                                     \
        assert_int_equal((actor).x, expected_x);                                                             \
        assert_int_equal((actor).y, expected_y);                                                             \
    } while (0)

struct arena {
    struct game game;
    struct game_rules rules;
    struct rng rng;
    int fixed_draw; /* every random draw gives this, unless it is negative */
};

/* With three lives, just before frame 1. */
struct arena arena_start(int level, struct game_variant variant);

/* Returns all that happened, as bits of enum game_event. */
unsigned arena_run(struct arena *arena, int frames, enum direction key);
/* Returns how many frames the phase went on for. */
int arena_finish_phase(struct arena *arena);

/* Takes the dots away without ending the level. */
void arena_clear_dots(struct arena *arena);
/* Puts her where no ghost can come. */
void arena_shelter_player(struct arena *arena);
/* These put an actor at the centre of a tile. */
void arena_put_player(struct arena *arena, int col, int row, enum direction direction);
void arena_put_ghost(struct arena *arena, enum ghost_name name, int col, int row, enum direction direction);

/* Has her eat a power pill, or a pill, at once, in a corridor of the first rows; then shelters her. */
void arena_feed(struct arena *arena, bool power);
