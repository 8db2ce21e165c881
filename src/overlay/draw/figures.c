#include "figures.h"

#include <math.h>

#include "mspacbot/picture/palette.h"
#include "text.h"
#include "theme.h"

static const float DASH_PITCH = 8;

struct point way_of(enum direction direction)
{
    return (struct point){(float)direction_dx(direction), (float)direction_dy(direction)};
}

uint32_t ghost_colour(enum ghost_name name)
{
    return ink_pixel(ghost_ink(name));
}

const char *ghost_title(enum ghost_name name)
{
    static const char *const TITLES[GHOSTS] = {"Blinky", "Pinky", "Inky", "Sue"};
    return TITLES[name];
}

void draw_eye(const struct canvas *canvas, struct point centre, float radius, enum direction iris,
              float opacity)
{
    canvas_fill(canvas, shape_disc(centre, radius), faded(COLOUR_TEXT, opacity));
    if (iris != DIR_NONE)
        canvas_fill(canvas, shape_disc(point_towards(centre, way_of(iris), radius * 0.42F), radius * 0.58F),
                    faded(ink_pixel(INK_BLUE), opacity));
}

void draw_ghost(const struct canvas *canvas, struct point centre, float radius, uint32_t colour,
                enum direction iris)
{
    canvas_fill(canvas, shape_ghost(centre, radius), colour);
    const struct point face = point_towards(centre, way_of(iris), radius * 0.14F);
    for (int side = -1; side <= 1; side += 2)
        draw_eye(canvas, point_towards(face, (struct point){0.4F * (float)side, -0.2F}, radius),
                 radius * 0.32F, iris, (float)colour_weight(colour) / 256);
}

void draw_player(const struct canvas *canvas, struct point centre, float radius, enum direction facing)
{
    const struct point way = way_of(facing == DIR_NONE ? DIR_LEFT : facing);
    const struct point crown = way_of(way.y == 0 ? DIR_UP : DIR_LEFT);
    const struct point bow = point_towards(point_towards(centre, crown, radius * 0.68F), way, -radius * 0.6F);
    const struct point wing = {(way.x + crown.x) * (float)M_SQRT1_2, (way.y + crown.y) * (float)M_SQRT1_2};
    canvas_fill(canvas, shape_player(centre, way, radius), COLOUR_PLAYER);
    for (int side = -1; side <= 1; side += 2) {
        const struct point inward = point_towards((struct point){0, 0}, wing, (float)-side);
        canvas_fill(canvas,
                    shape_arrowhead(point_towards(bow, inward, -radius * 0.2F), inward, radius * 0.42F),
                    COLOUR_DANGER);
    }
    canvas_fill(canvas, shape_disc(point_towards(centre, crown, radius * 0.5F), radius * 0.12F),
                COLOUR_STAGE);
}

void draw_arrowhead(const struct canvas *canvas, struct point centre, float radius, enum direction direction,
                    uint32_t colour)
{
    if (direction == DIR_NONE)
        return;
    canvas_fill(canvas, shape_arrowhead(centre, way_of(direction), radius + 2), faded(COLOUR_STAGE, 0.7F));
    canvas_fill(canvas, shape_arrowhead(centre, way_of(direction), radius), colour);
}

void draw_dashes(const struct canvas *canvas, struct point from, struct point to, float width,
                 uint32_t colour)
{
    const struct point span = point_offset(from, to);
    const int count = (int)ceilf(hypotf(span.x, span.y) / DASH_PITCH);
    for (int i = 0; i < count; i++)
        canvas_fill(canvas,
                    shape_line(point_towards(from, span, ((float)i + 0.3F) / (float)count),
                               point_towards(from, span, ((float)i + 0.7F) / (float)count), width),
                    colour);
}

void draw_cross(const struct canvas *canvas, struct point centre, float radius, uint32_t colour)
{
    for (int side = -1; side <= 1; side += 2) {
        const struct point arm = {radius, radius * (float)side};
        canvas_fill(canvas, shape_line(point_towards(centre, arm, -1), point_towards(centre, arm, 1), 2),
                    colour);
    }
}

struct box tag_box(const struct canvas *canvas, struct point centre, const char *text)
{
    return box_around(centre, text_width(canvas, TYPE_SMALL, text) / 2 + 3.5F, 7);
}

void draw_tag(const struct canvas *canvas, struct box box, uint32_t colour, const char *text)
{
    canvas_fill(canvas, shape_box(canvas_snapped(canvas, box), 4), faded(COLOUR_BACKGROUND, 0.9F));
    canvas_outline(canvas, shape_box(canvas_snapped(canvas, box), 4), 1, colour);
    const uint32_t pale = faded(blended(colour, COLOUR_TEXT, 150), (float)colour_weight(colour) / 256);
    text_line(canvas, box, (struct style){TYPE_SMALL, pale, ALIGN_CENTRE}, "%s", text);
}

struct box draw_card(const struct canvas *canvas, struct box box, const char *heading)
{
    canvas_fill(canvas, shape_box(box, 7), COLOUR_CARD);
    struct box inside = box_inset(box, 10, 6);
    if (heading)
        text_line(canvas, box_take_top(&inside, 15),
                  (struct style){TYPE_SMALL_BOLD, COLOUR_FAINT, ALIGN_LEFT}, "%s", heading);
    return inside;
}
