#include "figures.h"

#define AT(x, y) ((struct spot){(float)(x), (float)(y)})

static const union mask NOTHING;

static union mask disc(struct spot centre, float width)
{
    return mask_oval(centre, width, width);
}

/* A shape in one hue, with trimmings in another, on black. */
static struct figure plain_figure(enum hue hue, union mask shape, enum hue trim_hue, union mask trim)
{
    const union mask body = mask_without(shape, trim), outline = mask_or(shape, trim);
    return (struct figure){.hue = hue,
                           .trim_hue = trim_hue,
                           .astray_penalty = 2,
                           .stride = 2,
                           .outline = outline,
                           .body = body,
                           .trim = trim,
                           .solid = body,
                           .clear = mask_not(outline)};
}

static union mask both_eyes(union mask left_eye)
{
    enum { EYE_SPACING_PX = 6 };
    return mask_or(left_eye, mask_moved(left_eye, EYE_SPACING_PX, 0));
}

/* Two upright ovals that lean the way they look, each with an iris at that edge. */
static struct figure eyes_figure(enum direction look, int drop)
{
    const int dx = direction_dx(look), dy = direction_dy(look);
    const int x = 4 + dx, y = drop + (look == DIR_UP ? 4 : 6 + dy);
    const int iris_top = look == DIR_UP ? y - 2 : y + dy;
    const union mask white = mask_oval(AT(x + 0.5, y), 4, 5);
    const union mask iris = mask_box(x + dx, iris_top, x + dx + 1, iris_top + 1);
    struct figure figure = plain_figure(HUE_WHITE, both_eyes(white), HUE_BLUE, both_eyes(iris));
    figure.variety = (int)look;
    figure.stride = 1;
    return figure;
}

/* A dome on a box, 14 pixels each way. The dome may be rounder or less so, and the hem waves. */
static struct figure ghost_figure(enum hue hue, union mask face)
{
    const union mask cell = mask_box(1, 1, 14, 14), skirt = mask_box(1, 7, 14, 14);
    const union mask slim = mask_and(cell, mask_or(mask_oval(AT(7.5, 8), 13.5F, 14.6F), skirt));
    struct figure figure = plain_figure(hue, mask_and(slim, mask_box(1, 1, 14, 13)), hue, NOTHING);
    figure.solid = mask_and(slim, mask_box(1, 1, 14, 12));
    figure.outline = mask_and(cell, mask_or(disc(AT(7.5, 7.5), 15), skirt));
    figure.clear = mask_not(figure.outline);
    figure.face = face;
    return figure;
}

static struct figure with_eyes(struct figure ghost, const struct figure *eyes)
{
    ghost.body = mask_without(ghost.body, eyes->outline);
    ghost.clear = mask_or(ghost.clear, eyes->outline);
    ghost.trim_hue = eyes->trim_hue;
    ghost.trim = eyes->trim;
    return ghost;
}

static struct figure frightened_figure(enum hue hue, enum hue face_hue)
{
    const union mask eyes = mask_or(mask_box(5, 6, 6, 7), mask_box(9, 6, 10, 7));
    struct figure figure = ghost_figure(hue, mask_or(mask_grown(eyes), mask_box(2, 10, 13, 11)));
    /* All of the hem counts, as it may be all that places one against another of its colour. */
    figure.body = mask_or(mask_without(figure.body, eyes), mask_box(1, 14, 14, 14));
    figure.clear = mask_or(figure.clear, eyes);
    figure.trim_hue = face_hue;
    figure.trim = eyes;
    return figure;
}

static union mask facing(union mask facing_right, enum direction direction)
{
    static const int QUARTER_TURNS[DIRECTIONS] = {[DIR_DOWN] = 1, [DIR_UP] = 3};
    union mask mask = direction == DIR_LEFT ? mask_mirrored(facing_right) : facing_right;
    for (int turn = 0; turn < QUARTER_TURNS[direction]; turn++)
        mask = mask_turned_clockwise(mask);
    return mask;
}

/* A disc less a wedge, with a bow on the back of her head and lips at the wedge's ends. The disc is a
 * pixel off the middle of the cell and turns with her, so her place depends on her facing. */
static struct figure player_figure(enum direction direction, int mouth)
{
    static const struct {
        float slope;
        struct spot lip_from, lip_to;
    } SHAPES[MOUTH_SHAPES] = {{0, {13.6F, 7.5F}, {15, 7.5F}},
                              {0.36F, {12, 5}, {13, 5}},
                              {0.65F, {11, 4}, {12, 3.5F}},
                              {1.1F, {10, 3}, {11, 2}}};
    const union mask gap = mouth == 0 ? NOTHING : mask_wedge(AT(5.5, 8), SHAPES[mouth].slope);
    const struct spot from = SHAPES[mouth].lip_from, to = SHAPES[mouth].lip_to;
    const union mask lips =
        mask_or(mask_stroke(from, to, 1.4F), mask_stroke(AT(from.x, 16 - from.y), AT(to.x, 16 - to.y), 1.4F));
    const union mask bow = mask_stroke(AT(2, 5), AT(5, 2), 3);
    struct figure figure =
        plain_figure(HUE_YELLOW, facing(mask_without(disc(AT(8, 8), 13.2F), gap), direction), HUE_RED,
                     facing(mask_or(bow, lips), direction));
    figure.face = mask_and(figure.outline, facing(mask_or(bow, mask_box(5, 4, 8, 6)), direction));
    /* Shut, her mouth may be a dark line, or nothing. */
    if (mouth == 0)
        figure.body = mask_without(figure.body, facing(mask_box(9, 8, 15, 8), direction));
    figure.solid = mask_without(figure.body, figure.face);
    figure.variety = (int)direction;
    return figure;
}

/* Fruit is drawn in many ways, so it is placed above all by the box that it fills. */
static struct figure fruit_figure(enum fruit_kind kind, union mask box, struct figure figure)
{
    figure.variety = (int)kind;
    figure.outline = box;
    figure.clear = mask_not(box);
    figure.astray_penalty = 7;
    return figure;
}

static void init_round_fruit(struct figure fruit[])
{
    const union mask box = mask_box(2, 2, 13, 13);
    const union mask cherries = mask_or(disc(AT(4.3, 9), 6), disc(AT(10, 10.5), 6.2F));
    fruit[CHERRY] =
        fruit_figure(CHERRY, box, plain_figure(HUE_RED, cherries, HUE_ORANGE, mask_box(5, 2, 13, 6)));
    const union mask berry = mask_or(mask_oval(AT(7, 6.7), 11, 7), disc(AT(7, 9), 8.2F));
    fruit[STRAWBERRY] = fruit_figure(STRAWBERRY, mask_box(2, 2, 12, 13),
                                     plain_figure(HUE_RED, berry, HUE_GREEN, mask_oval(AT(7, 3.4), 7, 2.6F)));
    fruit[ORANGE] = fruit_figure(
        ORANGE, box,
        plain_figure(HUE_ORANGE, mask_oval(AT(7.5, 8.8), 12.6F, 9.6F), HUE_GREEN, mask_box(3, 2, 12, 3)));
    fruit[APPLE] = fruit_figure(
        APPLE, box,
        plain_figure(HUE_RED, mask_oval(AT(7.5, 8), 12.6F, 11.4F), HUE_ORANGE, mask_box(7, 2, 9, 3)));
    const union mask pear = mask_or(disc(AT(8, 10.5), 9), mask_oval(AT(8, 7), 5, 9));
    fruit[PEAR] =
        fruit_figure(PEAR, mask_box(4, 1, 12, 14), plain_figure(HUE_GREEN, pear, HUE_GREEN, NOTHING));
}

static void init_thin_fruit(struct figure fruit[])
{
    const union mask hole = mask_oval(AT(4.5, 6), 3, 4), holes = mask_or(hole, mask_mirrored(hole));
    const union mask box = mask_box(1, 2, 14, 14);
    fruit[PRETZEL] =
        fruit_figure(PRETZEL, box, plain_figure(HUE_ORANGE, mask_without(box, holes), HUE_ORANGE, NOTHING));
    fruit[PRETZEL].clear = mask_or(fruit[PRETZEL].clear, holes);
    fruit[PRETZEL].solid = mask_or(mask_box(1, 5, 2, 8), mask_box(13, 5, 14, 8));

    /* A banana may curve either way. */
    const union mask curve = mask_or(
        mask_stroke(AT(12, 4), AT(11, 8), 3.4F),
        mask_or(mask_stroke(AT(10.5, 8.5), AT(7, 11.3), 4), mask_stroke(AT(3.5, 11.5), AT(6, 12), 2.5F)));
    fruit[BANANA] =
        fruit_figure(BANANA, mask_box(2, 1, 13, 13), plain_figure(HUE_YELLOW, curve, HUE_YELLOW, NOTHING));
    fruit[FRUIT_KINDS] = fruit[BANANA];
    fruit[FRUIT_KINDS].body = fruit[FRUIT_KINDS].solid = mask_mirrored(curve);
}

void figures_init(struct figures *figures)
{
    union mask any_eyes = {0};
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        figures->eyes[way] = eyes_figure(way, 0);
        any_eyes = mask_or(any_eyes, figures->eyes[way].outline);
        for (int mouth = 0; mouth < MOUTH_SHAPES; mouth++)
            figures->player[(int)way * MOUTH_SHAPES + mouth] = player_figure(way, mouth);
    }
    figures->eyes[DIRECTIONS] = eyes_figure(DIR_UP, 1);
    static const enum hue HUNTERS[GHOSTS] = {HUE_RED, HUE_PINK, HUE_CYAN, HUE_ORANGE};
    for (int look = 0; look < GHOSTS; look++) {
        figures->ghosts[look] = ghost_figure(HUNTERS[look], any_eyes);
        for (int i = 0; i < EYE_FIGURES; i++)
            figures->hunters[look][i] = with_eyes(figures->ghosts[look], &figures->eyes[i]);
    }
    figures->ghosts[LOOK_BLUE] = frightened_figure(HUE_BLUE, HUE_PINK);
    figures->ghosts[LOOK_WHITE] = frightened_figure(HUE_WHITE, HUE_RED);

    figures->disc = plain_figure(HUE_YELLOW, disc(AT(7.5, 7.5), 13.2F), HUE_YELLOW, NOTHING);
    figures->disc.solid = NOTHING;
    init_round_fruit(figures->fruit);
    init_thin_fruit(figures->fruit);
    /* The number starts at the cell's left edge, however wide it is. */
    figures->ghost_points = plain_figure(HUE_CYAN, mask_box(1, 5, 15, 11), HUE_CYAN, mask_box(0, 5, 0, 11));
    figures->ghost_points.solid = NOTHING;
}
