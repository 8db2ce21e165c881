#include <math.h>
#include <stdio.h>

#include "exhibit.h"
#include "mspacbot/picture/palette.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"
#include "overlay/stage/intent.h"

enum { ACTOR_RADIUS = 10 };

float exit_distance(const struct world *world, enum ghost_name name, enum direction exit)
{
    return sqrtf((float)target_distance(world_target(world, name), world->game.ghosts[name].ahead, exit));
}

static bool is_wall(const struct maze *maze, int col, int row)
{
    return col < BOARD_COLS && row < BOARD_ROWS && maze->cells[row][col] == MAZE_WALL;
}

/* Joins the middle of each wall tile to those on its right and below. */
static void draw_walls(const struct canvas *canvas, const struct maze *maze, float reach, uint32_t colour)
{
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            if (!is_wall(maze, col, row))
                continue;
            const float right = is_wall(maze, col + 1, row) ? TILE_SIZE : 0;
            const float below = is_wall(maze, col, row + 1) ? TILE_SIZE : 0;
            const bool solid = is_wall(maze, col + 1, row + 1) && below > 0;
            const struct box knot = box_around(stage_tile(tile_at(col, row)), reach, reach);
            const struct box across = {knot.x, knot.y, knot.width + right, knot.height + (solid ? below : 0)};
            canvas_fill(canvas, shape_box(canvas_snapped(canvas, across), reach), colour);
            canvas_fill(canvas,
                        shape_box((struct box){knot.x, knot.y, knot.width, knot.height + below}, reach),
                        colour);
        }
}

static void draw_maze(const struct canvas *canvas, const struct game_rules *rules)
{
    const uint32_t ink = ink_pixel(maze_inks_of(level_colours(rules->level)).fill);
    for (int row = 0; row < BOARD_ROWS; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const struct point centre = stage_tile(tile_at(col, row));
            if (rules->maze.cells[row][col] == MAZE_FLOOR)
                canvas_block(canvas, cell_box(canvas, tile_at(col, row)), COLOUR_BACKGROUND);
            else if (rules->maze.cells[row][col] == MAZE_DOOR)
                canvas_block(canvas, box_around(centre, TILE_SIZE, 1), COLOUR_FAINT);
        }
    draw_walls(canvas, &rules->maze, 4, blended(COLOUR_WALL, ink, 70));
    draw_walls(canvas, &rules->maze, 2.5F, blended(COLOUR_BACKGROUND, ink, 24));
}

/* From her to the tile ahead of her. When she faces up, the arcade's sum spills over to the left. */
static void draw_lead(const struct canvas *canvas, struct point her, struct point ahead, uint32_t colour)
{
    const struct point bend = {her.x, ahead.y};
    canvas_fill(canvas, shape_line(her, bend, 2), colour);
    canvas_fill(canvas, shape_line(bend, ahead, 2), colour);
    canvas_fill(canvas, shape_disc(ahead, 3.5F), colour);
    if (ahead.x != her.x && ahead.y != her.y) {
        struct box tag = tag_box(canvas, bend, "overflow");
        tag.x = bend.x + 6 + tag.width > STAGE_WIDTH ? ahead.x - 12 - tag.width : bend.x + 6;
        draw_tag(canvas, tag, colour, "overflow");
    }
}

/* How the target of a chasing ghost comes about. */
static void draw_construction(const struct canvas *canvas, const struct world *world, enum ghost_name name)
{
    const struct point her = stage_tile(player_tile(&world->game.player));
    const struct point target = target_point(world_target(world, name));
    const uint32_t colour = blended(COLOUR_STAGE, ghost_colour(name), 190);
    if (name == PINKY)
        draw_lead(canvas, her, target, colour);
    else if (name == INKY) {
        const struct point blinky = stage_tile(world->game.ghosts[BLINKY].ahead);
        canvas_fill(canvas, shape_line(blinky, target, 1.5F), colour);
        draw_lead(canvas, her, point_towards(blinky, point_offset(blinky, target), 0.5F), colour);
    } else if (name == SUE)
        canvas_outline(canvas, shape_disc(her, sqrtf(SUE_SHY_DISTANCE) * TILE_SIZE), 1.5F,
                       faded(colour, 0.7F));
}

static void draw_targets(const struct canvas *canvas, const struct exhibit *exhibit, enum ghost_name name)
{
    const struct world *world = &exhibit->world;
    const struct intent intent = intent_of(&world->game, &world->rules, name);
    const bool detailed = !exhibit->plain[name];
    if (intent.target_count == 0)
        return;
    if (detailed && world->mode == MODE_CHASE)
        draw_construction(canvas, world, name);
    for (int i = 0; detailed && i < intent.target_count; i++)
        draw_target(canvas, name, intent.targets[i], nullptr, 0.3F);
    const struct point from = stage_tile(tile_step(intent.ahead, intent.exit));
    draw_target(canvas, name, world_target(world, name), detailed ? &from : nullptr, 1);
}

static void draw_candidate(const struct canvas *canvas, const struct world *world, enum ghost_name name,
                           enum direction exit)
{
    const struct ghost *ghost = &world->game.ghosts[name];
    const uint32_t colour = faded(ghost_colour(name), exit == ghost->next ? 1 : 0.6F);
    const struct point centre = point_towards(stage_tile(ghost->ahead), way_of(exit), TILE_SIZE);
    canvas_fill(canvas, shape_box(box_inset(tile_box(centre), 1, 1), 3), faded(colour, 0.45F));
    if (exit == ghost->next)
        canvas_fill(canvas, shape_arrowhead(point_towards(centre, way_of(exit), 2), way_of(exit), 4),
                    COLOUR_TEXT);
    if (ghost->blue)
        return;
    char text[16];
    snprintf(text, sizeof text, "%.1f", (double)exit_distance(world, name, exit));
    const struct box size = tag_box(canvas, centre, text);
    const float reach = (direction_is_horizontal(exit) ? size.width : size.height) / 2 + TILE_SIZE / 2.0F;
    draw_tag(canvas, tag_box(canvas, point_towards(centre, way_of(exit), reach), text), colour, text);
}

static uint32_t body_colour(const struct ghost *ghost, enum ghost_name name)
{
    return ghost->blue ? COLOUR_EDIBLE : ghost_colour(name);
}

static void draw_next_move(const struct canvas *canvas, const struct world *world, enum ghost_name name)
{
    const struct ghost *ghost = &world->game.ghosts[name];
    if (world->steps > 0)
        draw_previous_cell(canvas, name, world->previous[name]);
    const unsigned choices = world_ghost_decides(world, name) ? ghost_choices(ghost, &world->rules.maze) : 0;
    for (enum direction exit = DIR_UP; exit <= DIR_RIGHT; exit++)
        if (choices >> exit & 1U)
            draw_candidate(canvas, world, name, exit);
    draw_ghost(canvas, stage_tile(ghost->ahead), ACTOR_RADIUS, faded(body_colour(ghost, name), 0.55F),
               intent_of(&world->game, &world->rules, name).exit);
}

void draw_exhibit_stage(const struct canvas *canvas, const struct exhibit *exhibit)
{
    const struct world *world = &exhibit->world;
    const struct canvas stage = canvas_clipped(canvas, stage_box());
    canvas_clear(&stage, COLOUR_STAGE);
    draw_maze(&stage, &world->rules);
    for (enum ghost_name name = BLINKY; name <= SUE; name++)
        draw_targets(&stage, exhibit, name);
    draw_player(&stage, stage_tile(player_tile(&world->game.player)), ACTOR_RADIUS,
                world->game.player.direction);
    for (enum ghost_name name = BLINKY; name <= SUE; name++) {
        const struct ghost *ghost = &world->game.ghosts[name];
        if (!exhibit->plain[name])
            draw_next_move(&stage, world, name);
        draw_ghost(&stage, stage_tile(ghost_tile(ghost)), ACTOR_RADIUS, body_colour(ghost, name),
                   ghost->direction);
    }
    for (enum ghost_name name = BLINKY; name <= SUE && world->mode != MODE_FRIGHTENED; name++)
        draw_target(&stage, name, world_target(world, name), nullptr, 1);
}
