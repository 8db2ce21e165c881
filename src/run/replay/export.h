/* The overlay, drawn into a file. Failures are logged. */
#pragma once

#include "mspacbot/media/movie.h"
#include "mspacbot/overlay/view.h"

struct export
{
    enum movie_format format;
    bool keeps_last; /* for a PNG: the last moment, not the first */
    bool has_drawn;
    struct overlay_view *view;
    struct picture picture;
    struct movie *movie;
};

/* Finish it either way. */
bool export_open(struct export *export, const char *path, bool keeps_last, bool overwrites);
bool export_add(struct export *export, const struct moment *moment);
/* Does nothing to a zeroed one. */
bool export_finish(struct export *export);
