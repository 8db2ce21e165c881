/* How much of a large window to grab. Bars and bezels can cost more to copy than the game does. */
#pragma once

#include "mspacbot/bot/bot.h"

struct framing {
    int maze_looks; /* in a row */
};

enum framing_step { FRAMING_KEEP, FRAMING_NARROW, FRAMING_WIDEN };

/* After each look. For FRAMING_NARROW, `part` is the part of this picture that will do. */
enum framing_step framing_follow(struct framing *framing, const struct picture *picture,
                                 const struct bot_output *output, struct rectangle *part);
