#include "demuxer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

enum { BUFFER_BYTES = 1 << 16 };

static int read_bytes(void *file, uint8_t *bytes, int size)
{
    size_t count = fread(bytes, 1, (size_t)size, file);
    return count ? (int)count : ferror(file) ? AVERROR(EIO) : AVERROR_EOF;
}

static int64_t seek_bytes(void *file, int64_t offset, int whence)
{
    struct stat status;
    if (whence & AVSEEK_SIZE)
        return fstat(fileno(file), &status) ? AVERROR(errno) : status.st_size;
    return fseeko(file, offset, whence & ~AVSEEK_FORCE) ? AVERROR(errno) : ftello(file);
}

static const char *open_file(struct demuxer *demuxer, const char *path)
{
    struct stat status;
    if (stat(path, &status))
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return "it is not an ordinary file";
    if (status.st_size == 0)
        return "it is empty";
    demuxer->file = fopen(path, "rbe");
    return demuxer->file ? NULL : strerror(errno);
}

const char *demuxer_open(struct demuxer *demuxer, const char *path)
{
    *demuxer = (struct demuxer){0};
    const char *fault = open_file(demuxer, path);
    if (fault)
        return fault;
    demuxer->io = avio_alloc_context(av_malloc(BUFFER_BYTES), BUFFER_BYTES, false, demuxer->file, read_bytes,
                                     NULL, seek_bytes);
    demuxer->format = avformat_alloc_context();
    if (!demuxer->io || !demuxer->io->buffer || !demuxer->format)
        return strerror(ENOMEM);
    demuxer->format->pb = demuxer->io;

    AVDictionary *options = NULL;
    av_dict_set(&options, "protocol_whitelist", "none", 0); /* for playlists and the like */
    int error = avformat_open_input(&demuxer->format, "", NULL, &options);
    av_dict_free(&options);
    return error < 0 ? "it is not a picture or a video, or its start is damaged" : NULL;
}

void demuxer_close(struct demuxer *demuxer)
{
    avformat_close_input(&demuxer->format);
    if (demuxer->io)
        av_freep(&demuxer->io->buffer);
    avio_context_free(&demuxer->io);
    if (demuxer->file)
        fclose(demuxer->file);
    demuxer->file = NULL;
}

bool demuxer_read(struct demuxer *demuxer, int stream, AVPacket *packet)
{
    int error;
    do {
        av_packet_unref(packet);
        error = av_read_frame(demuxer->format, packet);
    } while (error >= 0 && packet->stream_index != stream);
    return error >= 0;
}

int64_t demuxer_time_us(const struct demuxer *demuxer, int stream, int64_t time)
{
    if (time == AV_NOPTS_VALUE)
        return time;
    return av_rescale_q(time, demuxer->format->streams[stream]->time_base, AV_TIME_BASE_Q);
}
