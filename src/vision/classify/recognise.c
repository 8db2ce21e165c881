#include "recognise.h"

#include "iris.h"
#include "mspacbot/base/numbers.h"

/* The patch in question. */
struct lead {
    const struct scene *scene;
    const struct figures *figures;
    enum hue hue;
    struct rectangle corners; /* of the cells that hold it */
    enum showing showing;
};

/* What a kind of sprite must show, in percent of its open body unless said otherwise. */
struct standard {
    int least_pixels;
    int least_found, most_black, most_astray;
};

static bool meets(const struct lead *lead, struct found_sprite *sprite, struct standard standard)
{
    static const int LEAST_SHOWING_PERCENT[SHOWINGS] = {70, 35, 0};
    enum { SURE_PERCENT = 70, MOST_AMISS_AMONG_WALLS = 12 };
    const struct figure *figure = sprite->fit.figure;
    if (figure == NULL)
        return false;
    if (lead->scene->among_walls) {
        standard.most_black = min_int(standard.most_black, MOST_AMISS_AMONG_WALLS);
        standard.most_astray = MOST_AMISS_AMONG_WALLS;
    }
    const struct evidence seen = fit_evidence(lead->scene, &sprite->fit);
    const int whole = mask_count(mask_without(figure->body, figure->face));
    sprite->doubtful = seen.found * 100 < whole * SURE_PERCENT;
    return seen.found >= standard.least_pixels
           && seen.found * 100 >= whole * LEAST_SHOWING_PERCENT[lead->showing]
           && seen.found * 100 >= seen.expected * standard.least_found
           && seen.black * 100 <= seen.expected * standard.most_black
           && seen.astray * 100 <= seen.expected * standard.most_astray;
}

/* A face in full sight has something on it, which a wall or a fruit of the same hue has not. */
static bool may_have_face(const struct scene *scene, const struct fit *fit)
{
    enum { LEAST_MARKS = 6, MOST_HIDDEN = 8 };
    const union mask face = mask_and(fit->figure->face, plane_cell(&scene->open, fit->left, fit->top));
    const union mask marks =
        mask_without(mask_and(face, plane_cell(&scene->layers->lit, fit->left, fit->top)),
                     fit_pixels(scene, fit, fit->figure->hue));
    return mask_count(marks) >= LEAST_MARKS || mask_count(fit->figure->face) - mask_count(face) > MOST_HIDDEN;
}

static bool is_ghost(const struct lead *lead, struct found_sprite *sprite)
{
    int look = 0;
    while (look < GHOST_BODIES && lead->figures->ghosts[look].hue != lead->hue)
        look++;
    if (look == GHOST_BODIES)
        return false;
    *sprite =
        (struct found_sprite){FOUND_GHOST, look, DIR_NONE,
                              .fit = fit_best(lead->scene, &lead->figures->ghosts[look], 1, lead->corners)};
    if (!meets(lead, sprite, (struct standard){14, 50, 18, 100}) || !may_have_face(lead->scene, &sprite->fit))
        return false;
    if (look >= GHOSTS)
        return true;
    sprite->facing = iris_read(lead->scene, lead->figures, &sprite->fit);
    return sprite->facing != DIR_NONE || !lead->scene->among_walls;
}

static bool is_eyes(const struct lead *lead, struct found_sprite *sprite)
{
    if (lead->hue != HUE_WHITE || lead->showing == SHOWING_MOST)
        return false;
    *sprite = (struct found_sprite){
        FOUND_GHOST, LOOK_EYES, .fit = fit_best(lead->scene, lead->figures->eyes, DIRECTIONS, lead->corners)};
    if (!meets(lead, sprite, (struct standard){10, 60, 15, 50}))
        return false;
    const struct evidence seen = fit_evidence(lead->scene, &sprite->fit);
    sprite->facing = (enum direction)(sprite->fit.figure - lead->figures->eyes);
    return seen.trim_found >= 2;
}

static bool is_player(const struct lead *lead, struct found_sprite *sprite)
{
    enum { REACH_PX = 3 };
    if (lead->hue != HUE_YELLOW)
        return false;
    const struct fit rough = fit_best(lead->scene, &lead->figures->disc, 1, lead->corners);
    const struct rectangle near = {rough.left - REACH_PX, rough.top - REACH_PX, 2 * REACH_PX + 1,
                                   2 * REACH_PX + 1};
    *sprite =
        (struct found_sprite){FOUND_PLAYER, .fit = fit_best(lead->scene, lead->figures->player, POSES, near)};
    if (!meets(lead, sprite, (struct standard){14, 60, 18, 40}))
        return false;
    sprite->facing = (enum direction)((sprite->fit.figure - lead->figures->player) / MOUTHS);
    return true;
}

static bool is_fruit(const struct lead *lead, struct found_sprite *sprite)
{
    if (lead->showing == SHOWING_MOST)
        return false;
    *sprite = (struct found_sprite){FOUND_FRUIT, .facing = DIR_NONE};
    for (int kind = 0; kind < FRUIT_KINDS; kind++) {
        if (lead->figures->fruit[kind].hue != lead->hue)
            continue;
        const struct fit fit = fit_best(lead->scene, &lead->figures->fruit[kind], 1, lead->corners);
        if (fit.score > sprite->fit.score) {
            sprite->fit = fit;
            sprite->variety = kind;
        }
    }
    return meets(lead, sprite, (struct standard){24, 55, 22, 35});
}

/* Thin strokes that span the cell. */
static bool is_ghost_points(const struct lead *lead, struct found_sprite *sprite)
{
    enum { MOST_FOUND_PERCENT = 60, LEAST_END_PIXELS = 4 };
    if (lead->hue != HUE_CYAN || lead->showing != SHOWING_LITTLE)
        return false;
    *sprite =
        (struct found_sprite){FOUND_POINTS, .facing = DIR_NONE,
                              .fit = fit_best(lead->scene, &lead->figures->ghost_points, 1, lead->corners)};
    if (!meets(lead, sprite, (struct standard){20, 20, 0, 12}))
        return false;
    const struct evidence seen = fit_evidence(lead->scene, &sprite->fit);
    const union mask strokes = fit_pixels(lead->scene, &sprite->fit, HUE_CYAN);
    sprite->doubtful = false;
    return seen.found * 100 <= seen.expected * MOST_FOUND_PERCENT
           && mask_overlap(strokes, mask_box(0, 5, 3, 11)) >= LEAST_END_PIXELS
           && mask_overlap(strokes, mask_box(11, 5, 14, 11)) >= LEAST_END_PIXELS;
}

bool recognise(const struct scene *scene, const struct figures *figures, enum hue hue, int x, int y,
               enum showing showing, struct found_sprite *sprite)
{
    const struct lead lead = {scene, figures, hue, {x - 14, y - 14, 15, 15}, showing};
    return is_ghost(&lead, sprite) || is_player(&lead, sprite) || is_eyes(&lead, sprite)
           || is_fruit(&lead, sprite) || is_ghost_points(&lead, sprite);
}
