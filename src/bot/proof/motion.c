#include "motion.h"

#include "areas.h"
#include "mspacbot/game/game.h"
#include "signs.h"

enum {
    ENOUGH_STIRS = 3,
    ANSWER_US = 1000000,      /* from a button to the screen that it brings */
    STILL_TITLE_US = 1200000, /* less than the bot waits for before its first coin */
};

enum change { CHANGE_NONE, CHANGE_STIR, CHANGE_CUT };

void motion_forget(struct motion *motion)
{
    motion->stirs = 0;
    motion->has_screen = false;
}

void motion_note_move(struct motion *motion)
{
    motion->has_moved = true;
    motion->has_screen = false;
}

static bool is_colourful(uint32_t pixel)
{
    const int green = pixel_green(pixel);
    return colour_gap(pixel, pixel_of(green, green, green)) > NOISE_GAP;
}

/* A caret, or text being typed, has no colour. */
static bool colours_change(const struct screen *before, const struct screen *now, struct rectangle area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (colour_gap(before->pixels[y][x], now->pixels[y][x]) > NOISE_GAP
                && (is_colourful(before->pixels[y][x]) || is_colourful(now->pixels[y][x])))
                return true;
    return false;
}

/* What may move or blink in a maze while the game waits for her first key. */
static struct tile_set lively_tiles(const struct sighting *before, const struct sighting *now)
{
    struct tile_set tiles = tiles_near_sprites(now);
    for (int row = 0; row < BOARD_ROWS; row++)
        tiles.rows[row] |= before->power_pills.rows[row] ^ now->power_pills.rows[row];
    if (before->screen != now->screen)
        tiles.rows[HOUSE_BOTTOM_ROW + 1] = ~0U;
    return tiles;
}

/* A picture that scrolls, fades or gives way to another changes most of what is drawn. */
static enum change compare_screens(const struct motion *motion, const struct screen *screen,
                                   const struct sighting *sighting)
{
    enum { LEAST_PIXELS = 2, MOST_ACTORS_TILES = 48 };
    const struct tile_set lively = lively_tiles(&motion->sighting, sighting);
    const uint32_t background = background_of(screen);
    int drawn = 0, changed = 0;
    bool stirs = false;
    for (int row = FIRST_ROW; row < END_ROW; row++)
        for (int col = 0; col < BOARD_COLS; col++) {
            const struct rectangle area = area_of_tile(col, row);
            const bool changes = area_count_changes(&motion->screen, screen, area, NOISE_GAP) >= LEAST_PIXELS;
            changed += changes;
            drawn += changes || area_count_lit(screen, area, background) > 0;
            if (changes && tile_is_on_board(tile_at(col, row)))
                stirs |= sighting->maze ? tile_set_has(&lively, tile_at(col, row))
                                        : colours_change(&motion->screen, screen, area);
        }
    if (changed > MOST_ACTORS_TILES && changed * (sighting->maze ? 4 : 2) > drawn)
        return CHANGE_CUT;
    return stirs ? CHANGE_STIR : CHANGE_NONE;
}

static bool she_has_leapt(const struct seen_actor *before, const struct seen_actor *now, int64_t elapsed_us)
{
    enum { SLACK_PX = 24, LEAST_US_A_PX = 4000 };
    return before->seen && now->seen && gap_between_px(before, now) > SLACK_PX + elapsed_us / LEAST_US_A_PX;
}

static bool is_another_moment(const struct motion *motion, const struct sighting *now, int64_t time_us)
{
    enum { MOST_PILLS = 8 };
    const struct sighting *before = &motion->sighting;
    return she_has_leapt(&before->player, &now->player, time_us - motion->looked_us)
           || count_tiles_outside(&now->pills, &before->pills, &before->covered) > MOST_PILLS;
}

/* The arcade draws a new maze before its pills, and before it takes the cutscene's actors away. */
static bool is_before_her_first_step(const struct sighting *sighting)
{
    static const struct seen_actor START = {.x = PLAYER_START_X, .y = PLAYER_START_Y};
    return !sighting->player.seen || tile_set_count(&sighting->pills) == 0
           || gap_between_px(&sighting->player, &START) <= TILE_PX;
}

/* Whether a running game may have gone from its last screen to this quite different one. */
static bool may_cut_to(const struct motion *motion, const struct sighting *now, int64_t time_us)
{
    const struct sighting *before = &motion->sighting;
    if (motion->has_moved)
        return false;
    if (now->screen == SCREEN_ATTRACT)
        return (motion->button_us != 0 && time_us - motion->button_us <= ANSWER_US)
               || (now->push_start_shown
                   && (before->screen == SCREEN_ATTRACT || before->screen == SCREEN_GAMEOVER));
    return (!before->maze || play_is_breaking_off(before)) && is_before_her_first_step(now);
}

static enum change find_change(const struct motion *motion, const struct screen *screen,
                               const struct sighting *now, int64_t time_us)
{
    const struct sighting *before = &motion->sighting;
    if (!before->maze != !now->maze
        || (now->maze ? is_another_moment(motion, now, time_us) : motion->has_moved))
        return CHANGE_CUT;
    if (!now->maze && (before->screen == SCREEN_ATTRACT) != (now->screen == SCREEN_ATTRACT))
        return CHANGE_CUT;
    return motion->has_screen ? compare_screens(motion, screen, now) : CHANGE_NONE;
}

bool motion_follow(struct motion *motion, const struct screen *screen, const struct sighting *sighting,
                   enum button button_down, int64_t time_us)
{
    if (button_down != BUTTON_NONE)
        motion->button_us = time_us;
    const enum change change = find_change(motion, screen, sighting, time_us);
    if (change == CHANGE_STIR)
        motion->stirs = min_int(motion->stirs + 1, ENOUGH_STIRS);
    if (change == CHANGE_CUT && !(motion->stirs == ENOUGH_STIRS && may_cut_to(motion, sighting, time_us)))
        motion->stirs = 0;
    if (change != CHANGE_NONE)
        motion->stirred_us = time_us;
    const bool is_title = sighting->screen == SCREEN_ATTRACT && !sighting->push_start_shown;
    if (is_title && time_us - motion->stirred_us > STILL_TITLE_US)
        motion->stirs = 0;

    const bool runs = motion->stirs == ENOUGH_STIRS;
    motion->looked_us = time_us;
    motion->sighting = *sighting;
    motion->has_moved = false;
    motion->has_screen = !runs || sighting->screen == SCREEN_ATTRACT;
    if (motion->has_screen)
        motion->screen = *screen;
    return runs;
}
