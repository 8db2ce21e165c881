/* Between our pictures and FFmpeg's frames. */
#pragma once

#include <libavutil/frame.h>
#include <libswscale/swscale.h>

#include "mspacbot/picture/picture.h"

/* Starts zeroed. */
struct converter {
    struct SwsContext *scaler;
    AVFrame *result;
};

void converter_destroy(struct converter *converter);

/* The same picture in another pixel format, valid until the next call; nullptr if the format is unknown.
 * YUV is read as the frame says, and written as BT.709 of limited range. */
AVFrame *converter_run(struct converter *converter, const AVFrame *frame, enum AVPixelFormat format);

/* These share the pixels that they are given. The first takes AV_PIX_FMT_RGB32. */
struct picture picture_of_frame(const AVFrame *frame);
void frame_point_at(AVFrame *frame, const struct picture *picture);
