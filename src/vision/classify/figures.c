#include "figures.h"

#define AT(x, y) ((struct spot){(float)(x), (float)(y)})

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
static struct figure eyes_figure(enum direction look)
{
    const int dx = direction_dx(look), dy = direction_dy(look);
    const int x = 4 + dx, y = look == DIR_UP ? 4 : 6 + dy;
    const int iris_top = look == DIR_UP ? y - 2 : y + dy;
    const union mask white = mask_oval(AT(x + 0.5, y), 4, 5);
    const union mask iris = mask_box(x + dx, iris_top, x + dx + 1, iris_top + 1);
    return plain_figure(HUE_WHITE, both_eyes(white), HUE_BLUE, both_eyes(iris));
}

/* A dome on a box, 14 pixels each way. The hem waves, so its two rows may be black. */
static struct figure ghost_figure(enum hue hue, union mask face)
{
    const union mask outline = mask_or(mask_oval(AT(7.5, 8), 13.5F, 14.6F), mask_box(1, 7, 14, 14));
    struct figure figure = plain_figure(hue, mask_and(outline, mask_box(1, 1, 14, 14)), hue, (union mask){0});
    figure.solid = mask_and(outline, mask_box(1, 1, 14, 12));
    figure.face = face;
    return figure;
}

static struct figure frightened_figure(enum hue hue)
{
    const union mask eyes = mask_or(mask_box(5, 6, 6, 7), mask_box(9, 6, 10, 7));
    struct figure figure = ghost_figure(hue, mask_or(mask_grown(eyes), mask_box(2, 10, 13, 11)));
    figure.body = mask_without(figure.body, eyes);
    figure.clear = mask_or(figure.clear, eyes);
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
    } SHAPES[MOUTHS] = {{0, {15, 7}, {15, 8}}, {0.36F, {12, 5}, {13, 5}}, {1.1F, {10, 3}, {11, 2}}};
    const union mask gap = mouth == 0 ? (union mask){0} : mask_wedge(AT(5.5, 8), SHAPES[mouth].slope);
    const struct spot from = SHAPES[mouth].lip_from, to = SHAPES[mouth].lip_to;
    const union mask lips =
        mask_or(mask_stroke(from, to, 1), mask_stroke(AT(from.x, 16 - from.y), AT(to.x, 16 - to.y), 1));
    const union mask bow = mask_stroke(AT(2, 5), AT(5, 2), 3);
    struct figure figure =
        plain_figure(HUE_YELLOW, facing(mask_without(disc(AT(8, 8), 13.2F), gap), direction), HUE_RED,
                     facing(mask_or(bow, lips), direction));
    figure.face = mask_and(figure.outline, facing(mask_or(bow, mask_box(5, 4, 8, 6)), direction));
    figure.solid = mask_without(figure.solid, figure.face);
    return figure;
}

static void init_fruit(struct figure fruit[FRUIT_KINDS])
{
    const union mask stalks =
        mask_or(mask_stroke(AT(6, 5.5), AT(12.5, 2.3), 1.5F), mask_stroke(AT(9, 8), AT(11.5, 3), 1.1F));
    fruit[CHERRY] =
        plain_figure(HUE_RED, mask_or(disc(AT(4.4, 8.5), 6), disc(AT(9.5, 10.5), 6.2F)), HUE_ORANGE, stalks);
    fruit[STRAWBERRY] = plain_figure(HUE_RED, mask_or(mask_oval(AT(7, 6.7), 11, 7), disc(AT(7, 9), 8.2F)),
                                     HUE_GREEN, mask_oval(AT(7, 3.4), 7, 2.6F));
    fruit[ORANGE] =
        plain_figure(HUE_ORANGE, mask_oval(AT(7.5, 9), 12.6F, 9.4F), HUE_GREEN, mask_oval(AT(10, 3), 5, 3));
    const union mask loops =
        mask_or(mask_without(mask_oval(AT(4.7, 6.7), 8.4F, 10.4F), mask_oval(AT(4.9, 6.7), 4, 6)),
                mask_stroke(AT(6, 10), AT(3, 14), 2));
    fruit[PRETZEL] =
        plain_figure(HUE_ORANGE, mask_or(loops, mask_mirrored(loops)), HUE_ORANGE, (union mask){0});
    fruit[APPLE] = plain_figure(HUE_RED, mask_or(mask_oval(AT(7.5, 8), 12.4F, 11), mask_box(3, 3, 11, 5)),
                                HUE_ORANGE, mask_stroke(AT(8, 2), AT(7, 4), 1));
    fruit[PEAR] = plain_figure(HUE_GREEN, mask_or(disc(AT(8, 10.7), 8.6F), mask_oval(AT(8, 7), 5, 9)),
                               HUE_GREEN, (union mask){0});
    const union mask curve =
        mask_or(mask_stroke(AT(12, 4), AT(11, 8), 3.4F), mask_stroke(AT(10.5, 8), AT(6, 11.5), 4));
    fruit[BANANA] = plain_figure(HUE_YELLOW, mask_or(curve, mask_stroke(AT(3, 12.4), AT(6, 12.4), 2)),
                                 HUE_YELLOW, (union mask){0});
}

void figures_init(struct figures *figures)
{
    union mask any_eyes = {0};
    for (enum direction way = DIR_UP; way < DIR_NONE; way++) {
        figures->eyes[way] = eyes_figure(way);
        any_eyes = mask_or(any_eyes, figures->eyes[way].outline);
        for (int mouth = 0; mouth < MOUTHS; mouth++)
            figures->player[(int)way * MOUTHS + mouth] = player_figure(way, mouth);
    }
    static const enum hue HUNTERS[GHOSTS] = {HUE_RED, HUE_PINK, HUE_CYAN, HUE_ORANGE};
    for (int look = 0; look < GHOSTS; look++)
        figures->ghosts[look] = ghost_figure(HUNTERS[look], any_eyes);
    figures->ghosts[LOOK_BLUE] = frightened_figure(HUE_BLUE);
    figures->ghosts[LOOK_WHITE] = frightened_figure(HUE_WHITE);

    figures->disc = plain_figure(HUE_YELLOW, disc(AT(7.5, 7.5), 13.2F), HUE_YELLOW, (union mask){0});
    figures->disc.solid = (union mask){0};
    init_fruit(figures->fruit);
    figures->ghost_points = plain_figure(HUE_CYAN, mask_box(0, 5, 14, 11), HUE_CYAN, (union mask){0});
    figures->ghost_points.solid = (union mask){0};
}
