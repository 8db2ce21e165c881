/* The overlay, drawn into a file. Failures are logged. */
#pragma once

#include "mspacbot/media/movie.h"
#include "mspacbot/overlay/view.h"
#include "rewind.h"

struct export
{
    enum movie_format format;
    struct overlay_view *view;
    struct picture picture;
    struct movie *movie;
    struct rewind *latest; /* for a PNG of the last moment */
    bool has_drawn;
};

/* A PNG shows the first moment in range, or the last. Finish it either way. */
bool export_open(struct export *export, const char *path, bool shows_last, bool overwrites);
/* Give it every moment: the panel lists the decisions before those in range. */
bool export_add(struct export *export, const struct moment *moment, bool in_range);
/* Whether it wants no more moments. */
bool export_is_complete(const struct export *export);
/* Does nothing to a zeroed one. */
bool export_finish(struct export *export);
