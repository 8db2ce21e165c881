#include "export.h"

bool export_open(struct export *export, const char *path, bool shows_last, bool overwrites)
{
    *export = (struct export){.view = overlay_view_create()};
    picture_init(&export->picture, OVERLAY_WIDTH, OVERLAY_HEIGHT);
    if (!export->view || !movie_format_of(path, &export->format))
        return false;
    if (export->format == MOVIE_PNG && shows_last)
        export->latest = rewind_create(0);
    export->movie = movie_create(path, export->format, OVERLAY_WIDTH, OVERLAY_HEIGHT, overwrites);
    return export->movie != nullptr;
}

static bool draw(struct export *export, const struct moment *moment)
{
    overlay_view_draw(export->view, moment, &export->picture);
    export->has_drawn = true;
    return movie_add(export->movie, &export->picture, moment->board->time_us);
}

bool export_add(struct export *export, const struct moment *moment, bool in_range)
{
    if (export->latest)
        rewind_add(export->latest, moment, 0);
    else if (in_range && !export_is_complete(export))
        return draw(export, moment);
    overlay_view_note(export->view, moment);
    return true;
}

bool export_is_complete(const struct export *export)
{
    return export->format == MOVIE_PNG && export->has_drawn;
}

bool export_finish(struct export *export)
{
    if (export->latest && rewind_end(export->latest) > 0)
        draw(export, rewind_moment(export->latest, rewind_end(export->latest) - 1));
    bool written = !export->movie || movie_finish(export->movie);
    rewind_destroy(export->latest);
    picture_destroy(&export->picture);
    if (export->view)
        overlay_view_destroy(export->view);
    return written;
}
