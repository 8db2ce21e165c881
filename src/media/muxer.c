#include "muxer.h"

#include <unistd.h>

enum { BUFFER_BYTES = 1 << 16 };

#if LIBAVFORMAT_VERSION_MAJOR >= 61
typedef const uint8_t outgoing_byte;
#else
typedef uint8_t outgoing_byte;
#endif

static int write_bytes(void *file, outgoing_byte *bytes, int size)
{
    return output_file_write(file, bytes, (size_t)size) ? size : AVERROR(EIO);
}

static int64_t seek_bytes(void *context, int64_t offset, int whence)
{
    const struct output_file *file = context;
    return whence & AVSEEK_SIZE ? -1 : lseek(file->descriptor, offset, whence & ~AVSEEK_FORCE);
}

bool muxer_expect(struct muxer *muxer, bool succeeded)
{
    if (!succeeded && !muxer->file.error)
        muxer->file.error = EIO;
    return !muxer->file.error;
}

bool muxer_open(struct muxer *muxer, const char *container, const struct encoder *encoder)
{
    muxer->started = false;
    if (!muxer_expect(muxer,
                      avformat_alloc_output_context2(&muxer->format, nullptr, container, nullptr) >= 0))
        return false;
    bool can_seek = lseek(muxer->file.descriptor, 0, SEEK_CUR) >= 0;
    AVIOContext *io = muxer->format->pb =
        avio_alloc_context(av_malloc(BUFFER_BYTES), BUFFER_BYTES, true, &muxer->file, nullptr, write_bytes,
                           can_seek ? seek_bytes : nullptr);
    AVStream *stream = avformat_new_stream(muxer->format, nullptr);
    if (stream)
        stream->time_base = MILLISECONDS;
    return muxer_expect(muxer, io && io->buffer && stream
                                   && avcodec_parameters_from_context(stream->codecpar, encoder->codec) >= 0);
}

bool muxer_write(struct muxer *muxer, const AVPacket *packet)
{
    if (muxer->file.error)
        return false;
    if (!muxer->started && !muxer_expect(muxer, avformat_write_header(muxer->format, nullptr) >= 0))
        return false;
    muxer->started = true;
    AVPacket *copy = av_packet_clone(packet);
    if (copy)
        av_packet_rescale_ts(copy, MILLISECONDS, muxer->format->streams[copy->stream_index]->time_base);
    bool written = copy && av_write_frame(muxer->format, copy) >= 0;
    av_packet_free(&copy);
    return muxer_expect(muxer, written);
}

bool muxer_flush(struct muxer *muxer)
{
    if (muxer->started && !muxer->file.error) {
        av_write_frame(muxer->format, nullptr);
        avio_flush(muxer->format->pb);
    }
    return !muxer->file.error;
}

void muxer_finish(struct muxer *muxer)
{
    if (muxer->started && !muxer->file.error)
        muxer_expect(muxer, av_write_trailer(muxer->format) >= 0);
    muxer->started = false;
}

bool muxer_close(struct muxer *muxer)
{
    muxer_finish(muxer);
    if (muxer->format && muxer->format->pb) {
        av_freep(&muxer->format->pb->buffer);
        avio_context_free(&muxer->format->pb);
    }
    avformat_free_context(muxer->format);
    muxer->format = nullptr;
    return output_file_close(&muxer->file);
}
