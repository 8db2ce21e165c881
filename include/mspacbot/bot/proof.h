/* Whether a window's pictures are the game, and whether that game is running. The first decides what may be
 * seen and saved, the second whether a window that could show anything may have keys. It rests on the maze
 * and its actors over time, and depends only on its inputs so far. */
#pragma once

#include "mspacbot/board/moment.h"
#include "mspacbot/vision/lens.h"
#include "mspacbot/vision/sighting.h"

enum standing {
    STANDING_RUNNING,
    /* It shows the game, but may be only a picture or a video of it. */
    STANDING_STILL,
    STANDING_IGNORES_STICK,
    STANDING_IGNORES_BUTTONS,
    /* It does not, and its screen has been made black. */
    STANDING_BLANK,
    STANDING_COVERED,
    STANDING_FOREIGN,
};

static inline bool standing_shows_game(enum standing standing)
{
    return standing < STANDING_BLANK;
}

/* A constant for the status line; nullptr for STANDING_RUNNING. */
const char *standing_reason(enum standing standing);

/* What has really been held since the last picture. */
struct held_keys {
    enum direction stick;
    enum button button;
};

struct proof;

struct proof *proof_create(void);
void proof_destroy(struct proof *proof);

/* First, blackens all of the lens's screen that is not known to be the game. `playfield` is nullptr if the
 * lens found none. */
void proof_censor(struct proof *proof, struct screen *screen, const struct playfield *playfield,
                  int64_t time_us);

/* Then takes what was read in the screen that is left. */
enum standing proof_judge(struct proof *proof, const struct screen *screen, const struct sighting *sighting,
                          struct held_keys held);
