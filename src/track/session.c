/* Tells a real game from the demo, and sees it begin, pause and end. */
#include "parts.h"

enum {
    JOIN_US = 200000,
    GAME_OVER_US = 400000,
    RESET_US = 1000000,
    TITLE_US = 4000000,         /* with no CREDIT to prove it, an attract screen may be a misreading */
    INTERMISSION_US = 30000000, /* or, after a won level, an intermission */
    DOOMED_US = 4000000,        /* longer than any death takes, in case the lives were misread */
    NO_NEXT_LIFE_US = 10000000,
    PAUSE_US = 3000000,
    PAUSE_AT_START_US = 6000000,
};

/* The arcade shows CREDIT only outside games. Another game may show it always, but no demo scores. */
static bool shows_real_game(struct session *session, const struct sighting *sighting)
{
    const bool shows_play = sighting_shows_play(sighting);
    if (!shows_play || !session->knows_demo_score)
        session->demo_score = sighting->score;
    session->knows_demo_score = shows_play && session->demo_score != UNREADABLE;
    return shows_play && (!sighting->credit_shown || sighting->score > session->demo_score);
}

bool session_open(struct tracker *tracker, const struct sighting *sighting)
{
    struct session *session = &tracker->session;
    if (tracker->account.in_game)
        return false;
    const bool was_replaced = session->was_replaced;
    if (was_replaced)
        *session = (struct session){0};
    const bool real = shows_real_game(session, sighting);
    const bool begins = real && !session->is_joining;
    const struct seen_actor *her = &sighting->player;
    if (begins || !session->first_sight.seen)
        session->first_sight = *her;
    session->is_joining = real;
    /* The last picture of a game may stay for ever, so she must move. */
    const bool moved = her->seen && (her->x != session->first_sight.x || her->y != session->first_sight.y);
    if (stretch_us(&session->playing, real, tracker->board.time_us) >= JOIN_US
        && (sighting->screen == SCREEN_READY || moved)) {
        tracker->account.in_game = true;
        tracker->board.events |= EVENT_GAME_BEGAN;
    }
    return begins || was_replaced;
}

static bool shows_end(struct tracker *tracker, const struct sighting *sighting)
{
    struct session *session = &tracker->session;
    const struct progress *progress = &tracker->board.progress;
    const int64_t now_us = tracker->board.time_us;
    const int64_t title_us = sighting->credit_shown              ? RESET_US
                             : progress->phase == LIFE_LEVEL_WON ? INTERMISSION_US
                                                                 : TITLE_US;
    const bool is_doomed = tracker->account.is_doomed;
    const bool may_be_last = progress->phase == LIFE_LOST && progress->lives <= 0
                             && (is_doomed || (!sighting->dimmed && sighting->screen != SCREEN_NONE));
    const bool over =
        stretch_us(&session->game_over, sighting->screen == SCREEN_GAMEOVER, now_us) >= GAME_OVER_US;
    const bool reset = stretch_us(&session->attract, sighting->screen == SCREEN_ATTRACT, now_us) >= title_us;
    const bool lapsed =
        stretch_us(&session->lost, may_be_last, now_us) >= (is_doomed ? DOOMED_US : NO_NEXT_LIFE_US);
    return over || reset || lapsed || session->was_replaced;
}

static void watch_for_pause(struct tracker *tracker, const struct sighting *sighting)
{
    struct account *account = &tracker->account;
    const enum life_phase phase = tracker->board.progress.phase;
    const int lit = tile_set_count(&sighting->power_pills);
    const int64_t steady_us =
        stretch_us(&tracker->session.steady, lit == tracker->session.lit_power_pills, tracker->board.time_us);
    tracker->session.lit_power_pills = lit;
    account->frozen_us = steady_us < account->still_us ? (int)steady_us : account->still_us;
    const int pause_us = phase == LIFE_PLAYING ? PAUSE_US : PAUSE_AT_START_US;
    const bool is_paused =
        sighting->dimmed
        || (account->shows_play && sighting_shows_play(sighting) && account->frozen_us >= pause_us);
    tracker->board.events |= is_paused && !account->is_paused ? EVENT_PAUSED : 0;
    account->is_paused = is_paused;
}

void session_close(struct tracker *tracker, const struct sighting *sighting)
{
    struct account *account = &tracker->account;
    watch_for_pause(tracker, sighting);
    account->is_doomed = account->in_game && tracker->board.progress.phase == LIFE_LOST
                         && tracker->board.progress.lives == 0 && tracker->hud.most_lives > 0;
    if (!account->in_game) {
        tracker->board.events &= ~(unsigned)(EVENT_CAUGHT | EVENT_LEVEL_CLEARED);
    } else if (shows_end(tracker, sighting)) {
        tracker->session = (struct session){.was_replaced = tracker->session.was_replaced};
        tracker->board.events |= EVENT_GAME_ENDED;
        account->in_game = account->is_doomed = false;
    }
}
