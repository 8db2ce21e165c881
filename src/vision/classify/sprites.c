#include "sprites.h"

enum {
    FIRST_SPRITE_Y = 16,
    END_SPRITE_Y = 272,
    LEAST_PATCH_PIXELS = 9,
    /* Bounds the work on a picture that is not the game. */
    MOST_PATCHES = 24,
};

struct search {
    struct sprites *sprites;
    struct scene *scene;
    const struct figures *figures;
    struct plane loose; /* of the hue in hand, the pixels not yet tried */
};

/* Returns a bit for each strip that has any. */
COUNTS_BITS static unsigned gather_loose(struct search *search, enum hue hue)
{
    unsigned strips = 0;
    for (int strip = PLANE_MARGIN_STRIPS; strip < SCREEN_STRIPS + PLANE_MARGIN_STRIPS; strip++) {
        const uint16_t *restrict hued = search->scene->layers->hues[hue].strips[strip];
        const uint16_t *restrict open = search->scene->open.strips[strip];
        const uint16_t *restrict lanes = search->scene->lanes->strips[strip];
        uint16_t *restrict loose = search->loose.strips[strip];
        uint16_t any = 0;
        for (int y = FIRST_SPRITE_Y; y < END_SPRITE_Y; y++) {
            loose[y] = hued[y] & open[y] & lanes[y];
            any |= loose[y];
        }
        strips |= (unsigned)(any != 0) << strip;
    }
    return strips;
}

/* Blur makes pink of a white ghost's red face. */
static bool is_own_hue(const struct figure *figure, enum hue hue)
{
    return hue == figure->hue || hue == figure->trim_hue || (hue == HUE_PINK && figure->hue == HUE_WHITE);
}

static void take(struct search *search, struct found_sprite *sprite)
{
    const struct fit *fit = &sprite->fit;
    const union mask open = plane_cell(&search->scene->open, fit->left, fit->top);
    union mask foreign = {0};
    for (enum hue hue = 0; hue < HUES; hue++)
        if (!is_own_hue(fit->figure, hue))
            foreign = mask_or(foreign, plane_cell(&search->scene->layers->hues[hue], fit->left, fit->top));
    const union mask lit = plane_cell(&search->scene->layers->lit, fit->left, fit->top);
    sprite->pixels = mask_without(mask_and(mask_and(open, lit), fit->figure->outline),
                                  mask_without(foreign, fit->figure->face));
    plane_remove(&search->scene->open, fit->left, fit->top, sprite->pixels);
    plane_remove(&search->loose, fit->left, fit->top, sprite->pixels);
    search->sprites->found[search->sprites->count++] = *sprite;
}

/* Returns whether the patch is left unexplained. */
static bool try_patch(struct search *search, enum hue hue, int x, int y, enum round round)
{
    const int left = x - CELL_PX / 2;
    const struct patch patch = {search->scene, search->figures, search->sprites, round, hue, x, y};
    struct found_sprite sprite;
    const struct fit around = {.left = left, .top = y - CELL_PX / 4};
    const bool large = mask_count(fit_pixels(search->scene, &around, hue)) >= LEAST_PATCH_PIXELS;
    if (large && recognise(&patch, &sprite)) {
        take(search, &sprite);
        plane_remove(&search->loose, x, y, mask_box(0, 0, 0, 0));
        return false;
    }
    plane_remove(&search->loose, left, y, mask_box(4, 0, 15, 7));
    return large;
}

/* Skips rows that are empty, a cell's worth at a time. */
static int next_row(const uint16_t rows[], int y)
{
    static const union mask EMPTY;
    while (y % CELL_PX == 0 && y < END_SPRITE_Y && memcmp(&rows[y], &EMPTY, sizeof EMPTY) == 0)
        y += CELL_PX;
    return y;
}

/* Returns whether any of the hue is left unexplained. */
static bool search_hue(struct search *search, enum hue hue, enum round round)
{
    int unexplained = 0;
    for (unsigned strips = gather_loose(search, hue); strips != 0; strips &= strips - 1) {
        const int strip = __builtin_ctz(strips);
        const uint16_t *rows = search->loose.strips[strip];
        for (int y = next_row(rows, FIRST_SPRITE_Y); y < END_SPRITE_Y; y = next_row(rows, y + 1))
            while (rows[y] != 0 && (unexplained < MOST_PATCHES || search->scene->among_walls)) {
                const int x = (strip - PLANE_MARGIN_STRIPS) * CELL_PX + __builtin_ctz(rows[y]);
                unexplained += try_patch(search, hue, x, y, round);
            }
    }
    return unexplained > 0;
}

void sprites_find(struct sprites *sprites, struct scene *scene, const struct figures *figures)
{
    struct search search = {.sprites = sprites, .scene = scene, .figures = figures};
    sprites->count = 0;
    unsigned hues = (1U << HUES) - 1;
    for (enum round round = ROUND_MOST; round < ROUNDS; round++)
        for (enum hue hue = 0; hue < HUES; hue++)
            if ((hues >> hue & 1) != 0 && (round != ROUND_LITTLE || !scene->among_walls)
                && !search_hue(&search, hue, round))
                hues &= ~(1U << hue);
}

static bool is_obstructed(const struct sprites *sprites, const struct found_sprite *sprite)
{
    const struct fit *fit = &sprite->fit;
    if (sprite->doubtful || fit->left < -1 || fit->left + CELL_PX > SCREEN_WIDTH + 1)
        return true;
    for (const struct found_sprite *other = sprites->found; other < sprites->found + sprites->count;
         other++) {
        const union mask theirs =
            mask_moved(other->pixels, other->fit.left - fit->left, other->fit.top - fit->top);
        if (other != sprite && !mask_is_empty(mask_and(theirs, fit->figure->solid)))
            return true;
    }
    return false;
}

void sprites_report(const struct sprites *sprites, struct sighting *sighting)
{
    for (const struct found_sprite *sprite = sprites->found; sprite < sprites->found + sprites->count;
         sprite++) {
        const struct seen_actor actor = {.seen = true,
                                         .obstructed = is_obstructed(sprites, sprite),
                                         .x = sprite->fit.left + POINT_X,
                                         .y = sprite->fit.top + POINT_Y,
                                         .facing = sprite->facing};
        switch (sprite->kind) {
        case FOUND_GHOST:
            sighting->ghosts[sighting->ghost_count++] = (struct seen_ghost){actor, sprite->look};
            break;
        case FOUND_PLAYER:
            sighting->player = actor;
            break;
        case FOUND_FRUIT:
            sighting->fruit = actor;
            sighting->fruit_kind = (enum fruit_kind)sprite->fit.figure->variety;
            break;
        case FOUND_POINTS:
            sighting->ghost_points = actor;
            break;
        }
    }
}

int sprites_count_clear_actors(const struct sprites *sprites)
{
    int count = 0;
    for (const struct found_sprite *sprite = sprites->found; sprite < sprites->found + sprites->count;
         sprite++)
        count += (sprite->kind == FOUND_PLAYER || (sprite->kind == FOUND_GHOST && sprite->look < LOOK_WHITE))
                 && !is_obstructed(sprites, sprite);
    return count;
}

/* The smallest wall is a disc of one tile, which can pass for a scrap of fruit or of a number; and many a
 * bend in a brown wall passes for a pretzel. */
static bool may_be_wall(const struct found_sprite *sprite)
{
    enum { MOST_FILL_PIXELS = 40 };
    if (sprite->kind == FOUND_FRUIT && sprite->fit.figure->variety == PRETZEL)
        return true;
    return (sprite->kind == FOUND_FRUIT || sprite->kind == FOUND_POINTS) && sprite->shown <= MOST_FILL_PIXELS;
}

void sprites_remove(const struct sprites *sprites, struct plane *plane)
{
    for (const struct found_sprite *sprite = sprites->found; sprite < sprites->found + sprites->count;
         sprite++)
        if (!may_be_wall(sprite))
            plane_remove(plane, sprite->fit.left, sprite->fit.top, mask_grown(sprite->fit.figure->outline));
}
