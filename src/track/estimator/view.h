/* A sighting in the game's own terms: ghosts by name, and places freed of the offsets in their drawing. */
#pragma once

#include "mspacbot/game/game.h"
#include "mspacbot/vision/sighting.h"

enum drawn_as { DRAWN_PLAYER, DRAWN_ENERGISED, DRAWN_GHOST, DRAWN_FRONT_GHOST, DRAWINGS };

/* How far each kind of sprite is drawn from its actor, learnt from where it rides in the corridors. */
struct draw_offsets {
    float x[DRAWINGS], y[DRAWINGS];
};

struct view {
    struct seen_actor player;
    struct seen_ghost ghosts[GHOSTS]; /* by enum ghost_name */
};

void draw_offsets_init(struct draw_offsets *offsets);
void draw_offsets_learn(struct draw_offsets *offsets, const struct view *drawn, const struct game *game);

/* Blue ghosts and eyes take the name of the nearest ghost of `expected`. */
struct view view_as_drawn(const struct sighting *sighting, const struct game *expected);
/* The offsets depend on whether she is energised. */
struct view view_for(const struct view *drawn, const struct draw_offsets *offsets, const struct game *game);

/* In pixels along both axes; 0 for an actor that is not seen. */
int seen_error(const struct seen_actor *seen, int x, int y);

/* Summed over the actors, with a limit for each so that one that is lost does not decide. */
float view_error(const struct view *view, const struct game *game);
