#include "starter.h"

enum {
    TITLE_WAIT_US = 1500000, /* a coin in the marquee's first second turns the maze blue */
    DEMO_WAIT_US = 3000000,  /* longer than GAME OVER, which the marquee follows */
    PROMPT_WAIT_US = 200000,
    HOLD_US = 120000,
    AFTER_COIN_US = 500000,
    AFTER_START_US = 1500000,
    ENOUGH_PRESSES = 10,
};

static bool is_invited(struct starter *starter, const struct sighting *sighting, int64_t time_us)
{
    const bool lit = !sighting->dimmed;
    const bool title =
        stretch_us(&starter->title, lit && sighting->screen == SCREEN_ATTRACT, time_us) >= TITLE_WAIT_US;
    const bool demo =
        stretch_us(&starter->demo, lit && sighting->screen == SCREEN_GAMEOVER, time_us) >= DEMO_WAIT_US;
    const bool prompt =
        stretch_us(&starter->prompt, lit && sighting->push_start_shown, time_us) >= PROMPT_WAIT_US;
    return title || demo || prompt;
}

/* Coin and start take turns, which serves any price and a game with no prompt. */
enum button starter_step(struct starter *starter, const struct sighting *sighting, int64_t time_us)
{
    const bool invited = is_invited(starter, sighting, time_us);
    if (starter->holding) {
        starter->holding = time_us < starter->next_us;
        if (!starter->holding)
            starter->next_us = time_us + (starter->last == BUTTON_COIN ? AFTER_COIN_US : AFTER_START_US);
    } else if (invited && time_us >= starter->next_us) {
        const bool paid =
            starter->last == BUTTON_COIN || (starter->last == BUTTON_NONE && sighting->push_start_shown);
        starter->last = paid ? BUTTON_START : BUTTON_COIN;
        starter->holding = true;
        starter->next_us = time_us + HOLD_US;
        starter->presses++;
    }
    return starter->holding ? starter->last : BUTTON_NONE;
}

bool starter_is_ignored(const struct starter *starter)
{
    return starter->presses > ENOUGH_PRESSES;
}
