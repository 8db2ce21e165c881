/* Inserts coins and presses start. */
#pragma once

#include "mspacbot/base/stretch.h"
#include "mspacbot/board/moment.h"
#include "mspacbot/vision/sighting.h"

struct starter {
    struct stretch title, demo, prompt;
    enum button last; /* pressed */
    bool holding;
    int64_t next_us; /* of the release, or else the earliest next press */
    int presses;     /* since the last game */
};

/* Call only while no game is on; zero the starter when one is. Returns the button to hold. */
enum button starter_step(struct starter *starter, const struct sighting *sighting, int64_t time_us);

/* Whether it has tried often enough for any coinage. */
bool starter_is_ignored(const struct starter *starter);
