#include "session.h"

enum {
    JOIN_US = 200000,
    GAME_OVER_US = 400000,
    RESET_US = 1000000,
    TITLE_US = 4000000,         /* with no CREDIT to prove it, an attract screen may be a misreading */
    INTERMISSION_US = 30000000, /* or, after a won level, an intermission */
    NO_NEXT_LIFE_US = 10000000,
};

void session_init(struct session *session)
{
    *session = (struct session){.demo_score = UNREADABLE};
}

bool shows_play(const struct sighting *sighting)
{
    return sighting->maze && !sighting->dimmed
           && (sighting->screen == SCREEN_PLAY || sighting->screen == SCREEN_READY);
}

/* The arcade shows CREDIT only outside games. Another game may show it always, but no demo scores. */
static bool shows_real_game(struct session *session, const struct sighting *sighting)
{
    if (!shows_play(sighting)) {
        session->demo_score = UNREADABLE;
        return false;
    }
    if (session->demo_score == UNREADABLE)
        session->demo_score = sighting->score;
    return !sighting->credit_shown || sighting->score > session->demo_score;
}

bool session_game_begins(struct session *session, const struct sighting *sighting, int64_t time_us)
{
    if (session->state == SESSION_IN_GAME)
        return false;
    const bool real = shows_real_game(session, sighting);
    const bool begins = real && session->state == SESSION_IDLE;
    if (begins || !session->first_sight.seen)
        session->first_sight = sighting->player;
    /* The last picture of a game may stay for ever, so she must move. */
    const bool moved =
        sighting->player.seen
        && (sighting->player.x != session->first_sight.x || sighting->player.y != session->first_sight.y);
    const bool certain = stretch_us(&session->playing, real, time_us) >= JOIN_US
                         && (sighting->screen == SCREEN_READY || moved);
    session->state = certain ? SESSION_IN_GAME : real ? SESSION_JOINING : SESSION_IDLE;
    return begins;
}

bool session_game_ends(struct session *session, const struct sighting *sighting, const struct board *board,
                       bool restarted)
{
    if (session->state != SESSION_IN_GAME) {
        if (restarted)
            session_init(session);
        return false;
    }
    const struct progress *progress = &board->progress;
    const int64_t now_us = board->time_us;
    const int64_t title_us = sighting->credit_shown              ? RESET_US
                             : progress->phase == LIFE_LEVEL_WON ? INTERMISSION_US
                                                                 : TITLE_US;
    const bool no_next_life = progress->phase == LIFE_LOST && progress->lives <= 0 && !sighting->dimmed
                              && sighting->screen != SCREEN_NONE;
    const bool over =
        stretch_us(&session->game_over, sighting->screen == SCREEN_GAMEOVER, now_us) >= GAME_OVER_US;
    const bool reset = stretch_us(&session->attract, sighting->screen == SCREEN_ATTRACT, now_us) >= title_us;
    const bool lapsed = stretch_us(&session->last_life_lost, no_next_life, now_us) >= NO_NEXT_LIFE_US;
    if (!over && !reset && !lapsed && !restarted)
        return false;
    session_init(session);
    return true;
}
