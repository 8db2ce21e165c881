/* Packets to a file. After a failure every call does nothing, and closing reports it. */
#pragma once

#include <libavformat/avformat.h>

#include "encoder.h"
#include "mspacbot/text/output_file.h"

struct muxer {
    struct output_file file; /* open it first; the muxer closes it */
    AVFormatContext *format;
    bool started;
};

/* Gives `format` the encoder's video as stream 0. The caller may add to it until the first packet. */
bool muxer_open(struct muxer *muxer, const char *container, const struct encoder *encoder);
bool muxer_write(struct muxer *muxer, const AVPacket *packet);
/* Hands all that was written to the system, so that it outlasts the program. */
bool muxer_flush(struct muxer *muxer);
/* Writes the file's end. `file` stays open for last changes. */
void muxer_finish(struct muxer *muxer);
/* Finishes first if need be. Logs any failure since the start. */
bool muxer_close(struct muxer *muxer);

/* Notes a failure of FFmpeg's unless `succeeded`. Returns whether all is still well. */
bool muxer_expect(struct muxer *muxer, bool succeeded);
