#include "mspacbot/media/video.h"

#include <sys/stat.h>

#include "decoder.h"
#include "folder.h"
#include "mspacbot/base/arcade.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/text/text.h"

/* A longer leap in a file's times is a splice or damage. */
static const uint64_t LONGEST_GAP_US = UINT64_C(3600) * AV_TIME_BASE;

struct video_reader {
    char *path;
    bool is_folder;
    struct folder folder;
    int next_file;
    struct decoder decoder;
    int64_t period_us; /* 0 to go by the file's times */
    int64_t frames_read;
    int64_t time_us, file_time_us; /* of the last frame */
};

struct video_reader *video_open(const char *path)
{
    struct video_reader *video = memory_zeroed(1, sizeof(*video));
    video->path = text_format("%s", path);
    struct stat status;
    video->is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (video->is_folder ? folder_list(&video->folder, path) : decoder_open(&video->decoder, video->path))
        return video;
    video_close(video);
    return nullptr;
}

void video_close(struct video_reader *video)
{
    if (!video)
        return;
    decoder_close(&video->decoder);
    folder_destroy(&video->folder);
    free(video->path);
    free(video);
}

void video_set_period(struct video_reader *video, int64_t period_us)
{
    video->period_us = period_us;
}

static bool is_picture(const char *path)
{
    struct demuxer demuxer;
    bool found = !demuxer_open(&demuxer, path) && demuxer_holds_picture(&demuxer);
    demuxer_close(&demuxer);
    return found;
}

/* A damaged picture is named and passed over. */
static enum read_status read_next_file(struct video_reader *video, struct picture *picture)
{
    while (video->next_file < video->folder.count) {
        const char *path = video->folder.paths[video->next_file++];
        if (!is_picture(path))
            continue;
        int64_t time_us;
        decoder_close(&video->decoder);
        if (decoder_open(&video->decoder, path)
            && decoder_read(&video->decoder, picture, &time_us) == READ_FRAME)
            return READ_FRAME;
    }
    if (video->frames_read > 0)
        return READ_END;
    log_error("cannot read %s: the folder holds no readable pictures", video->path);
    return READ_FAILED;
}

static int64_t time_since_last(const struct video_reader *video, int64_t file_time_us)
{
    if (video->period_us > 0)
        return video->period_us;
    uint64_t gap_us = (uint64_t)file_time_us - (uint64_t)video->file_time_us;
    return gap_us > 0 && gap_us <= LONGEST_GAP_US ? (int64_t)gap_us : FRAME_US;
}

enum read_status video_read(struct video_reader *video, struct video_frame *frame)
{
    int64_t file_time_us = AV_NOPTS_VALUE;
    enum read_status status = video->is_folder
                                  ? read_next_file(video, &frame->picture)
                                  : decoder_read(&video->decoder, &frame->picture, &file_time_us);
    if (status == READ_END && video->decoder.damaged && !video->is_folder)
        log_info("%s is damaged or cut off; its readable frames were used", video->path);
    if (status != READ_FRAME)
        return status;
    if (video->frames_read > 0)
        video->time_us += time_since_last(video, file_time_us);
    video->file_time_us = file_time_us;
    frame->file = video->decoder.path;
    frame->index = video->frames_read++;
    frame->time_us = video->time_us;
    return READ_FRAME;
}

int64_t video_count_frames(const char *path)
{
    struct video_reader *video = video_open(path);
    if (!video)
        return -1;
    struct decoder *decoder = &video->decoder;
    int64_t count = video->folder.count;
    while (!video->is_folder && demuxer_read(&decoder->demuxer, decoder->stream->index, decoder->packet))
        count++;
    video_close(video);
    return count;
}
