#include "scenes.h"

#include "areas.h"
#include "signs.h"

/* Of the board's pixels. */
enum { MOST_TITLE_PERCENT = 20, MOST_DOTS_PERCENT = 5, MOST_CUTSCENE_PERCENT = 3 };
enum { LONGEST_CUTSCENE_US = 30000000 };
/* Where an actor that is coming in or going out cannot be told, and where no caption reaches. */
enum { SIDE_COLS = 3U | 3U << (BOARD_COLS - 2), EDGE_COLS = 1U | 1U << (BOARD_COLS - 1) };

/* What is drawn on a screen. */
struct drawing {
    int percent;
    struct tile_set tiles;
    int first_row, last_row;
    uint32_t cols;
    bool reaches_margins;
};

static struct drawing measure_drawing(const struct reading *reading)
{
    struct drawing drawing = {.first_row = BOARD_ROWS};
    int pixels = 0;
    for (int row = FIRST_ROW; row < END_ROW; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const int lit = area_count_lit(reading->screen, area_of_tile(col, row), reading->background);
            const bool is_on_board = tile_is_on_board(tile_at(col, row));
            drawing.reaches_margins |= lit > 0 && !is_on_board;
            if (lit == 0 || !is_on_board)
                continue;
            pixels += lit;
            tile_set_add(&drawing.tiles, tile_at(col, row));
            drawing.cols |= 1U << col;
            drawing.first_row = min_int(drawing.first_row, row);
            drawing.last_row = row;
        }
    drawing.percent = pixels * 100 / (BOARD_COLS * BOARD_ROWS * TILE_PX * TILE_PX);
    return drawing;
}

void scenes_follow_maze(struct scenes *scenes, const struct sighting *sighting, int64_t time_us)
{
    scenes->maze_us = time_us;
    scenes->play_was_breaking_off = play_is_breaking_off(sighting);
    scenes->in_cutscene = level_is_ending(sighting) && sighting->screen != SCREEN_GAMEOVER;
    scenes->actors_have_come = false;
    scenes->lit = (struct tile_set){0};
}

/* A terminal is text on black too, and can have its letters in the right places, but not these as well. */
static bool speaks_for_itself(const struct reading *reading, const struct drawing *drawing)
{
    const struct sighting *sighting = &reading->sighting;
    const int actors = reading->support.clear_actors;
    if (sighting->screen == SCREEN_ATTRACT)
        return sighting->credit_shown && (actors > 0 || sighting->score != UNREADABLE);
    const int most_percent =
        sighting->screen == SCREEN_INTERMISSION ? MOST_CUTSCENE_PERCENT : MOST_DOTS_PERCENT;
    return sighting->screen != SCREEN_NONE && actors > 1 && drawing->percent <= most_percent;
}

/* Whatever a game keeps there, it keeps some of it from one scene to the next. */
static bool margins_remain(const struct screen *before, const struct reading *reading)
{
    enum { LEAST_TILES = 3 };
    int kept = 0;
    for (int row = FIRST_ROW; row < END_ROW; row = row == -1 ? BOARD_ROWS : row + 1)
        for (int col = 0; col < BOARD_COLS; col++)
            kept += area_keeps_drawing(before, reading->screen, area_of_tile(col, row), reading->background);
    return kept >= LEAST_TILES;
}

static bool follows_on_from_title(const struct scenes *scenes, const struct reading *reading)
{
    return reading->sighting.screen == SCREEN_ATTRACT && reading->sighting.credit_shown
           && margins_remain(&scenes->title, reading);
}

static bool shows_only_actors(const struct scenes *scenes, const struct reading *reading,
                              const struct drawing *drawing, int64_t time_us)
{
    return reading->support.clear_actors > 0 && !drawing->reaches_margins
           && drawing->percent <= MOST_CUTSCENE_PERCENT && time_us - scenes->maze_us <= LONGEST_CUTSCENE_US;
}

static bool is_caption(const struct drawing *drawing)
{
    enum { MOST_ROWS = 6 };
    return drawing->last_row - drawing->first_row < MOST_ROWS && (drawing->cols & EDGE_COLS) == 0;
}

/* All that is drawn has come in at a side, or from close by. */
static bool has_only_moved(const struct tile_set *before, const struct tile_set *now)
{
    enum { REACH_TILES = 2 };
    for (int row = 0; row < BOARD_ROWS; row++) {
        uint32_t near = 0;
        for (int other = max_int(row - REACH_TILES, 0); other <= min_int(row + REACH_TILES, BOARD_ROWS - 1);
             other++)
            near |= before->rows[other];
        for (int i = 0; i < REACH_TILES; i++)
            near |= near << 1 | near >> 1;
        if ((now->rows[row] & ~near & ~(uint32_t)SIDE_COLS) != 0)
            return false;
    }
    return true;
}

/* A cutscene with no HUD opens with a caption, and may go on with a cast that we do not know. */
static bool carries_cutscene_on(const struct scenes *scenes, const struct drawing *drawing)
{
    return scenes->in_cutscene && !drawing->reaches_margins && drawing->percent <= MOST_CUTSCENE_PERCENT
           && (has_only_moved(&scenes->lit, &drawing->tiles)
               || (!scenes->actors_have_come && is_caption(drawing)));
}

static bool has_games_background(const struct backdrop *backdrop, uint32_t background)
{
    return backdrop->is_known ? colour_gap(background, backdrop->background) <= SAME_COLOUR_GAP
                              : colour_gap(background, 0) <= NOISE_GAP;
}

static bool has_faded(const struct reading *reading)
{
    static const struct rectangle WHOLE = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    return area_count_unlike(reading->screen, WHOLE, reading->background, 2 * NOISE_GAP) == 0;
}

static enum standing judge_drawing(const struct scenes *scenes, const struct backdrop *backdrop,
                                   const struct reading *reading, const struct drawing *drawing,
                                   int64_t time_us)
{
    if (backdrop_walls_remain(backdrop, reading->screen))
        return has_faded(reading) ? STANDING_BLANK : STANDING_COVERED;
    if (!has_games_background(backdrop, reading->background) || drawing->percent > MOST_TITLE_PERCENT)
        return STANDING_FOREIGN;
    if (speaks_for_itself(reading, drawing) || follows_on_from_title(scenes, reading)
        || (scenes->play_was_breaking_off
            && (shows_only_actors(scenes, reading, drawing, time_us)
                || margins_remain(&backdrop->screen, reading))))
        return STANDING_RUNNING;
    if (!drawing->reaches_margins && (drawing->cols & ~(uint32_t)SIDE_COLS) == 0)
        return STANDING_BLANK;
    return carries_cutscene_on(scenes, drawing) ? STANDING_RUNNING : STANDING_FOREIGN;
}

enum standing scenes_judge(struct scenes *scenes, const struct backdrop *backdrop,
                           const struct reading *reading, int64_t time_us)
{
    const struct drawing drawing = measure_drawing(reading);
    const enum standing standing = judge_drawing(scenes, backdrop, reading, &drawing, time_us);
    scenes->in_cutscene &= standing != STANDING_FOREIGN && time_us - scenes->maze_us <= LONGEST_CUTSCENE_US;
    scenes->actors_have_come |= reading->support.clear_actors > 0 && !drawing.reaches_margins;
    scenes->lit = standing == STANDING_COVERED ? (struct tile_set){0} : drawing.tiles;
    if (standing == STANDING_RUNNING && reading->sighting.screen == SCREEN_ATTRACT)
        scenes->title = *reading->screen;
    return standing;
}
