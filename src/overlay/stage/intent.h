/* What a ghost is up to by the game's rules, and how that is drawn. */
#pragma once

#include "mspacbot/game/steering.h"
#include "overlay/draw/canvas.h"

struct intent {
    const char *mode;
    bool steering;    /* it is in the maze, so the rest means something */
    int target_count; /* none if it is blue, or each corner that it may draw */
    struct target targets[SCATTER_CORNERS];
    struct tile ahead;
    enum direction exit; /* from `ahead` */
};

struct intent intent_of(const struct game *game, const struct game_rules *rules, enum ghost_name name);

struct point target_point(struct target target);
/* A frame, of a size that lets those of all four ghosts share a tile, and dashes that lead to it from
 * `from`, unless that is nullptr. A target off the stage is shown at its edge, with an arrow. */
void draw_target(const struct canvas *canvas, enum ghost_name name, struct target target,
                 const struct point *from, float opacity);
void draw_previous_cell(const struct canvas *canvas, enum ghost_name name, struct tile previous);
