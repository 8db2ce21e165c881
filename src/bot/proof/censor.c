#include "censor.h"

#include "areas.h"
#include "signs.h"
#include "veils.h"

/* Of the board's pixels. */
enum { MOST_SCENE_PERCENT = 20, MOST_CUTSCENE_PERCENT = 3 };
enum { LONGEST_CUTSCENE_US = 30000000 };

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

/* A terminal is text on black too, and can have its letters in the right places, but not these as well. */
static bool speaks_for_itself(const struct reading *reading)
{
    const struct sighting *sighting = &reading->sighting;
    const int actors = reading->support.clear_actors;
    if (sighting->screen == SCREEN_ATTRACT)
        return sighting->credit_shown && (actors > 0 || sighting->score != UNREADABLE);
    return sighting->screen != SCREEN_NONE && actors > 1;
}

static bool follows_on_from_maze(const struct censor *censor, const struct reading *reading, int lit_percent,
                                 int64_t time_us)
{
    const bool only_actors = reading->support.clear_actors > 0 && lit_percent <= MOST_CUTSCENE_PERCENT
                             && time_us - censor->maze_us <= LONGEST_CUTSCENE_US;
    return censor->play_was_breaking_off
           && (only_actors || backdrop_margins_remain(&censor->backdrop, reading->screen));
}

static bool has_games_background(const struct backdrop *backdrop, uint32_t background)
{
    return backdrop->is_known ? colour_gap(background, backdrop->background) <= SAME_COLOUR_GAP
                              : colour_gap(background, 0) <= NOISE_GAP;
}

/* A screen with no maze: a title or a cutscene, or else nothing of the game's. */
static enum standing censor_scene(const struct censor *censor, struct screen *screen,
                                  const struct reading *reading, int64_t time_us)
{
    static const struct rectangle WHOLE = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    if (backdrop_walls_remain(&censor->backdrop, screen))
        return STANDING_COVERED;
    if (!has_games_background(&censor->backdrop, reading->background))
        return STANDING_FOREIGN;
    if (area_count_lit(screen, WHOLE, reading->background) == 0)
        return STANDING_BLANK;
    const int lit_percent = area_count_lit(screen, BOARD_AREA, reading->background) * 100
                            / (BOARD_AREA.width * BOARD_AREA.height);
    if (lit_percent > MOST_SCENE_PERCENT
        || !(speaks_for_itself(reading) || follows_on_from_maze(censor, reading, lit_percent, time_us)))
        return STANDING_FOREIGN;
    veils_blacken(screen, reading->background);
    return STANDING_RUNNING;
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
    censor->play_was_breaking_off = play_is_breaking_off(sighting);
    censor->maze_us = time_us;
}
