#include "export.h"

bool export_open(struct export *export, const char *path, bool keeps_last, bool overwrites)
{
    *export = (struct export){.keeps_last = keeps_last, .view = overlay_view_create()};
    picture_init(&export->picture, OVERLAY_WIDTH, OVERLAY_HEIGHT);
    if (export->view && movie_format_of(path, &export->format))
        export->movie = movie_create(path, export->format, OVERLAY_WIDTH, OVERLAY_HEIGHT, overwrites);
    return export->movie != NULL;
}

bool export_add(struct export *export, const struct moment *moment)
{
    if (export->format == MOVIE_PNG && export->has_drawn && !export->keeps_last)
        return true;
    overlay_view_draw(export->view, moment, &export->picture);
    export->has_drawn = true;
    return export->format == MOVIE_PNG || movie_add(export->movie, &export->picture, moment->board->time_us);
}

bool export_finish(struct export *export)
{
    if (export->format == MOVIE_PNG && export->has_drawn)
        movie_add(export->movie, &export->picture, 0);
    bool written = !export->movie || movie_finish(export->movie);
    picture_destroy(&export->picture);
    if (export->view)
        overlay_view_destroy(export->view);
    return written;
}
