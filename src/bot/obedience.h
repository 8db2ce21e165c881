/* Notices a game that does not follow the keys. */
#pragma once

#include "mspacbot/base/stretch.h"
#include "mspacbot/board/board.h"
#include "mspacbot/track/account.h"

struct obedience {
    struct stretch disobeyed;
    bool was_ready;
    int last_x, last_y;
    enum direction last_heading, last_key;
    int futile_presses; /* since she last obeyed */
};

/* Whether to let go for one step, so that a game that has forgotten the key gets it anew. */
bool obedience_wants_fresh_press(struct obedience *obedience, const struct sighting *sighting,
                                 const struct account *account, const struct board *board);

bool obedience_is_lacking(const struct obedience *obedience);
