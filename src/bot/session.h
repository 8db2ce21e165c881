/* Whether a real game is on: it tells the demo from play, and sees a game end. */
#pragma once

#include "mspacbot/board/board.h"
#include "mspacbot/vision/sighting.h"
#include "stretch.h"

enum session_state { SESSION_IDLE, SESSION_JOINING, SESSION_IN_GAME };

struct session {
    enum session_state state;
    int demo_score;                /* the first one read beside CREDIT */
    struct seen_actor first_sight; /* of her, while joining */
    struct stretch playing, game_over, attract, last_life_lost;
};

void session_init(struct session *session);

/* Call before the tracker. Returns true at the first sign of a game. */
bool session_game_begins(struct session *session, const struct sighting *sighting, int64_t time_us);

/* Call after the tracker. Returns true once for each game. */
bool session_game_ends(struct session *session, const struct sighting *sighting, const struct board *board,
                       bool restarted);

bool shows_play(const struct sighting *sighting);
