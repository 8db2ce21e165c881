#include "censor.h"

#include "areas.h"
#include "signs.h"
#include "veils.h"

void censor_init(struct censor *censor)
{
    censor->classifier = classifier_create();
}

void censor_destroy(struct censor *censor)
{
    classifier_destroy(censor->classifier);
}

/* The margins are the rows above and below the board, where games keep their scores and lives. */
static struct rectangle margin_at(enum direction edge)
{
    return edge == DIR_UP ? (struct rectangle){0, 0, SCREEN_WIDTH, BOARD_TOP_PX}
                          : (struct rectangle){0, BOARD_END_PX, SCREEN_WIDTH, SCREEN_HEIGHT - BOARD_END_PX};
}

/* Returns false if what lies there reaches onto the board. */
static bool clear_margin(const struct backdrop *backdrop, struct screen *screen, enum direction edge,
                         uint32_t background, bool is_intact)
{
    const struct rectangle margin = margin_at(edge);
    if (!veil_lies_in(screen, margin.y, margin.y + margin.height, background))
        return true;
    blacken_rows(screen, margin.y, margin.y + margin.height);
    return is_intact || !backdrop_edge_is_touched(backdrop, screen, edge);
}

static bool clear_margins(const struct backdrop *backdrop, struct screen *screen, uint32_t background,
                          bool is_intact)
{
    return clear_margin(backdrop, screen, DIR_UP, background, is_intact)
           && clear_margin(backdrop, screen, DIR_DOWN, background, is_intact);
}

static enum standing censor_maze(struct censor *censor, struct screen *screen, const struct reading *reading)
{
    if (backdrop_finds_cover(&censor->backdrop, reading, censor->level_was_ending)
        || !clear_margins(&censor->backdrop, screen, reading->background, false))
        return STANDING_COVERED;
    backdrop_take(&censor->backdrop, reading);
    return STANDING_RUNNING;
}

static enum standing censor_scene(struct censor *censor, struct screen *screen, const struct reading *reading,
                                  int64_t time_us)
{
    const enum standing standing = scenes_judge(&censor->scenes, &censor->backdrop, reading, time_us);
    if (standing == STANDING_RUNNING)
        veils_blacken(screen, reading->background);
    return standing;
}

static enum standing examine(struct censor *censor, struct screen *screen, int64_t time_us)
{
    const struct backdrop *backdrop = &censor->backdrop;
    if (backdrop_is_intact(backdrop, screen) && clear_margins(backdrop, screen, backdrop->background, true))
        return STANDING_RUNNING;
    struct reading reading = {.screen = screen, .background = background_of(screen)};
    classifier_read(censor->classifier, screen, &reading.sighting);
    reading.support = classifier_support(censor->classifier);
    return reading.sighting.maze ? censor_maze(censor, screen, &reading)
                                 : censor_scene(censor, screen, &reading, time_us);
}

enum standing censor_screen(struct censor *censor, struct screen *screen, int64_t time_us)
{
    const enum standing standing = examine(censor, screen, time_us);
    if (!standing_shows_game(standing))
        blacken_rows(screen, 0, SCREEN_HEIGHT);
    return standing;
}

void censor_follow(struct censor *censor, const struct sighting *sighting, int64_t time_us)
{
    if (!sighting->maze)
        return;
    censor->level_was_ending = level_is_ending(sighting);
    scenes_follow_maze(&censor->scenes, sighting, time_us);
}
