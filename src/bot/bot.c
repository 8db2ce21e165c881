#include "mspacbot/bot/bot.h"

#include <stdlib.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/track/tracker.h"
#include "mspacbot/vision/classifier.h"
#include "session.h"
#include "starter.h"
#include "watch.h"

struct bot {
    const struct agent_type *agent;
    void *agent_state;
    bool starts_games;
    struct lens *lens;
    struct classifier *classifier;
    struct tracker *tracker;

    struct screen screen;
    struct sighting sighting;
    struct notes notes;

    struct session session;
    struct starter starter;
    struct watch watch;
    enum direction key; /* the agent's last */
    struct game_result result;
    int64_t game_start_us;
};

struct bot *bot_create(const struct bot_options *options)
{
    struct bot *bot = memory_zeroed(1, sizeof *bot);
    bot->agent = options->agent;
    bot->agent_state = options->agent->create(options->settings);
    bot->starts_games = options->starts_games;
    bot->lens = lens_create();
    bot->classifier = classifier_create();
    bot->tracker = tracker_create();
    session_init(&bot->session);
    bot->key = DIR_LEFT;
    bot->result = (struct game_result){bot->agent->name, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN,
                                       UNKNOWN,          UNKNOWN, UNKNOWN, UNKNOWN, END_INTERRUPTED};
    return bot;
}

void bot_destroy(struct bot *bot)
{
    if (!bot)
        return;
    tracker_destroy(bot->tracker);
    classifier_destroy(bot->classifier);
    lens_destroy(bot->lens);
    bot->agent->destroy(bot->agent_state);
    free(bot);
}

void bot_declare_settings(struct settings *settings, const struct agent_type *agent)
{
    for (int i = 0; agent_at(i); i++)
        if (agent_at(i)->settings)
            settings_declare(settings, agent_at(i)->settings);
    if (agent && agent->settings)
        settings_declare(settings, agent->settings);
}

static void end_stage(struct moment *moment, enum stage stage, int64_t *start_us)
{
    const int64_t now_us = clock_now_us();
    moment->stage_us[stage] = (int)(now_us - *start_us);
    *start_us = now_us;
}

static void look(struct bot *bot, const struct bot_input *input, struct bot_output *output, int64_t *clock_us)
{
    output->sighting = input->sighting;
    if (input->sighting)
        return;
    output->moment.screen = input->screen;
    if (input->picture) {
        output->has_playfield = lens_look(bot->lens, input->picture, input->time_us, &bot->screen);
        if (output->has_playfield)
            output->playfield = lens_playfield(bot->lens);
        output->moment.screen = &bot->screen;
        end_stage(&output->moment, STAGE_RESAMPLE, clock_us);
    }
    classifier_read(bot->classifier, output->moment.screen, &bot->sighting);
    output->sighting = &bot->sighting;
    end_stage(&output->moment, STAGE_CLASSIFY, clock_us);
}

static void update_result(struct bot *bot, const struct board *board, bool ended)
{
    const struct progress *progress = &board->progress;
    bot->result = (struct game_result){
        .agent = bot->agent->name,
        .seed = UNKNOWN,
        .score = progress->score == UNREADABLE ? UNKNOWN : progress->score,
        .level = progress->level,
        .levels_cleared = progress->levels_cleared,
        .deaths = progress->deaths,
        .ghosts_eaten = progress->ghosts_eaten,
        .fruit_eaten = progress->fruit_eaten,
        .frames = (board->time_us - bot->game_start_us) / FRAME_US,
        .end = ended ? END_GAMEOVER : END_INTERRUPTED,
    };
}

static void track(struct bot *bot, const struct bot_input *input, struct bot_output *output)
{
    if (session_game_begins(&bot->session, output->sighting, input->time_us)) {
        tracker_new_game(bot->tracker);
        bot->game_start_us = input->time_us;
    }
    struct board *board = tracker_update(bot->tracker, output->sighting, input->time_us, input->key_down);
    board->work_percent = input->work_percent;
    if (input->true_game)
        tracker_tell_truth(bot->tracker, input->true_game, input->true_rules);
    output->moment.board = board;

    const bool was_in_game = bot->session.state == SESSION_IN_GAME;
    const bool restarted = tracker_sees_restart(bot->tracker);
    output->game_ended = session_game_ends(&bot->session, output->sighting, board, restarted);
    output->in_game = bot->session.state == SESSION_IN_GAME;
    if (was_in_game) {
        output->moment.died = board->progress.deaths > max_int(bot->result.deaths, 0);
        update_result(bot, board, output->game_ended);
    } else if (restarted) {
        tracker_new_game(bot->tracker);
    }
}

static const char *game_status(const struct bot *bot, const struct sighting *sighting,
                               const struct board *board)
{
    if (watch_keys_are_ignored(&bot->watch))
        return "the game ignores our keys";
    if (sighting->screen == SCREEN_INTERMISSION)
        return "intermission";
    if (sighting->screen == SCREEN_GAMEOVER)
        return "game over";
    if (sighting->screen == SCREEN_READY)
        return "ready";
    return board->progress.phase == LIFE_LOST        ? "caught"
           : board->progress.phase == LIFE_LEVEL_WON ? "level cleared"
                                                     : "playing";
}

static void play(struct bot *bot, const struct sighting *sighting, struct moment *moment)
{
    const struct board *board = moment->board;
    moment->status = game_status(bot, sighting, board);
    bool lets_go = false;
    if (shows_play(sighting) && board->has_maze && board->player.present) {
        notes_clear(&bot->notes);
        const enum direction key = bot->agent->decide(bot->agent_state, board, &bot->notes);
        bot->key = (unsigned)key < DIRECTIONS ? key : bot->key;
        lets_go = watch_wants_fresh_press(&bot->watch, sighting, board) || key == KEY_LET_GO;
    }
    moment->key = lets_go ? DIR_NONE : bot->key;
}

static void await_game(struct bot *bot, const struct sighting *sighting, struct moment *moment)
{
    notes_clear(&bot->notes);
    moment->status = "waiting for a game to start";
    if (!bot->starts_games)
        return;
    moment->button = starter_step(&bot->starter, sighting, moment->board->time_us);
    moment->status =
        starter_is_ignored(&bot->starter) ? "the game ignores our coin and start keys" : "starting a game";
}

static const char *warning_for(const struct bot *bot, const struct sighting *sighting, bool waits)
{
    if (waits)
        return sighting->screen != SCREEN_NONE || sighting->dimmed
                   ? "the game is paused or frozen; play goes on when it does"
                   : NULL;
    if (bot->session.state != SESSION_IDLE && watch_keys_are_ignored(&bot->watch))
        return "the game ignores our keys; check that its controls are the keys that we press";
    if (starter_is_ignored(&bot->starter))
        return "the game ignores our coin and start keys; check its controls, or start it yourself";
    return NULL;
}

static void act(struct bot *bot, struct bot_output *output)
{
    const struct sighting *sighting = output->sighting;
    struct moment *moment = &output->moment;
    const char *obstacle = watch_picture(&bot->watch, sighting, moment->screen, moment->board->time_us);
    if (bot->session.state == SESSION_IN_GAME)
        bot->starter = (struct starter){0};
    if (bot->session.state == SESSION_IDLE && !shows_play(sighting))
        await_game(bot, sighting, moment);
    else if (!obstacle)
        play(bot, sighting, moment);
    if (obstacle)
        moment->status = obstacle;
    output->warning = warning_for(bot, sighting, obstacle != NULL);
}

void bot_step(struct bot *bot, const struct bot_input *input, struct bot_output *output)
{
    *output =
        (struct bot_output){.moment = {.notes = &bot->notes, .agent = bot->agent->name, .key = DIR_NONE}};
    int64_t clock_us = clock_now_us();
    look(bot, input, output, &clock_us);
    track(bot, input, output);
    end_stage(&output->moment, STAGE_TRACK, &clock_us);
    act(bot, output);
    end_stage(&output->moment, STAGE_DECIDE, &clock_us);
}

struct game_result bot_result(const struct bot *bot)
{
    return bot->result;
}
