#include "mspacbot/overlay/view.h"

#include <stdlib.h>

#include "draw/fonts.h"
#include "mspacbot/base/memory.h"
#include "scene.h"

struct overlay_view {
    struct fonts *fonts;
    struct history history;
};

struct overlay_view *overlay_view_create(void)
{
    struct fonts *fonts = fonts_create();
    if (!fonts)
        return nullptr;
    struct overlay_view *view = memory_zeroed(1, sizeof *view);
    view->fonts = fonts;
    return view;
}

void overlay_view_destroy(struct overlay_view *view)
{
    if (view)
        fonts_destroy(view->fonts);
    free(view);
}

void overlay_view_note(struct overlay_view *view, const struct moment *moment)
{
    history_note(&view->history, moment);
}

void overlay_view_draw(struct overlay_view *view, const struct moment *moment, struct picture *picture)
{
    const struct canvas canvas =
        canvas_fitted(picture, (struct point){OVERLAY_WIDTH, OVERLAY_HEIGHT}, view->fonts);
    const struct switches switches = switches_default(LAYERS);
    overlay_view_note(view, moment);
    draw_scene(&canvas, moment, &view->history, &switches);
}
