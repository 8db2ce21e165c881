#include "mspacbot/vision/classifier.h"

#include <stdlib.h>

#include "atlas.h"
#include "colouring.h"
#include "dots.h"
#include "hud.h"
#include "mspacbot/base/memory.h"
#include "pivot.h"
#include "score.h"

enum { FLAW_REVIEW_FRAMES = 16, DIMMED_PERCENT = 80, MOST_DIM_MOVES = 30 };

struct classifier {
    struct figures figures;
    struct digits digits;
    struct atlas atlas;
    struct layers layers;
    struct scene scene;
    struct sprites sprites;
    struct pivot pivot;
    const struct layout *layout; /* of the last frame; nullptr if it had no maze */
    enum screen_kind screen;     /* of the last frame */
    struct sighting sighting;
    int score;
    int brightest; /* that a maze has been */
    int dim_moves; /* frames that have changed since it dimmed */
};

struct classifier *classifier_create(void)
{
    struct classifier *classifier = memory_zeroed(1, sizeof *classifier);
    figures_init(&classifier->figures);
    digits_init(&classifier->digits);
    atlas_init(&classifier->atlas);
    classifier->scene.layers = &classifier->layers;
    return classifier;
}

void classifier_destroy(struct classifier *classifier)
{
    free(classifier);
}

/* Dots and sprites. */
static void read_board(struct classifier *classifier, const struct layout *layout, struct sighting *sighting)
{
    struct scene *scene = &classifier->scene;
    scene_start(scene, layout, sighting->screen);
    dots_read(scene, &layout->floor, sighting);
    sprites_find(&classifier->sprites, scene, &classifier->figures);
}

/* Reads the walls again, without the sprites that were found. */
static const struct layout *review_walls(struct classifier *classifier, const struct layout *believed)
{
    struct plane lit = classifier->layers.lit;
    sprites_remove(&classifier->sprites, &lit);
    const struct tile_set drawn = walls_drawn(&lit);
    return atlas_review(&classifier->atlas, believed, &drawn);
}

static bool is_in_doubt(const struct classifier *classifier, const struct layout *layout,
                        const struct tile_set *drawn, enum screen_kind screen)
{
    if (layout == nullptr)
        return classifier->scene.among_walls;
    if (layout_missing_walls(layout, drawn) > 0)
        return true;
    const bool is_new = layout != classifier->layout || screen != classifier->screen;
    /* In play, what blocks a corridor of an arcade maze is far more likely a sprite than a wall. */
    if (layout != &classifier->atlas.learnt)
        return is_new && screen == SCREEN_READY;
    return is_new || (layout->flaws > 0 && classifier->layers.frames % FLAW_REVIEW_FRAMES == 0);
}

/* Walls are needed to find sprites, and sprites to be sure of walls. So the board is read by the nearest
 * known maze, and again if the walls then turn out to be others. Returns nullptr if there is no maze. */
static const struct layout *read_maze(struct classifier *classifier, struct sighting *sighting)
{
    const struct tile_set drawn = walls_drawn(&classifier->layers.lit);
    const struct layout *layout = atlas_match(&classifier->atlas, &drawn);
    classifier->scene.among_walls = layout == nullptr && walls_may_be_maze(&drawn);
    read_board(classifier, layout != nullptr ? layout : &classifier->atlas.wall_less, sighting);
    if (!is_in_doubt(classifier, layout, &drawn, sighting->screen))
        return layout;
    const struct layout *reviewed = review_walls(classifier, layout);
    classifier->scene.among_walls = false;
    if (reviewed != layout || reviewed == &classifier->atlas.learnt)
        read_board(classifier, reviewed, sighting);
    return reviewed;
}

/* Pills on their grid with little else, as where the walls are drawn too faintly to be seen. */
static bool is_play_without_walls(const struct sighting *sighting)
{
    enum { LEAST_PILLS = 40, MOST_COVERED = 60 };
    return !sighting->credit_shown && tile_set_count(&sighting->pills) >= LEAST_PILLS
           && tile_set_count(&sighting->covered) <= MOST_COVERED;
}

/* A dim picture that goes on moving is not paused: it is the new normal. */
static bool is_dimmed(struct classifier *classifier)
{
    const int peak = levels_peak(&classifier->layers.levels);
    const bool dim = peak * 100 < classifier->brightest * DIMMED_PERCENT;
    classifier->dim_moves = dim ? classifier->dim_moves + 1 : 0;
    if (peak > classifier->brightest || classifier->dim_moves > MOST_DIM_MOVES)
        classifier->brightest = peak;
    return dim;
}

static void describe_maze(struct classifier *classifier, struct sighting *sighting)
{
    if (classifier->layout == &classifier->atlas.learnt)
        atlas_learn_dots(&classifier->atlas, sighting);
    sighting->maze = &classifier->layout->maze;
    colouring_read(&classifier->layers, classifier->layout, sighting);
    sighting->dimmed = is_dimmed(classifier);
}

static void read_layers(struct classifier *classifier, struct sighting *sighting)
{
    const struct layers *layers = &classifier->layers;
    if (layers->first_changed_y < BOARD_TOP_PX)
        classifier->score = score_read(&classifier->digits, layers);
    const struct seen_actor unseen = {.facing = DIR_NONE};
    struct sighting bare = {.colours = UNREADABLE,
                            .score = classifier->score,
                            .player = unseen,
                            .fruit = unseen,
                            .ghost_points = unseen};
    hud_read_icons(layers, &bare);

    *sighting = bare;
    sighting->screen = hud_screen_with_maze(layers);
    classifier->layout = read_maze(classifier, sighting);
    classifier->screen = sighting->screen;
    dots_review(&classifier->scene, &classifier->sprites, sighting);
    sprites_report(&classifier->sprites, sighting);
    pivot_correct(&classifier->pivot, sighting);
    if (classifier->layout != nullptr)
        describe_maze(classifier, sighting);
    else if (!is_play_without_walls(sighting)) {
        *sighting = bare;
        sighting->screen = hud_screen_without_maze(layers, sighting);
        sighting->push_start_shown = sighting->screen == SCREEN_ATTRACT && hud_shows_push_start(layers);
    }
}

void classifier_read(struct classifier *classifier, const struct screen *screen, struct sighting *sighting)
{
    layers_update(&classifier->layers, screen);
    if (classifier->layers.first_changed_y < SCREEN_HEIGHT)
        read_layers(classifier, &classifier->sighting);
    *sighting = classifier->sighting;
}

struct classifier_support classifier_support(const struct classifier *classifier)
{
    struct classifier_support support = {.clear_actors = sprites_count_clear_actors(&classifier->sprites)};
    if (classifier->layout != nullptr) {
        const struct tile_set drawn = walls_drawn(&classifier->layers.lit);
        support.missing_walls = tile_set_without(&classifier->layout->walls, &drawn);
        support.maze_flaws = classifier->layout->flaws;
    }
    return support;
}
