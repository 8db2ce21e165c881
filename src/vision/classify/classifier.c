#include "mspacbot/vision/classifier.h"

#include <stdlib.h>

#include "colouring.h"
#include "digits.h"
#include "dots.h"
#include "hud.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"

enum {
    MOST_MISSING_WALLS = 12,
    MOST_BLOCKED_FLOOR = 60,
    LEAST_PILLS_WITHOUT_WALLS = 40,
    DIMMED_PERCENT = 80
};

struct classifier {
    struct figures figures;
    struct digits digits;
    struct layout arcade[ARCADE_MAZES], learnt, wall_less;
    struct view view;
    struct scene scene;
    struct sprites sprites;
    int score;
    int brightest;
};

struct classifier *classifier_create(void)
{
    struct classifier *classifier = memory_zeroed(1, sizeof *classifier);
    figures_init(&classifier->figures);
    digits_init(&classifier->digits);
    for (int i = 0; i < ARCADE_MAZES; i++) {
        struct maze maze;
        maze_init_arcade(&maze, i + 1);
        layout_init(&classifier->arcade[i], &maze);
    }
    layout_init(&classifier->wall_less, NULL);
    classifier->scene.view = &classifier->view;
    return classifier;
}

void classifier_destroy(struct classifier *classifier)
{
    free(classifier);
}

static const struct layout *choose_layout(struct classifier *classifier)
{
    const struct tile_set drawn = walls_drawn(&classifier->view.lit);
    for (int i = 0; i < ARCADE_MAZES; i++)
        if (layout_missing_walls(&classifier->arcade[i], &drawn) <= MOST_MISSING_WALLS
            && layout_blocked_floor(&classifier->arcade[i], &drawn) <= MOST_BLOCKED_FLOOR)
            return &classifier->arcade[i];
    return &classifier->wall_less;
}

static void read_board(struct classifier *classifier, const struct layout *layout, struct sighting *sighting)
{
    struct scene *scene = &classifier->scene;
    scene->open = layout->corridors;
    sighting->screen = hud_message(scene->view);
    if (sighting->screen == SCREEN_READY)
        plane_remove_area(&scene->open, HUD_LOWER_MESSAGE);
    if (sighting->screen != SCREEN_PLAY && hud_shows_player_one(scene->view))
        plane_remove_area(&scene->open, HUD_UPPER_MESSAGE);
    dots_read(scene, &layout->floor, sighting);
    sprites_find(&classifier->sprites, scene, &classifier->figures, &layout->lanes);
    dots_cover(&classifier->sprites, sighting);
    sprites_report(&classifier->sprites, sighting);
}

void classifier_read(struct classifier *classifier, const struct screen *screen, struct sighting *sighting)
{
    const struct view *view = &classifier->view;
    view_update(&classifier->view, screen);
    if (view->first_changed_y < BOARD_TOP_PX)
        classifier->score = digits_read_score(&classifier->digits, view);
    const struct seen_actor unseen = {.facing = DIR_NONE};
    *sighting = (struct sighting){.colours = UNREADABLE,
                                  .score = classifier->score,
                                  .player = unseen,
                                  .fruit = unseen,
                                  .ghost_points = unseen};
    hud_read_icons(view, sighting);
    const int peak = levels_peak(&view->levels);
    const struct sighting bare = *sighting;
    const struct layout *layout = choose_layout(classifier);
    read_board(classifier, layout, sighting);
    if (layout != &classifier->wall_less) {
        sighting->maze = &layout->maze;
        colouring_read(view, layout, sighting);
        sighting->dimmed = !sighting->walls_flashing && peak * 100 < classifier->brightest * DIMMED_PERCENT;
        classifier->brightest = max_int(classifier->brightest, peak);
    } else if (bare.credit_shown || tile_set_count(&sighting->pills) < LEAST_PILLS_WITHOUT_WALLS) {
        *sighting = bare;
        sighting->screen = hud_screen_without_maze(view, sighting);
        sighting->push_start_shown = sighting->screen == SCREEN_ATTRACT && hud_shows_push_start(view);
    }
}
