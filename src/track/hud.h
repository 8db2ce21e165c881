/* The score, the lives and the level, from what the screen shows of them. None of it need be readable. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/vision/sighting.h"

struct level_signs {
    int maze, colours, fruit;
};

struct hud {
    int last_score, last_lives; /* as read, believed or not */
    int wraps;
    int believed_score;
    int unreadable_us;
    int counted_level; /* the lowest that it can be */
    struct level_signs signs;
    int signs_repeated;
};

void hud_start(struct hud *hud, struct progress *progress);
void hud_update(struct hud *hud, struct progress *progress, const struct sighting *sighting, int elapsed_us);
void hud_next_level(struct hud *hud, struct progress *progress);
