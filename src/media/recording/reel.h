/* One recording being written from frames that are already encoded. */
#pragma once

#include "../muxer.h"
#include "mspacbot/media/recording.h"

struct reel {
    struct muxer muxer; /* open its file first, and close it at the end */
    int64_t start_ms;
};

bool reel_open(struct reel *reel, const struct encoder *encoder, const struct recording_setup *setup);
/* The first frame is a key frame. */
bool reel_write(struct reel *reel, const AVPacket *frame, const struct recorded_step *step);
