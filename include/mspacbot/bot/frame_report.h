/* What one frame shows, as `read` and `replay` print it. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "mspacbot/vision/lens.h"
#include "mspacbot/vision/sighting.h"

struct frame_report {
    const char *file;
    int64_t frame;                     /* counted from 0 */
    const struct playfield *playfield; /* nullptr if none was found */
    const struct sighting *sighting;
};

/* The caller owns the object, and may add to it. What is not known is null. */
json_t *frame_report_to_json(const struct frame_report *report);

/* The same for people, on one line that it does not end. */
void frame_report_write(const struct frame_report *report, FILE *stream);
