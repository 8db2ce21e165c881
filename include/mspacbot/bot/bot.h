/* Picture in, key out. Live play, replay and the benchmark all go through bot_step(). Its result depends
 * only on the inputs so far, never on a clock. */
#pragma once

#include "mspacbot/agent/agent.h"
#include "mspacbot/board/moment.h"
#include "mspacbot/bot/proof.h"
#include "mspacbot/result/result.h"
#include "mspacbot/vision/lens.h"
#include "mspacbot/vision/sighting.h"

struct bot_options {
    const struct agent_type *agent;
    const struct settings *settings; /* read only while the bot is created; nullptr for the defaults */
    bool starts_games;               /* presses coin and start */
};

/* Exactly one of the first three is set. */
struct bot_input {
    const struct picture *picture;
    const struct screen *screen;     /* already resampled and censored, as in a recording */
    const struct sighting *sighting; /* in place of vision */
    const struct game *true_game;    /* in place of the estimate; may be nullptr */
    const struct game_rules *true_rules;
    int64_t time_us;
    enum direction key_down; /* what has really been held since the last step */
    enum button button_down; /* likewise; it bears only on the standing */
    unsigned limits;         /* EVENT_LEVEL_LIMIT or EVENT_TIME_LIMIT, if the game is stopped here */
    int work_percent;        /* 100, unless the machine is too busy */
};

struct bot_output {
    struct moment moment;
    const struct sighting *sighting; /* holds until the next step */
    bool has_playfield;
    struct playfield playfield;
    enum standing standing; /* of a picture; other inputs are taken for a running game */
    bool in_game;           /* a real game, not the demo */
    bool game_ended;        /* true once for each game */
    const char *warning;    /* a constant with cause and cure while the user should act, else nullptr */
};

struct bot;

struct bot *bot_create(const struct bot_options *options);
void bot_destroy(struct bot *bot);

/* Declares the bot's own settings, the built-in agents' and, if it is not nullptr, this agent's. */
void bot_declare_settings(struct settings *settings, const struct agent_type *agent);

void bot_step(struct bot *bot, const struct bot_input *input, struct bot_output *output);

/* The game under way, or else the last one, as the bot saw it. */
struct game_result bot_result(const struct bot *bot);
