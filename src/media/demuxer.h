/* One local file's packets. FFmpeg is given its bytes, but neither its name nor a way to open another. */
#pragma once

#include <libavformat/avformat.h>
#include <stdbool.h>
#include <stdio.h>

struct demuxer {
    FILE *file;
    AVIOContext *io;
    AVFormatContext *format;
};

/* Returns NULL, or the cause of the failure. Close it either way, and do not move it while it is open. */
const char *demuxer_open(struct demuxer *demuxer, const char *path);
void demuxer_close(struct demuxer *demuxer);
