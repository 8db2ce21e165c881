#include "raw_frames.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/stop.h"

enum {
    RGB24_BYTES = 3,
    BGRA_BYTES = 4,
    PIPE_BYTES = 1 << 20, /* the most that Linux grants everyone */
    POLL_MS = 100,
    /* A sender of smaller frames than we were told waits for our answer, while we wait for the rest. */
    PATIENCE_POLLS = 50,
};

void raw_frames_init(struct raw_frames *frames, struct frame_layout layout)
{
    const bool is_bgra = layout.format == PIXELS_BGRA;
    *frames = (struct raw_frames){.layout = layout};
    frames->frame_bytes = (size_t)layout.width * (size_t)layout.height * (is_bgra ? BGRA_BYTES : RGB24_BYTES);
    picture_init(&frames->picture, layout.width, layout.height);
    frames->bytes = is_bgra ? (uint8_t *)frames->picture.pixels : memory_zeroed(frames->frame_bytes, 1);
    /* A frame that fits the pipe passes in one step. Any other input refuses this, and loses nothing. */
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, PIPE_BYTES);
}

void raw_frames_destroy(struct raw_frames *frames)
{
    if (frames->layout.format != PIXELS_BGRA)
        free(frames->bytes);
    picture_destroy(&frames->picture);
}

/* Counts polls and not time, so that a job may be suspended with half a frame sent. */
static bool await_bytes(bool is_within_frame)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    for (int polls = 0; polls < PATIENCE_POLLS && !stop_requested(); polls += is_within_frame)
        if (poll(&input, 1, POLL_MS) > 0)
            return true;
    return false;
}

static enum read_status end_input(const struct raw_frames *frames, size_t filled, const char *how)
{
    if (filled == 0 || stop_requested())
        return READ_END;
    log_error("frame %" PRId64 " is short: the input %s after %zu of its %zu bytes; check that the sender "
              "writes and flushes whole frames of %dx%d in %s",
              frames->count, how, filled, frames->frame_bytes, frames->layout.width, frames->layout.height,
              frames->layout.format == PIXELS_BGRA ? "bgra" : "rgb24");
    return READ_FAILED;
}

enum read_status raw_frames_read(struct raw_frames *frames)
{
    for (size_t filled = 0; filled < frames->frame_bytes;) {
        if (!await_bytes(filled > 0))
            return end_input(frames, filled, "stalled");
        const ssize_t count = read(STDIN_FILENO, frames->bytes + filled, frames->frame_bytes - filled);
        if (count == 0)
            return end_input(frames, filled, "ended");
        if (count < 0) {
            log_error("cannot read frames from standard input: %s", strerror(errno));
            return READ_FAILED;
        }
        filled += (size_t)count;
    }
    frames->count++;
    return READ_FRAME;
}

const struct picture *raw_frames_picture(struct raw_frames *frames)
{
    if (frames->layout.format == PIXELS_RGB24) {
        uint32_t *pixel = frames->picture.pixels;
        const uint8_t *end = frames->bytes + frames->frame_bytes;
        for (const uint8_t *rgb = frames->bytes; rgb < end; rgb += RGB24_BYTES)
            *pixel++ = pixel_of(rgb[0], rgb[1], rgb[2]);
    }
    return &frames->picture;
}
