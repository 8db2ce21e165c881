/* What makes a Matroska file a recording: its tags, and one subtitle of JSON for each frame. */
#pragma once

#include <libavutil/dict.h>

#include "mspacbot/media/recording.h"

enum { VIDEO_STREAM, STEP_STREAM };

void tags_write(AVDictionary **tags, const struct recording_setup *setup);
/* Returns the format's version, or 0 if these are not a recording's tags. The texts stay the dictionary's. */
int tags_read(const AVDictionary *tags, struct recording_setup *setup);

/* The caller frees the text. */
char *step_to_text(const struct recorded_step *step);
/* False for a text that is damaged or out of range. Names that it does not know are passed over. */
bool step_from_text(const char *text, size_t length, struct recorded_step *step);
