/* Keeps the last seconds of encoded frames, and saves them as a recording at each death. */
#pragma once

#include <libavutil/fifo.h>

#include "reel.h"

struct death_clips {
    char *folder, *label;
    AVFifo *kept; /* of struct kept_frame, from a key frame on */
    int next_number;
};

/* Makes the folder. Logs a failure. Destroy it either way. `label` may be nullptr. */
bool death_clips_init(struct death_clips *clips, const char *folder, const char *label);
void death_clips_destroy(struct death_clips *clips);

void death_clips_keep(struct death_clips *clips, const AVPacket *frame, const struct recorded_step *step);
/* Takes the first free name. Logs a failure. */
bool death_clips_save(struct death_clips *clips, const struct encoder *encoder,
                      const struct recording_setup *setup);
