#include "intent.h"

#include <math.h>

#include "overlay/draw/figures.h"
#include "overlay/layout.h"

static const char *mode_of(const struct game *game, const struct game_rules *rules, enum ghost_name name)
{
    static const char *const PLACES[] = {[GHOST_EYES] = "going home",
                                         [GHOST_ENTERING] = "going home",
                                         [GHOST_WAITING] = "in the house",
                                         [GHOST_LEAVING] = "coming out",
                                         [GHOST_ABSENT] = "absent"};
    const struct ghost *ghost = &game->ghosts[name];
    if (ghost->place != GHOST_OUT)
        return PLACES[ghost->place];
    if (ghost->blue)
        return "frightened";
    if (ghost_draws_corners(game, rules, name))
        return "any corner";
    if (name == BLINKY && game->elroy > 0)
        return "Cruise Elroy";
    return game_is_scattering(game, rules) ? "scatter" : "chase";
}

struct intent intent_of(const struct game *game, const struct game_rules *rules, enum ghost_name name)
{
    const struct ghost *ghost = &game->ghosts[name];
    struct intent intent = {
        .mode = mode_of(game, rules, name),
        .steering = ghost->place == GHOST_OUT || ghost->place == GHOST_EYES,
        .ahead = ghost->ahead,
        .exit = ghost->must_reverse ? direction_opposite(ghost->direction) : ghost->next,
    };
    const bool hunts = ghost->place == GHOST_OUT && !ghost->blue
                       && policy_has_target(&rules->policies[name][ghost_mode(game, rules, name, false)]);
    if (hunts || ghost->place == GHOST_EYES)
        intent.target_count = ghost_draws_corners(game, rules, name) ? SCATTER_CORNERS : 1;
    for (int corner = 0; corner < intent.target_count; corner++)
        intent.targets[corner] = ghost_target(game, rules, name, corner);
    return intent;
}

struct point target_point(struct target target)
{
    return point_towards(stage_tile(tile_at(0, 0)), (struct point){(float)target.col, (float)target.row},
                         TILE_SIZE);
}

static struct point kept_on_stage(struct point point)
{
    const struct box room = box_inset(stage_box(), TILE_SIZE / 2.0F, TILE_SIZE / 2.0F);
    return (struct point){fminf(fmaxf(point.x, room.x), room.x + room.width),
                          fminf(fmaxf(point.y, room.y), room.y + room.height)};
}

void draw_target(const struct canvas *canvas, enum ghost_name name, struct target target,
                 const struct point *from, float opacity)
{
    static const float INSETS[GHOSTS] = {[BLINKY] = -2, [PINKY] = 0, [INKY] = 2, [SUE] = -4};
    const uint32_t colour = faded(ghost_colour(name), opacity);
    const struct point shown = kept_on_stage(target_point(target));
    if (from)
        draw_dashes(canvas, *from, shown, 1, faded(colour, 0.55F));
    const struct box frame = canvas_snapped(canvas, box_inset(tile_box(shown), INSETS[name], INSETS[name]));
    canvas_outline(canvas, shape_box(frame, 3), 2, colour);
    const struct point beyond = point_offset(shown, target_point(target));
    const float distance = hypotf(beyond.x, beyond.y);
    if (distance > 0)
        canvas_fill(canvas,
                    shape_arrowhead(shown, (struct point){beyond.x / distance, beyond.y / distance}, 4),
                    colour);
}

void draw_previous_cell(const struct canvas *canvas, enum ghost_name name, struct tile previous)
{
    const struct box cell = tile_box(stage_tile(previous));
    canvas_fill(canvas, shape_box(box_inset(cell, 1, 1), 3), faded(ghost_colour(name), 0.4F));
}
