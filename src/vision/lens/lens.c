#include "mspacbot/vision/lens.h"

#include <stdlib.h>
#include <string.h>

#include "hud_search.h"
#include "lattice.h"
#include "maze_search.h"
#include "mspacbot/base/memory.h"
#include "regions.h"
#include "resampler.h"
#include "snap.h"
#include "watch.h"

/* A search that finds no maze is paid for with this much of the pictures' time, and a few may be owed. */
enum { PIXELS_SEARCHED_A_US = 10, LEAST_SEARCH_COST_US = 100000, SEARCHES_OWED = 3 };
/* How often a screen with no maze is searched though it seems to be still. */
enum { SEARCH_PERIOD_US = 1000000 };
/* A board that gains this much light may have gained a maze. */
enum { NEW_LIGHT_PERCENT = 4 };
enum { MOST_SPRITES_PERCENT = 3, MOST_GAME_PERCENT = 70, LEAST_BARS_PX = 4 };

/* Fits that differ by less than these, in game pixels, are the same fit. */
#define MAZE_FIT_ERROR_PX 0.12
#define HEADER_FIT_ERROR_PX 1.0
#define HUD_FIT_ERROR_PX 4.0

enum view { VIEW_NOTHING, VIEW_MAZE, VIEW_NO_MAZE };

struct lens {
    int width, height;
    enum view view;
    bool is_placed; /* stays so while the game is lost, since it most likely comes back where it was */
    bool fits_maze;
    struct placement placement;
    struct resampler resampler;
    struct watch board, header, footer;
    int board_lit_percent;
    int64_t time_us, searched_us, paid_until_us;
};

struct lens *lens_create(void)
{
    return memory_zeroed(1, sizeof(struct lens));
}

void lens_destroy(struct lens *lens)
{
    free(lens);
}

struct playfield lens_playfield(const struct lens *lens)
{
    const struct placement *placement = &lens->placement;
    /* Dividing by the screen's side and multiplying again must not spoil a whole number. */
    return (struct playfield){placement->origin[AXIS_X], placement->origin[AXIS_Y],
                              (float)(placement->scale[AXIS_X] * SCREEN_WIDTH),
                              (float)(placement->scale[AXIS_Y] * SCREEN_HEIGHT)};
}

static void place(struct lens *lens, const struct picture *picture, struct placement placement,
                  bool fits_maze)
{
    bool crisp = snap_placement(picture, &placement);
    bool is_same = lens->fits_maze && placement_distance(&placement, &lens->placement) <= MAZE_FIT_ERROR_PX;
    if (is_same && (!crisp || !lens->resampler.interpolates))
        return;
    lens->is_placed = true;
    lens->fits_maze = fits_maze;
    lens->placement = placement;
    resampler_init(&lens->resampler, picture, lens_playfield(lens), crisp);
}

static int64_t search_cost_us(const struct picture *picture)
{
    return max_int(LEAST_SEARCH_COST_US, picture->width * picture->height / PIXELS_SEARCHED_A_US);
}

static bool may_search(const struct lens *lens, const struct picture *picture)
{
    return lens->paid_until_us - lens->time_us <= SEARCHES_OWED * search_cost_us(picture);
}

static void pay_for_search(struct lens *lens, const struct picture *picture)
{
    lens->searched_us = lens->time_us;
    if (lens->paid_until_us < lens->time_us)
        lens->paid_until_us = lens->time_us;
    lens->paid_until_us += search_cost_us(picture);
}

static bool hud_is_still(const struct lens *lens, const struct picture *picture)
{
    return lens->is_placed && (watch_holds(&lens->header, picture) || watch_holds(&lens->footer, picture));
}

static bool is_native(const struct picture *picture)
{
    return picture->width == SCREEN_WIDTH && picture->height == SCREEN_HEIGHT;
}

static bool take_as_it_is(struct lens *lens, const struct picture *picture)
{
    struct placement whole = placement_of(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    int lit_percent = region_lit_percent(picture, &whole, WHOLE_SCREEN);
    if (lit_percent == 0 || lit_percent > MOST_GAME_PERCENT)
        return false;
    if (!lens->is_placed || placement_distance(&whole, &lens->placement) > 0)
        place(lens, picture, whole, false);
    return true;
}

/* A HUD is a rougher measure than a maze, and roughest far from the header. */
static bool confirms_maze_fit(const struct lens *lens, const struct placement *hud)
{
    return lens->fits_maze && placement_distance(hud, &lens->placement) <= HUD_FIT_ERROR_PX
           && placement_shift(hud, &lens->placement, AXIS_X, SCREEN_WIDTH / 2.0) <= HEADER_FIT_ERROR_PX
           && placement_shift(hud, &lens->placement, AXIS_Y, 0) <= HEADER_FIT_ERROR_PX;
}

/* The picture has just been searched for a maze, in vain. */
static bool find_hud(struct lens *lens, const struct picture *picture)
{
    struct placement found;
    if (!is_native(picture) && hud_search(picture, &found)) {
        if (!confirms_maze_fit(lens, &found))
            place(lens, picture, found, false);
        return true;
    }
    if (is_native(picture) && take_as_it_is(lens, picture))
        return true;
    /* A blank screen between two others, or a cutscene that shows only its actors. */
    return lens->is_placed
           && region_lit_percent(picture, &lens->placement, WHOLE_SCREEN) <= MOST_SPRITES_PERCENT;
}

/* Where the maze was, or else anywhere. */
static bool find_maze(struct lens *lens, const struct picture *picture, bool searches)
{
    struct placement found = lens->placement;
    if (!(lens->is_placed && lattice_fit(picture, &found) > 0) && !(searches && maze_search(picture, &found)))
        return false;
    /* Only bars, as an emulator adds to keep 3:4, make a native picture other than it seems. */
    if (is_native(picture) && found.scale[AXIS_X] * SCREEN_WIDTH > SCREEN_WIDTH - LEAST_BARS_PX)
        found = placement_of(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    place(lens, picture, found, true);
    return true;
}

static enum view examine(struct lens *lens, const struct picture *picture)
{
    bool searches = may_search(lens, picture);
    if (find_maze(lens, picture, searches))
        return VIEW_MAZE;
    if (searches)
        pay_for_search(lens, picture);
    if (hud_is_still(lens, picture) && hud_is_sparse(picture, &lens->placement)
        && (lens->fits_maze || !searches))
        return VIEW_NO_MAZE;
    return (searches || is_native(picture)) && find_hud(lens, picture) ? VIEW_NO_MAZE : VIEW_NOTHING;
}

static void start_watching(struct lens *lens, const struct picture *picture)
{
    const struct placement *placement = &lens->placement;
    lens->board_lit_percent = region_lit_percent(picture, placement, BOARD_REGION);
    /* The old watches will know the screen again after a blank. */
    if (lens->view == VIEW_NO_MAZE && region_lit_percent(picture, placement, WHOLE_SCREEN) == 0)
        return;
    if (lens->view == VIEW_MAZE)
        watch_init(&lens->board, picture, placement, BOARD_REGION);
    watch_init(&lens->header, picture, placement, HEADER_REGION);
    watch_init(&lens->footer, picture, placement, FOOTER_REGION);
}

static bool needs_examining(const struct lens *lens, const struct picture *picture)
{
    if (lens->view == VIEW_MAZE)
        return !watch_holds(&lens->board, picture);
    if (lens->view == VIEW_NOTHING || lens->time_us - lens->searched_us >= SEARCH_PERIOD_US)
        return true;
    int lit_percent = region_lit_percent(picture, &lens->placement, BOARD_REGION);
    if (lit_percent - lens->board_lit_percent >= NEW_LIGHT_PERCENT)
        return true;
    bool had_hud = watch_has_probes(&lens->header) || watch_has_probes(&lens->footer);
    if (had_hud && hud_is_still(lens, picture))
        return false;
    return region_lit_percent(picture, &lens->placement, WHOLE_SCREEN) > (had_hud ? 0 : MOST_SPRITES_PERCENT);
}

bool lens_look(struct lens *lens, const struct picture *picture, int64_t time_us, struct screen *screen)
{
    if (picture->width != lens->width || picture->height != lens->height || time_us < lens->time_us) {
        lens->width = picture->width;
        lens->height = picture->height;
        lens->view = VIEW_NOTHING;
        lens->is_placed = lens->fits_maze = false;
        lens->paid_until_us = time_us;
    }
    lens->time_us = time_us;
    if (needs_examining(lens, picture)) {
        lens->view = examine(lens, picture);
        if (lens->view != VIEW_NOTHING)
            start_watching(lens, picture);
    }
    if (lens->view == VIEW_NOTHING) {
        memset(screen, 0, sizeof *screen);
        return false;
    }
    resampler_run(&lens->resampler, picture, screen);
    return true;
}
