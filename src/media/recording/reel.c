#include "reel.h"

#include "format.h"

bool reel_open(struct reel *reel, const struct encoder *encoder, const struct recording_setup *setup)
{
    reel->muxer.file.opens_in_part = true;
    if (!muxer_open(&reel->muxer, "matroska", encoder))
        return false;
    AVFormatContext *format = reel->muxer.format;
    tags_write(&format->metadata, setup);
    format->streams[VIDEO_STREAM]->disposition = AV_DISPOSITION_DEFAULT;
    AVStream *steps = avformat_new_stream(format, nullptr);
    if (steps) {
        steps->time_base = MILLISECONDS;
        steps->codecpar->codec_type = AVMEDIA_TYPE_SUBTITLE;
        steps->codecpar->codec_id = AV_CODEC_ID_SUBRIP;
        av_dict_set(&steps->metadata, "title", "mspacbot steps", 0);
    }
    return muxer_expect(&reel->muxer, steps != nullptr);
}

static bool write_step(struct reel *reel, AVPacket *packet, const struct recorded_step *step)
{
    char *text = step_to_text(step);
    if (!text)
        return muxer_expect(&reel->muxer, false);
    packet->data = (uint8_t *)text;
    packet->size = (int)strlen(text);
    packet->stream_index = STEP_STREAM;

    /* Where it can seek, FFmpeg keeps an index entry for every subtitle in memory until the end. */
    AVIOContext *io = reel->muxer.format->pb;
    int seekable = io->seekable;
    io->seekable = 0;
    bool written = muxer_write(&reel->muxer, packet);
    io->seekable = seekable;
    free(text);
    return written;
}

bool reel_write(struct reel *reel, const AVPacket *frame, const struct recorded_step *step)
{
    if (!reel->muxer.started)
        reel->start_ms = frame->pts;
    AVPacket *packet = av_packet_alloc();
    if (!packet)
        return muxer_expect(&reel->muxer, false);
    packet->pts = packet->dts = frame->pts - reel->start_ms;
    packet->duration = FRAME_US / 1000;
    packet->flags = frame->flags;
    packet->data = frame->data;
    packet->size = frame->size;
    bool written = muxer_write(&reel->muxer, packet) && write_step(reel, packet, step);
    av_packet_free(&packet);
    return written;
}
