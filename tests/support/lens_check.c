#include "support/lens_check.h"

#include <stdlib.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/cabinet/painter.h"
#include "support/footage.h"

enum { TITLE_FRAMES_SHOWN = 200, PLAY_FRAMES_SHOWN = 150 };

struct viewer *viewer_create(void)
{
    struct viewer *viewer = memory_zeroed(1, sizeof *viewer);
    viewer->lens = lens_create();
    return viewer;
}

void viewer_destroy(struct viewer *viewer)
{
    lens_destroy(viewer->lens);
    free(viewer);
}

bool viewer_look(struct viewer *viewer, const struct staging *staging, const struct screen *screen)
{
    struct picture picture = staging_show(staging, screen);
    viewer->time_us += LOOK_PERIOD_US;
    bool found = lens_look(viewer->lens, &picture, viewer->time_us, &viewer->screen);
    picture_destroy(&picture);
    return found;
}

void assert_fit(struct viewer *viewer, const struct staging *staging, const struct screen *screen,
                double most_error_px)
{
    bool found = viewer_look(viewer, staging, screen);
    struct playfield fit = lens_playfield(viewer->lens);
    struct playfield truth = staging->playfield;
    if (!found || playfield_error_px(fit, truth) > most_error_px)
        fail_msg("%.2fx%.2f%+.2f%+.2f with blur %.1f was %s %.2fx%.2f%+.2f%+.2f", truth.width, truth.height,
                 truth.x, truth.y, staging->blur_px, found ? "fitted as" : "lost from", fit.width, fit.height,
                 fit.x, fit.y);
}

void assert_same_pixels(const struct screen *seen, const struct screen *shown)
{
    int wrong = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            wrong += ((seen->pixels[y][x] ^ shown->pixels[y][x]) & 0xffffff) != 0;
    assert_int_equal(wrong, 0);
}

void paint_title(struct screen *screen, bool with_coin)
{
    struct art *art = art_create(nullptr);
    struct painter *painter = painter_create(art);
    struct cabinet *cabinet = cabinet_create(&(struct cabinet_options){.level = 1, .lives = 3, .art = art});
    for (int frame = 0; frame < TITLE_FRAMES_SHOWN; frame++)
        cabinet_step(cabinet, (struct cabinet_inputs){.stick = DIR_NONE, .coin = with_coin && frame > 0});
    *screen = *painter_paint(painter, cabinet_video(cabinet));
    cabinet_destroy(cabinet);
    painter_destroy(painter);
    art_destroy(art);
}

void paint_play(struct screen *screen, const char *mazes, uint64_t seed)
{
    struct footage *footage = footage_create(nullptr, mazes, seed);
    struct sighting truth;
    *screen = *footage_next(footage, PLAY_FRAMES_SHOWN, &truth);
    footage_destroy(footage);
}
