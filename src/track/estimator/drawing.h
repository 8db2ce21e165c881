/* Frees the places of a cast from the offsets in their drawing, and compares them with a game. */
#pragma once

#include "mspacbot/game/game.h"
#include "mspacbot/track/account.h"

enum drawn_as { DRAWN_PLAYER, DRAWN_ENERGISED, DRAWN_GHOST, DRAWN_FRONT_GHOST, DRAWINGS };

/* How far each kind of sprite is drawn from its actor, learnt from where it rides in the corridors. */
struct draw_offsets {
    float x[DRAWINGS], y[DRAWINGS];
};

void draw_offsets_init(struct draw_offsets *offsets);
void draw_offsets_learn(struct draw_offsets *offsets, const struct cast *drawn, const struct game *game);

/* The offsets depend on whether she is energised. */
struct cast cast_as_placed(const struct cast *drawn, const struct draw_offsets *offsets,
                           const struct game *game);

/* In pixels along both axes; 0 for an actor that is not seen. */
int seen_error(const struct seen_actor *seen, int x, int y);

/* Summed over the actors, with a limit for each so that one that is lost does not decide. */
float cast_error(const struct cast *cast, const struct game *game);
