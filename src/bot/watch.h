/* Notices a picture that cannot be played on, and a game that does not follow the keys. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/picture/picture.h"
#include "mspacbot/vision/sighting.h"
#include "stretch.h"

struct watch {
    uint64_t last_scene;
    struct stretch unreadable, still, disobeyed;
    bool was_ready;
    int last_x, last_y;
    enum direction last_heading, last_key;
    int futile_presses; /* since she last obeyed */
};

/* Why the bot must wait, or NULL. One bad frame is no reason. `screen` may be NULL. */
const char *watch_picture(struct watch *watch, const struct sighting *sighting, const struct screen *screen,
                          int64_t time_us);

/* Whether to let go for one step, so that a game that has forgotten the key gets it anew. */
bool watch_wants_fresh_press(struct watch *watch, const struct sighting *sighting, const struct board *board);

bool watch_keys_are_ignored(const struct watch *watch);
