/* Reads what the recorder wrote (see docs/recordings.md). Failures are logged. */
#pragma once

#include "mspacbot/board/moment.h"
#include "mspacbot/media/video.h"

/* Rises only when a program that knows the last version would misread a file. */
enum { RECORDING_FORMAT_VERSION = 1 };

/* What a replay needs to build the same bot. */
struct recording_setup {
    const char *agent;
    const char *settings; /* from settings_to_text() */
    bool starts_games;
};

/* What the bot was given with one frame, and what it answered. */
struct recorded_step {
    int64_t number; /* of steps that the bot had taken before: a gap means missing frames */
    int64_t time_us;
    enum direction key_down;
    int work_percent;
    enum direction key;
    enum button button;
    bool died;
    unsigned limits; /* as in struct bot_input */
};

/* "none", "coin" or "start". */
const char *button_name(enum button button);

/* False, with nothing logged, for any other file or none. */
bool is_recording(const char *path);

struct recording;

/* nullptr on failure. */
struct recording *recording_open(const char *path);
void recording_close(struct recording *recording);

/* The recording owns it. */
const struct recording_setup *recording_setup(const struct recording *recording);

/* The screen holds until the next read. To read only the steps, which is much faster, always pass nullptr. */
enum read_status recording_read(struct recording *recording, struct recorded_step *step,
                                const struct screen **screen);
