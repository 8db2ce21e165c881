#include "intent.h"
#include "layers.h"
#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

enum { HEADING_OFFSET = 20, EYE_OFFSET = 14, HIDDEN_RING_RADIUS = 15 };

uint32_t mood_colour(enum ghost_name name, enum ghost_mood mood)
{
    static const uint32_t COLOURS[] = {
        [MOOD_EDIBLE] = COLOUR_EDIBLE, [MOOD_FLASHING] = COLOUR_BRANCH, [MOOD_EYES] = COLOUR_FAINT};
    return mood == MOOD_DANGEROUS ? ghost_colour(name) : COLOURS[mood];
}

/* One that is deep in a tunnel waits at its mouth. */
static struct point actor_point(const struct board_actor *actor)
{
    return stage_point(clamp_int(actor->x, -1, SCREEN_WIDTH - 1), actor->y);
}

static void draw_heading(const struct canvas *canvas, const struct board_actor *actor, uint32_t colour)
{
    if (actor->present)
        draw_arrowhead(canvas, point_towards(actor_point(actor), way_of(actor->heading), HEADING_OFFSET), 5,
                       actor->heading, colour);
}

void draw_headings(const struct canvas *canvas, const struct board *board)
{
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        if (ghost->in_house)
            continue;
        draw_heading(canvas, &ghost->actor, ghost_colour(name));
        if (!ghost->actor.present || ghost->iris == DIR_NONE)
            continue;
        const struct point eye = point_towards(actor_point(&ghost->actor), (struct point){1, -1}, EYE_OFFSET);
        canvas_fill(canvas, shape_disc(eye, 6.5F), COLOUR_STAGE);
        draw_eye(canvas, eye, 5, ghost->iris, 1);
    }
    draw_heading(canvas, &board->player, COLOUR_PLAYER);
}

static bool ring_if_hidden(const struct canvas *canvas, const struct board_actor *actor)
{
    if (!actor->present || !actor->remembered)
        return false;
    canvas_outline(canvas, shape_disc(actor_point(actor), HIDDEN_RING_RADIUS), 2, COLOUR_TELEPORTER);
    return true;
}

void draw_hidden_actors(const struct canvas *canvas, const struct board *board)
{
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct board_ghost *ghost = &board->ghosts[name];
        if (ring_if_hidden(canvas, &ghost->actor))
            draw_ghost(canvas, actor_point(&ghost->actor), 9, faded(mood_colour(name, ghost->mood), 0.8F),
                       ghost->actor.heading);
    }
    if (ring_if_hidden(canvas, &board->player))
        draw_player(canvas, actor_point(&board->player), 9, board->player.heading);
}

static void draw_next_turn(const struct canvas *canvas, enum ghost_name name, const struct intent *intent,
                           enum direction heading)
{
    if (intent->exit == heading)
        return;
    const struct point bend = stage_tile(intent->ahead);
    const struct point tip = point_towards(bend, way_of(intent->exit), 1.4F * TILE_SIZE);
    draw_arrowhead(canvas, tip, 6, intent->exit, ghost_colour(name));
    canvas_fill(canvas, shape_line(point_towards(bend, way_of(heading), -TILE_SIZE / 2.0F), bend, 3),
                ghost_colour(name));
    canvas_fill(canvas, shape_line(bend, tip, 3), ghost_colour(name));
}

static void draw_ghost_intent(const struct canvas *canvas, const struct estimate *estimate,
                              enum ghost_name name, struct point place)
{
    const struct intent intent = intent_of(&estimate->game, &estimate->rules, name);
    const bool certain = intent.target_count == 1;
    for (int i = 0; i < intent.target_count; i++)
        draw_target(canvas, name, intent.targets[i], certain ? &place : nullptr, certain ? 1 : 0.4F);
    if (intent.steering)
        draw_next_turn(canvas, name, &intent, estimate->game.ghosts[name].direction);
}

void draw_ghost_intents(const struct canvas *canvas, const struct board *board)
{
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct board_actor *actor = &board->ghosts[name].actor;
        if (actor->present && board->estimate.valid)
            draw_ghost_intent(canvas, &board->estimate, name, actor_point(actor));
    }
}

/* The tile behind the ghost or, just after a corner, the only other one. DIR_NONE if that cannot be told. */
static enum direction way_back(const struct maze *maze, const struct board_actor *ghost)
{
    if (!ghost->present || ghost->heading == DIR_NONE || !maze_is_floor(maze, ghost->tile))
        return DIR_NONE;
    if (maze_is_open(maze, ghost->tile, direction_opposite(ghost->heading)))
        return direction_opposite(ghost->heading);
    const unsigned others = maze_exits(maze, ghost->tile) & ~(1U << ghost->heading);
    return __builtin_popcount(others) == 1 ? (enum direction)__builtin_ctz(others) : DIR_NONE;
}

void draw_previous_cells(const struct canvas *canvas, const struct board *board)
{
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct board_actor *ghost = &board->ghosts[name].actor;
        const enum direction back = way_back(&board->maze, ghost);
        if (back != DIR_NONE)
            draw_previous_cell(canvas, name, tile_step(ghost->tile, back));
    }
}
