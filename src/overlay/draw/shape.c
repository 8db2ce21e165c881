#include "shape.h"

#include <math.h>

static const float ROOT_HALF = 0.7071F;

static float larger(float a, float b)
{
    return a > b ? a : b;
}

static float length(float x, float y)
{
    return sqrtf(x * x + y * y);
}

/* x runs along the shape's reach, and y is the distance to either side, both in lengths of the reach. */
static struct point along_reach(const struct shape *shape, struct point at)
{
    const struct point offset = point_offset(shape->centre, at);
    const struct point way = shape->reach;
    return (struct point){offset.x * way.x + offset.y * way.y, fabsf(offset.x * way.y - offset.y * way.x)};
}

static float box_distance(const struct shape *shape, struct point at)
{
    const float x = fabsf(at.x - shape->centre.x) - shape->reach.x + shape->radius;
    const float y = fabsf(at.y - shape->centre.y) - shape->reach.y + shape->radius;
    return (x > 0 && y > 0 ? length(x, y) : larger(x, y)) - shape->radius;
}

struct shape shape_box(struct box box, float corner_radius)
{
    const struct point reach = {box.width / 2, box.height / 2};
    return (struct shape){box_distance, box, box_centre(box), reach,
                          fminf(corner_radius, fminf(reach.x, reach.y))};
}

struct shape shape_disc(struct point centre, float radius)
{
    return shape_box(box_around(centre, radius, radius), radius);
}

static float diamond_distance(const struct shape *shape, struct point at)
{
    return (fabsf(at.x - shape->centre.x) + fabsf(at.y - shape->centre.y) - shape->radius) * ROOT_HALF;
}

struct shape shape_diamond(struct point centre, float radius)
{
    return (struct shape){diamond_distance, box_around(centre, radius, radius), centre, {0, 0}, radius};
}

static float line_distance(const struct shape *shape, struct point at)
{
    const struct point local = along_reach(shape, at);
    const float half = length(shape->reach.x, shape->reach.y);
    return length(larger(fabsf(local.x) / half - half, 0), local.y / half) - shape->radius;
}

struct shape shape_line(struct point from, struct point to, float width)
{
    const struct point reach = {(to.x - from.x) / 2, (to.y - from.y) / 2};
    const struct point centre = point_towards(from, reach, 1);
    const float radius = width / 2;
    if (reach.x == 0 || reach.y == 0)
        return shape_box(box_around(centre, fabsf(reach.x) + radius, fabsf(reach.y) + radius), radius);
    return (struct shape){line_distance, box_around(centre, fabsf(reach.x) + radius, fabsf(reach.y) + radius),
                          centre, reach, radius};
}

static float arrowhead_distance(const struct shape *shape, struct point at)
{
    const struct point local = along_reach(shape, at);
    return larger(0.6F * (local.x - shape->radius * 0.7F) + 0.8F * local.y, -local.x - shape->radius * 0.6F);
}

struct shape shape_arrowhead(struct point centre, struct point way, float radius)
{
    return (struct shape){arrowhead_distance, box_around(centre, 1.2F * radius, 1.2F * radius), centre, way,
                          radius};
}

static float player_distance(const struct shape *shape, struct point at)
{
    const struct point local = along_reach(shape, at);
    const float into_mouth = 0.5F * (local.x + 0.25F * shape->radius) - 0.866F * local.y;
    return larger(length(local.x, local.y) - shape->radius, into_mouth);
}

struct shape shape_player(struct point centre, struct point way, float radius)
{
    return (struct shape){player_distance, box_around(centre, radius, radius), centre, way, radius};
}

static float ghost_distance(const struct shape *shape, struct point at)
{
    const float radius = shape->radius;
    const float x = fabsf(at.x - shape->centre.x);
    const float y = at.y - shape->centre.y;
    const float from_notch = fabsf(x - radius / 3);
    const float hem = radius * 0.66F + (from_notch < radius / 3 ? from_notch : radius / 3);
    return larger((y < 0 ? length(x, y) : x) - radius, (y - hem) * ROOT_HALF);
}

struct shape shape_ghost(struct point centre, float radius)
{
    return (struct shape){ghost_distance, box_around(centre, radius, radius), centre, {0, 0}, radius};
}

struct box box_take_top(struct box *box, float height)
{
    box->y += height;
    box->height -= height;
    return (struct box){box->x, box->y - height, box->width, height};
}

struct box box_take_left(struct box *box, float width)
{
    box->x += width;
    box->width -= width;
    return (struct box){box->x - width, box->y, width, box->height};
}

struct box box_take_right(struct box *box, float width)
{
    box->width -= width;
    return (struct box){box->x + box->width, box->y, width, box->height};
}

struct box box_cell(struct box box, int columns, int index, float row_height, float gap)
{
    const float pitch = (box.width + gap) / (float)columns;
    const int row = index / columns;
    return (struct box){box.x + pitch * (float)(index % columns), box.y + row_height * (float)row,
                        pitch - gap, row_height};
}
