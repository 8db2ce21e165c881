/* One local file's packets. FFmpeg is given its bytes, but neither its name nor a way to open another. */
#pragma once

#include <libavformat/avformat.h>
#include <stdio.h>

struct demuxer {
    FILE *file;
    int64_t bytes_allowed;
    AVIOContext *io;
    AVFormatContext *format;
};

/* Returns nullptr, or the cause of the failure. Close it either way, and do not move it while it is open. */
const char *demuxer_open(struct demuxer *demuxer, const char *path);
void demuxer_close(struct demuxer *demuxer);

/* Whether the file is of a format for pictures, though it may hold several. */
bool demuxer_holds_picture(const struct demuxer *demuxer);

/* Replaces the packet with the stream's next one. False at the end of what can be read. */
bool demuxer_read(struct demuxer *demuxer, int stream, AVPacket *packet);

/* A time of the stream's, or AV_NOPTS_VALUE, in microseconds. */
int64_t demuxer_time_us(const struct demuxer *demuxer, int stream, int64_t time);
