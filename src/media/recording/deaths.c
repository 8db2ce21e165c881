#include "deaths.h"

#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/text/text.h"

enum { CLIP_MS = 10000, MAX_KEPT_FRAMES = 1 << 14 };

struct kept_frame {
    AVPacket *packet;
    struct recorded_step step;
};

/* With its parents. */
static bool make_folder(const char *path)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *parent = text_format("%.*s", (int)(slash - path), path);
        mkdir(parent, 0777);
        free(parent);
    }
    char *inside = text_format("%s/.", path);
    bool made = (mkdir(path, 0777) == 0 || errno == EEXIST) && access(inside, W_OK | X_OK) == 0;
    if (!made)
        log_error("cannot write into the folder %s: %s", path, strerror(errno));
    free(inside);
    return made;
}

bool death_clips_init(struct death_clips *clips, const char *folder, const char *label)
{
    *clips = (struct death_clips){
        .folder = text_format("%s", folder),
        .label = text_format("%s%s", label ? label : "", label ? "-" : ""),
        .kept = av_fifo_alloc2(MAX_KEPT_FRAMES, sizeof(struct kept_frame), 0),
        .next_number = 1,
    };
    return clips->kept && make_folder(clips->folder);
}

static struct kept_frame kept_at(const struct death_clips *clips, size_t index)
{
    struct kept_frame frame;
    av_fifo_peek(clips->kept, &frame, 1, index);
    return frame;
}

static void forget(struct death_clips *clips, size_t count)
{
    struct kept_frame frame;
    while (count-- > 0 && av_fifo_read(clips->kept, &frame, 1) >= 0)
        av_packet_free(&frame.packet);
}

void death_clips_destroy(struct death_clips *clips)
{
    if (clips->kept)
        forget(clips, MAX_KEPT_FRAMES);
    av_fifo_freep2(&clips->kept);
    free(clips->folder);
    free(clips->label);
}

/* The last key frame at or before the time. */
static size_t start_for(const struct death_clips *clips, int64_t time_ms)
{
    size_t start = 0;
    for (size_t i = 0; i < av_fifo_can_read(clips->kept) && kept_at(clips, i).packet->pts <= time_ms; i++)
        if (kept_at(clips, i).packet->flags & AV_PKT_FLAG_KEY)
            start = i;
    return start;
}

void death_clips_keep(struct death_clips *clips, const AVPacket *frame, const struct recorded_step *step)
{
    /* Frames are at least a millisecond apart, so the clip and one more second always fit. */
    struct kept_frame kept = {av_packet_clone(frame), *step};
    if (kept.packet && av_fifo_write(clips->kept, &kept, 1) < 0)
        av_packet_free(&kept.packet);
    forget(clips, start_for(clips, frame->pts - CLIP_MS));
}

static bool claim_name(struct death_clips *clips, struct output_file *file)
{
    bool claimed;
    do {
        char *path = text_format("%s/%sdeath-%03d.mkv", clips->folder, clips->label, clips->next_number++);
        claimed = output_file_try(file, path, false);
        if (!claimed && file->error != EEXIST)
            log_error("cannot write %s: %s", path, strerror(file->error));
        free(path);
    } while (file->error == EEXIST);
    return claimed;
}

bool death_clips_save(struct death_clips *clips, const struct encoder *encoder,
                      const struct recording_setup *setup)
{
    struct reel reel = {0};
    if (!claim_name(clips, &reel.muxer.file))
        return false;
    bool writing = reel_open(&reel, encoder, setup);
    for (size_t i = 0; writing && i < av_fifo_can_read(clips->kept); i++) {
        struct kept_frame frame = kept_at(clips, i);
        writing = reel_write(&reel, frame.packet, &frame.step);
    }
    return muxer_close(&reel.muxer);
}
