/* Frames with no header or padding, from standard input. */
#pragma once

#include "mspacbot/media/video.h"
#include "mspacbot/run/pipe.h"

struct raw_frames {
    struct frame_layout layout;
    size_t frame_bytes;
    uint8_t *bytes;         /* a frame as it was sent */
    struct picture picture; /* for BGRA, these are the same bytes */
    int64_t count;          /* of whole frames read */
};

void raw_frames_init(struct raw_frames *frames, struct frame_layout layout);
void raw_frames_destroy(struct raw_frames *frames);

/* Waits for the next frame. An interruption ends the input; a part of a frame is a failure, and is logged. */
enum read_status raw_frames_read(struct raw_frames *frames);

/* The frame last read. It holds until the next read. */
const struct picture *raw_frames_picture(struct raw_frames *frames);
