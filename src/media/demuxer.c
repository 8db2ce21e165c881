#include "demuxer.h"

#include <errno.h>
#include <libavutil/avstring.h>
#include <string.h>
#include <sys/stat.h>

#include "mspacbot/picture/picture.h"

enum { BUFFER_BYTES = 1 << 16, MAX_PIXEL_BYTES = 8, MAX_JUNK_BYTES = 64 << 20 };

/* FFmpeg would search a damaged file to its end, however long it is. So it may read only the largest frame
 * that the file could have, and some junk, to find the next packet. */
static void allow_one_packet(struct demuxer *demuxer, const AVCodecParameters *video)
{
    bool is_known = video && video->width > 0 && video->height > 0;
    int64_t width = is_known ? FFMIN(video->width, MAX_PICTURE_SIDE) : MAX_PICTURE_SIDE;
    int64_t height = is_known ? FFMIN(video->height, MAX_PICTURE_SIDE) : MAX_PICTURE_SIDE;
    demuxer->bytes_allowed = width * height * MAX_PIXEL_BYTES + MAX_JUNK_BYTES;
}

static int read_bytes(void *context, uint8_t *bytes, int size)
{
    struct demuxer *demuxer = context;
    size_t count = demuxer->bytes_allowed > 0 ? fread(bytes, 1, (size_t)size, demuxer->file) : 0;
    demuxer->bytes_allowed -= (int64_t)count;
    return count ? (int)count : ferror(demuxer->file) ? AVERROR(EIO) : AVERROR_EOF;
}

static int64_t seek_bytes(void *context, int64_t offset, int whence)
{
    FILE *file = ((struct demuxer *)context)->file;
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
    return demuxer->file ? nullptr : strerror(errno);
}

const char *demuxer_open(struct demuxer *demuxer, const char *path)
{
    *demuxer = (struct demuxer){0};
    const char *fault = open_file(demuxer, path);
    if (fault)
        return fault;
    demuxer->io = avio_alloc_context(av_malloc(BUFFER_BYTES), BUFFER_BYTES, false, demuxer, read_bytes,
                                     nullptr, seek_bytes);
    demuxer->format = avformat_alloc_context();
    if (!demuxer->io || !demuxer->io->buffer || !demuxer->format)
        return strerror(ENOMEM);
    demuxer->format->pb = demuxer->io;

    allow_one_packet(demuxer, nullptr);
    AVDictionary *options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "none", 0); /* for playlists and the like */
    int error = avformat_open_input(&demuxer->format, "", nullptr, &options);
    av_dict_free(&options);
    return error < 0 ? "it is not a picture or a video, or it is damaged or cut off" : nullptr;
}

void demuxer_close(struct demuxer *demuxer)
{
    avformat_close_input(&demuxer->format);
    if (demuxer->io)
        av_freep(&demuxer->io->buffer);
    avio_context_free(&demuxer->io);
    if (demuxer->file)
        fclose(demuxer->file);
    demuxer->file = nullptr;
}

bool demuxer_holds_picture(const struct demuxer *demuxer)
{
    const char *format = demuxer->format->iformat->name;
    return strstr(format, "_pipe") || av_match_name(format, "gif,apng,mjpeg");
}

bool demuxer_read(struct demuxer *demuxer, int stream, AVPacket *packet)
{
    int error;
    do {
        av_packet_unref(packet);
        allow_one_packet(demuxer, demuxer->format->streams[0]->codecpar);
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
