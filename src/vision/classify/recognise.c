#include "recognise.h"

#include "iris.h"
#include "mspacbot/base/numbers.h"

/* What a kind of sprite must show. Percentages are of its open body. */
struct standard {
    int least_pixels;
    int least_found_percent, most_black_percent, most_astray_percent;
};

static const struct standard GHOST = {20, 50, 18, 100}, EYES = {12, 60, 20, 50}, PLAYER = {20, 52, 20, 40},
                             ANY_FRUIT = {20, 35, 25, 15}, WHOLE_FRUIT = {42, 45, 25, 15},
                             POINTS = {16, 18, 0, 10};

/* Features are her bow, or a ghost's irises or frightened eyes. */
enum { LEAST_FEATURE_PIXELS = 6, SURE_PERCENT = 70, MOST_AMISS_AMONG_WALLS_PERCENT = 12 };

static int count_known(const struct patch *patch, enum found_kind kind)
{
    int count = 0;
    for (int i = 0; i < patch->known->count; i++)
        count += patch->known->found[i].kind == kind;
    return count;
}

static bool is_ghost_wanted(const struct patch *patch, enum ghost_look look)
{
    for (int i = 0; i < patch->known->count && look < LOOK_BLUE; i++)
        if (patch->known->found[i].kind == FOUND_GHOST && patch->known->found[i].look == look)
            return false;
    return count_known(patch, FOUND_GHOST) < GHOSTS;
}

static bool meets(const struct patch *patch, struct found_sprite *sprite, struct standard standard)
{
    static const int LEAST_SHOWING_PERCENT[ROUNDS] = {SURE_PERCENT, SURE_PERCENT / 2, 0, 0};
    const struct figure *figure = sprite->fit.figure;
    if (figure == nullptr)
        return false;
    const struct evidence seen = fit_evidence(patch->scene, &sprite->fit);
    const bool has_features = sprite->kind != FOUND_FRUIT && seen.trim_found >= LEAST_FEATURE_PIXELS;
    if (patch->scene->among_walls && !has_features) {
        standard.most_black_percent = min_int(standard.most_black_percent, MOST_AMISS_AMONG_WALLS_PERCENT);
        standard.most_astray_percent = MOST_AMISS_AMONG_WALLS_PERCENT;
    }
    /* Fruit does not fill its figure, so for it all that is open counts as showing. */
    const int showing = sprite->kind == FOUND_FRUIT ? seen.expected : seen.found;
    const int whole = mask_count(mask_without(figure->body, figure->face));
    sprite->shown = seen.shown;
    sprite->doubtful = showing * 100 < whole * SURE_PERCENT;
    return seen.shown >= standard.least_pixels && seen.found * 2 >= standard.least_pixels
           && showing * 100 >= whole * LEAST_SHOWING_PERCENT[patch->round]
           && seen.found * 100 >= seen.expected * standard.least_found_percent
           && seen.black * 100 <= seen.expected * standard.most_black_percent
           && seen.astray * 100 <= seen.expected * standard.most_astray_percent;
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

/* Pink can fade to white, and she would be sent to eat it. Irises in place of a red face give it away. */
static bool is_faded_pinky(const struct patch *patch, const struct fit *fit)
{
    enum { LEAST_IRIS_PIXELS = 3 };
    const int irises =
        mask_overlap(fit_pixels(patch->scene, fit, HUE_BLUE), patch->figures->ghosts[LOOK_PINK].face);
    return irises >= LEAST_IRIS_PIXELS
           && irises > mask_overlap(fit_pixels(patch->scene, fit, HUE_RED), fit->figure->outline)
           && is_ghost_wanted(patch, LOOK_PINK);
}

static bool is_ghost(const struct patch *patch, struct found_sprite *sprite)
{
    enum ghost_look look = LOOK_RED;
    while (look < LOOK_EYES && patch->figures->ghosts[look].hue != patch->hue)
        look++;
    if (look == LOOK_EYES || !is_ghost_wanted(patch, look))
        return false;
    *sprite = (struct found_sprite){
        FOUND_GHOST, look, DIR_NONE,
        .fit = fit_over(patch->scene, &patch->figures->ghosts[look], patch->x, patch->y)};
    if (look < LOOK_BLUE)
        sprite->fit = fit_near(patch->scene, patch->figures->hunters[look], EYE_FIGURES, &sprite->fit, 1);
    const bool has_double = look == LOOK_RED || look == LOOK_ORANGE || patch->scene->among_walls;
    if (!meets(patch, sprite, GHOST) || (has_double && !may_have_face(patch->scene, &sprite->fit)))
        return false;
    if (look == LOOK_WHITE && is_faded_pinky(patch, &sprite->fit))
        sprite->look = LOOK_PINK;
    if (sprite->look >= LOOK_BLUE)
        return true;
    sprite->facing = iris_read(patch->scene, patch->figures, &sprite->fit, (enum ghost_name)sprite->look);
    return sprite->facing != DIR_NONE || !patch->scene->among_walls;
}

/* Eyes with a body about them belong to a ghost that is still to be found. */
static bool has_body(const struct patch *patch, const struct fit *eyes)
{
    enum { LEAST_BODY_PIXELS = 10 };
    for (int look = 0; look < GHOSTS; look++) {
        const struct figure *ghost = &patch->figures->ghosts[look];
        const union mask body = mask_without(ghost->outline, eyes->figure->outline);
        if (mask_overlap(fit_pixels(patch->scene, eyes, ghost->hue), body) >= LEAST_BODY_PIXELS)
            return true;
    }
    return false;
}

static bool is_eyes(const struct patch *patch, struct found_sprite *sprite)
{
    enum { LEAST_IRIS_PIXELS = 2, REACH_PX = 3 };
    if (patch->hue != HUE_WHITE || !is_ghost_wanted(patch, LOOK_EYES))
        return false;
    const struct fit rough = fit_over(patch->scene, &patch->figures->eyes[DIR_LEFT], patch->x, patch->y);
    *sprite = (struct found_sprite){
        FOUND_GHOST, LOOK_EYES,
        .fit = fit_near(patch->scene, patch->figures->eyes, DIRECTIONS, &rough, REACH_PX)};
    if (!meets(patch, sprite, EYES))
        return false;
    sprite->facing = (enum direction)sprite->fit.figure->variety;
    return fit_evidence(patch->scene, &sprite->fit).trim_found >= LEAST_IRIS_PIXELS
           && !has_body(patch, &sprite->fit);
}

/* With her mouth shut, only her lips tell some facings apart. */
static enum direction facing_of(const struct patch *patch, const struct fit *player)
{
    enum { LEAST_LEAD = 3 };
    const int best = player->figure->variety;
    for (int way = 0; way < DIRECTIONS; way++) {
        const struct figure *poses = &patch->figures->player[way * MOUTH_SHAPES];
        if (way != best
            && player->score - fit_near(patch->scene, poses, MOUTH_SHAPES, player, 0).score < LEAST_LEAD)
            return DIR_NONE;
    }
    return (enum direction)best;
}

static bool is_player(const struct patch *patch, struct found_sprite *sprite)
{
    enum { REACH_PX = 2 };
    if (patch->hue != HUE_YELLOW || count_known(patch, FOUND_PLAYER) > 0)
        return false;
    const struct fit rough = fit_over(patch->scene, &patch->figures->disc, patch->x, patch->y);
    *sprite = (struct found_sprite){
        FOUND_PLAYER, .fit = fit_near(patch->scene, patch->figures->player, POSES, &rough, REACH_PX)};
    if (!meets(patch, sprite, PLAYER))
        return false;
    sprite->facing = facing_of(patch, &sprite->fit);
    return true;
}

/* Red pills are left out. */
static int count_red(const struct patch *patch, const struct fit *fit)
{
    return mask_overlap(fit_pixels(patch->scene, fit, HUE_RED),
                        plane_cell(patch->scene->lanes, fit->left, fit->top));
}

static bool is_fruit(const struct patch *patch, struct found_sprite *sprite)
{
    if (count_known(patch, FOUND_FRUIT) > 0)
        return false;
    *sprite = (struct found_sprite){FOUND_FRUIT, .facing = DIR_NONE};
    for (const struct figure *fruit = patch->figures->fruit; fruit < patch->figures->fruit + FRUIT_FIGURES;
         fruit++) {
        const struct fit fit =
            fruit->hue == patch->hue ? fit_over(patch->scene, fruit, patch->x, patch->y) : (struct fit){0};
        if (fit.score > sprite->fit.score)
            sprite->fit = fit;
    }
    if (!meets(patch, sprite, patch->scene->among_walls ? WHOLE_FRUIT : ANY_FRUIT))
        return false;
    /* Any thin scrap of orange fits some part of a pretzel. */
    if (sprite->fit.figure->variety == PRETZEL)
        return !sprite->doubtful;
    /* Until she is found, yellow that is cut off or wears a bow is more likely her than a banana. */
    return patch->hue != HUE_YELLOW || count_known(patch, FOUND_PLAYER) > 0
           || (!sprite->doubtful && count_red(patch, &sprite->fit) < LEAST_FEATURE_PIXELS);
}

/* Thin strokes that span the cell. */
static bool is_ghost_points(const struct patch *patch, struct found_sprite *sprite)
{
    enum { MOST_FOUND_PERCENT = 65, LEAST_END_PIXELS = 4 };
    if (patch->hue != HUE_CYAN || patch->scene->among_walls || count_known(patch, FOUND_POINTS) > 0)
        return false;
    *sprite = (struct found_sprite){
        FOUND_POINTS, .facing = DIR_NONE,
        .fit = fit_over(patch->scene, &patch->figures->ghost_points, patch->x, patch->y)};
    if (!meets(patch, sprite, POINTS))
        return false;
    const struct evidence seen = fit_evidence(patch->scene, &sprite->fit);
    const union mask strokes = fit_pixels(patch->scene, &sprite->fit, HUE_CYAN);
    sprite->doubtful = false;
    return seen.found * 100 <= seen.expected * MOST_FOUND_PERCENT
           && mask_overlap(strokes, mask_box(0, 5, 3, 11)) >= LEAST_END_PIXELS
           && mask_overlap(strokes, mask_box(11, 5, 14, 11)) >= LEAST_END_PIXELS;
}

bool recognise(const struct patch *patch, struct found_sprite *sprite)
{
    if (patch->round == ROUND_FRUIT)
        return is_ghost_points(patch, sprite) || is_fruit(patch, sprite);
    if (!is_player(patch, sprite))
        return is_ghost(patch, sprite) || is_eyes(patch, sprite);
    if (count_red(patch, &sprite->fit) >= LEAST_FEATURE_PIXELS)
        return true;
    /* Without a bow it may be a banana, which fills as much as she does with her mouth wide. So it waits a
     * round. */
    if (patch->round == ROUND_MOST && !patch->scene->among_walls)
        return false;
    struct found_sprite fruit;
    if (is_fruit(patch, &fruit) && fruit.fit.score > sprite->fit.score)
        *sprite = fruit;
    return true;
}
