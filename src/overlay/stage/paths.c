#include <math.h>
#include <stdlib.h>

#include "layers.h"
#include "mspacbot/base/numbers.h"
#include "overlay/draw/figures.h"
#include "overlay/draw/theme.h"
#include "overlay/layout.h"

enum { ACTOR_RADIUS = 14 };

static uint32_t role_colour(enum path_role role)
{
    static const uint32_t COLOURS[] = {
        [PATH_CHOSEN] = COLOUR_GOOD, [PATH_BRANCH] = COLOUR_BRANCH, [PATH_DEADLY] = COLOUR_DANGER};
    return role >= PATH_BLINKY ? ghost_colour((enum ghost_name)(role - PATH_BLINKY)) : COLOURS[role];
}

static bool is_shown(const struct note_path *path, unsigned roles)
{
    return path->length > 0 && (roles >> path->role & 1U);
}

static void draw_segment(const struct canvas *canvas, struct tile from, struct tile to, float width,
                         uint32_t colour)
{
    const struct shape line = shape_line(stage_tile(from), stage_tile(to), width);
    const bool straight = from.col == to.col || from.row == to.row;
    canvas_fill(canvas, straight ? shape_box(canvas_snapped(canvas, line.bounds), width / 2) : line, colour);
}

/* A step through a tunnel leaves by one side and comes in by the other. */
static void draw_step(const struct canvas *canvas, struct tile from, struct tile to, float width,
                      uint32_t colour)
{
    const int lap = abs(to.col - from.col) > BOARD_COLS / 2 ? sign_of(to.col - from.col) * WRAP_COLS : 0;
    draw_segment(canvas, from, tile_at(to.col - lap, to.row), width, colour);
    if (lap != 0)
        draw_segment(canvas, tile_at(from.col + lap, from.row), to, width, colour);
}

static enum direction last_direction(const struct note_path *path)
{
    for (enum direction way = DIR_UP; way <= DIR_RIGHT && path->length > 1; way++)
        if (tile_equal(tile_step(path->tiles[path->length - 2], way), path->tiles[path->length - 1]))
            return way;
    return DIR_NONE;
}

static struct point end_of(const struct note_path *path)
{
    return stage_tile(path->tiles[path->length - 1]);
}

static void draw_route(const struct canvas *canvas, const struct note_path *path)
{
    const uint32_t colour = role_colour(path->role);
    const bool chosen = path->role == PATH_CHOSEN;
    if (chosen)
        draw_arrowhead(canvas, end_of(path), 9, last_direction(path), colour);
    for (int i = 1; i < path->length; i++)
        draw_step(canvas, path->tiles[i - 1], path->tiles[i], chosen ? 6 : 2, colour);
    if (path->role == PATH_DEADLY)
        draw_cross(canvas, end_of(path), 4.5F, colour);
    else
        canvas_fill(canvas, shape_disc(end_of(path), 3.5F), colour);
}

/* Each ghost keeps to one corner of the tiles, and its dots shrink with time. */
static void draw_forecast(const struct canvas *canvas, const struct note_path *path)
{
    static const struct point LANES[GHOSTS] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    const uint32_t colour = role_colour(path->role);
    struct point last = {0, 0};
    for (int i = 0; i < path->length; i++) {
        const struct point dot =
            point_towards(stage_tile(path->tiles[i]), LANES[path->role - PATH_BLINKY], 6);
        if (i > 0 && fabsf(dot.x - last.x) <= TILE_SIZE)
            canvas_fill(canvas, shape_line(last, dot, 2), faded(colour, 0.4F));
        canvas_fill(canvas, shape_disc(dot, 3 - 1.4F * (float)i / (float)path->length), colour);
        last = dot;
    }
}

void draw_paths(const struct canvas *canvas, const struct notes *notes, unsigned roles)
{
    static const enum path_role BACK_TO_FRONT[] = {PATH_BLINKY, PATH_PINKY,  PATH_INKY,  PATH_SUE,
                                                   PATH_DEADLY, PATH_BRANCH, PATH_CHOSEN};
    for (int depth = 0; depth < COUNT_OF(BACK_TO_FRONT); depth++)
        for (int i = 0; i < notes->path_count; i++) {
            const struct note_path *path = &notes->paths[i];
            if (is_shown(path, roles & 1U << BACK_TO_FRONT[depth]))
                (path->role >= PATH_BLINKY ? draw_forecast : draw_route)(canvas, path);
        }
}

/* What a label must not cover. */
struct taken {
    int count;
    struct box boxes[1 + GHOSTS + MAX_NOTE_PATHS];
};

static void take_actor(struct taken *taken, const struct board_actor *actor)
{
    if (actor->present)
        taken->boxes[taken->count++] =
            box_around(stage_point(actor->x, actor->y), ACTOR_RADIUS, ACTOR_RADIUS);
}

static bool is_free(const struct taken *taken, struct box box)
{
    for (int i = 0; i < taken->count; i++)
        if (boxes_overlap(taken->boxes[i], box))
            return false;
    return true;
}

/* At the first free place round the path's end. Where there is none, it is left out. */
static void place_label(const struct canvas *canvas, const struct note_path *path, struct taken *taken)
{
    static const struct point PLACES[] = {{0, -1}, {0, 1}, {1, 0},   {-1, 0}, {1, -1},
                                          {-1, 1}, {1, 1}, {-1, -1}, {0, -2}, {0, 2}};
    const struct box centred = tag_box(canvas, end_of(path), path->label);
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        struct box box = centred;
        box.x = fminf(fmaxf(box.x + PLACES[i].x * (box.width / 2 + 9), 1), STAGE_WIDTH - 1 - box.width);
        box.y += PLACES[i].y * TILE_SIZE;
        if (is_free(taken, box)) {
            taken->boxes[taken->count++] = box;
            draw_tag(canvas, box, role_colour(path->role), path->label);
            return;
        }
    }
}

void draw_path_labels(const struct canvas *canvas, const struct notes *notes, unsigned roles,
                      const struct board *board)
{
    struct taken taken = {0};
    take_actor(&taken, &board->player);
    for (int name = 0; name < GHOSTS; name++)
        take_actor(&taken, &board->ghosts[name].actor);
    for (int role = PATH_CHOSEN; role <= PATH_SUE; role++)
        for (int i = 0; i < notes->path_count; i++)
            if (is_shown(&notes->paths[i], roles & 1U << role) && notes->paths[i].label[0])
                place_label(canvas, &notes->paths[i], &taken);
}
