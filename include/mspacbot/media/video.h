/* A video, a GIF, a single picture or a folder of pictures, as timed frames. A file's content decides its
 * format, and no other file or address that it names is opened. Failures are logged. */
#pragma once

#include "mspacbot/picture/picture.h"

enum { MAX_FOLDER_PICTURES = 1000000 };

/* A cut-off or damaged file ends after the frames that can be read, and fails only if there are none. */
enum read_status { READ_FRAME, READ_END, READ_FAILED };

/* The pointers hold until the next read. */
struct video_frame {
    struct picture picture;
    const char *file; /* in a folder, the picture's own path */
    int64_t index;
    int64_t time_us; /* from the first frame; always rising */
};

struct video_reader;

/* A folder's pictures come in natural order (2 before 10), one arcade frame apart. Its other files are
 * passed over. Returns nullptr on failure. */
struct video_reader *video_open(const char *path);
void video_close(struct video_reader *video);

/* Sets the time between a folder's pictures, or a video's frames in place of its own times. */
void video_set_period(struct video_reader *video, int64_t period_us);

enum read_status video_read(struct video_reader *video, struct video_frame *frame);

/* Without decoding, so some of them may turn out not to be pictures. -1 on failure. */
int64_t video_count_frames(const char *path);
