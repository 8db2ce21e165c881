/* What `replay` does with a playback. The bot always starts at the first frame, whatever `from_us` is, so
 * that it knows what it knew then. These log their failures. */
#pragma once

#include "mspacbot/run/playback.h"

enum replay_printing { PRINT_NOTHING, PRINT_RESULTS, PRINT_CHANGES, PRINT_JSON };

struct replay_options {
    struct playback_options playback;
    int64_t from_us; /* negative if not given */
    enum replay_printing printing;
    bool checks;
    bool times_stages;
    bool reports_fidelity;
    const char *export_path; /* ends in .png, .gif or .mp4; may be nullptr */
    const char *clip_path;   /* may be nullptr */
    bool overwrites;
};

/* One pass at full speed, with no display. */
bool replay_run(const struct replay_options *options);

/* Shows it in the overlay until the user leaves. */
bool replay_view(const struct replay_options *options);
