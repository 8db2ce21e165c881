#include "writer.h"

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

enum { KEY_FRAME_MS = 1000, FLUSH_MS = 500 };

/* ZMBV was made for captures of old games, and is part of every FFmpeg. It stores the blocks that changed. */
static const struct encoding LOSSLESS = {"zmbv", AV_PIX_FMT_BGR0,
                                         "me_range=1:compression_level=6:keyint_min=100000", false};

static bool open_file(struct writer *writer, const struct recorder_options *options)
{
    if (!options->file)
        return true;
    char *path = options->label ? output_path_labelled(options->file, options->label)
                                : text_format("%s", options->file);
    bool opened = output_file_open(&writer->reel.muxer.file, path, options->overwrites)
                  && reel_open(&writer->reel, &writer->encoder, &writer->setup);
    free(path);
    return opened;
}

bool writer_open(struct writer *writer, const struct recorder_options *options)
{
    *writer = (struct writer){
        .setup = {text_format("%s", options->setup.agent), text_format("%s", options->setup.settings),
                  options->setup.starts_games},
        .writes_file = options->file != nullptr,
        .saves_deaths = options->deaths_folder != nullptr,
        .last_ms = -1,
        .flushed_ms = -FLUSH_MS,
    };
    return encoder_open(&writer->encoder, &LOSSLESS, SCREEN_WIDTH, SCREEN_HEIGHT)
           && open_file(writer, options)
           && (!writer->saves_deaths
               || death_clips_init(&writer->clips, options->deaths_folder, options->label));
}

static void end_file(struct writer *writer)
{
    writer->writes_file = false;
    writer->reel.muxer.file.is_cut_short = writer->is_cut_short;
    if (!muxer_close(&writer->reel.muxer))
        writer->failed = true;
}

bool writer_close(struct writer *writer)
{
    end_file(writer);
    death_clips_destroy(&writer->clips);
    encoder_close(&writer->encoder);
    free((char *)writer->setup.agent);
    free((char *)writer->setup.settings);
    return !writer->failed;
}

void writer_flush(struct writer *writer)
{
    writer->flushed_ms = writer->last_ms;
    if (writer->writes_file && !muxer_flush(&writer->reel.muxer))
        end_file(writer);
}

/* The codec holds nothing back, so each screen gives its packet at once. */
static const AVPacket *encode(struct writer *writer, const struct screen *screen, int64_t time_us)
{
    if (writer->last_ms < 0)
        writer->start_us = time_us;
    int64_t time_ms = FFMAX((time_us - writer->start_us) / 1000, writer->last_ms + 1);
    writer->last_ms = time_ms;
    if (time_ms - writer->key_frame_ms >= KEY_FRAME_MS) {
        /* Only a new encoder gives a key frame on demand. */
        writer->key_frame_ms = time_ms;
        encoder_close(&writer->encoder);
        if (!encoder_open(&writer->encoder, &LOSSLESS, SCREEN_WIDTH, SCREEN_HEIGHT))
            return nullptr;
    }
    struct picture picture = picture_of_screen(screen);
    bool sent = encoder_load(&writer->encoder, &picture) && encoder_send(&writer->encoder, time_ms);
    return sent ? encoder_receive(&writer->encoder) : nullptr;
}

static void watch_for_death(struct writer *writer, const AVPacket *frame, const struct recorded_step *step)
{
    death_clips_keep(&writer->clips, frame, step);
    if (step->died && !death_clips_save(&writer->clips, &writer->encoder, &writer->setup)) {
        writer->saves_deaths = false;
        writer->failed = true;
    }
}

void writer_add(struct writer *writer, const struct screen *screen, const struct recorded_step *step)
{
    if (!writer->writes_file && !writer->saves_deaths)
        return;
    const AVPacket *frame = encode(writer, screen, step->time_us);
    if (!frame) {
        log_error("the recording ends here: FFmpeg could not encode a frame");
        end_file(writer);
        writer->saves_deaths = false;
        writer->failed = true;
        return;
    }
    if (writer->writes_file && !reel_write(&writer->reel, frame, step))
        end_file(writer);
    if (writer->last_ms - writer->flushed_ms >= FLUSH_MS)
        writer_flush(writer);
    if (writer->saves_deaths)
        watch_for_death(writer, frame, step);
}
