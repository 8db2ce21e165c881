/* Shapes, each known by the signed distance to its edge: negative inside. Lengths are in units of the
 * layout, which a canvas scales to pixels. */
#pragma once

struct point {
    float x, y;
};

struct box {
    float x, y, width, height;
};

struct shape {
    /* It may understate the distance, but never overstate it. */
    float (*distance)(const struct shape *shape, struct point at);
    struct box bounds;
    struct point centre;
    struct point reach; /* from the centre to a corner, an end or a tip */
    float radius;
};

struct shape shape_box(struct box box, float corner_radius);
struct shape shape_disc(struct point centre, float radius);
struct shape shape_diamond(struct point centre, float radius);
struct shape shape_line(struct point from, struct point to, float width);
/* `way` has length 1 in these two. */
struct shape shape_arrowhead(struct point centre, struct point way, float radius);
struct shape shape_player(struct point centre, struct point way, float radius);
struct shape shape_ghost(struct point centre, float radius);

static inline struct point point_towards(struct point from, struct point way, float times)
{
    return (struct point){from.x + way.x * times, from.y + way.y * times};
}

static inline struct point point_offset(struct point from, struct point to)
{
    return point_towards(to, from, -1);
}

static inline struct box box_around(struct point centre, float half_width, float half_height)
{
    return (struct box){centre.x - half_width, centre.y - half_height, 2 * half_width, 2 * half_height};
}

static inline struct point box_centre(struct box box)
{
    return (struct point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline struct box box_inset(struct box box, float x, float y)
{
    return (struct box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static inline bool boxes_overlap(struct box a, struct box b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline bool box_holds(struct box box, struct point point)
{
    return boxes_overlap(box, box_around(point, 0, 0));
}

/* These cut a strip off a box and return it. */
struct box box_take_top(struct box *box, float height);
struct box box_take_left(struct box *box, float width);
struct box box_take_right(struct box *box, float width);

/* The cell `index`, in reading order, of a grid that starts at the top of `box` and fills its width. */
struct box box_cell(struct box box, int columns, int index, float row_height, float gap);
