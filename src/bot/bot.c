#include "mspacbot/bot/bot.h"

#include <stdlib.h>

#include "mspacbot/agent/builtin.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/track/estimator.h"
#include "mspacbot/track/tracker.h"
#include "mspacbot/vision/classifier.h"
#include "obedience.h"
#include "starter.h"

enum { BAD_FRAMES_US = 200000, DARK_LEVEL = 32, BLACK_SAMPLE_PX = 3 };

struct bot {
    const struct agent_type *agent;
    void *agent_state;
    bool starts_games;
    struct lens *lens;
    struct proof *proof;
    struct classifier *classifier;
    struct tracker *tracker;
    struct estimator *estimator;

    struct screen screen;
    struct sighting sighting;
    struct notes notes;

    struct starter starter;
    struct obedience obedience;
    struct stretch unreadable;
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
    bot->proof = proof_create();
    bot->classifier = classifier_create();
    bot->tracker = tracker_create();
    bot->estimator = estimator_create();
    bot->key = DIR_LEFT;
    bot->result = (struct game_result){bot->agent->name, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN,
                                       UNKNOWN,          UNKNOWN, UNKNOWN, UNKNOWN, END_INTERRUPTED};
    return bot;
}

void bot_destroy(struct bot *bot)
{
    if (!bot)
        return;
    estimator_destroy(bot->estimator);
    tracker_destroy(bot->tracker);
    classifier_destroy(bot->classifier);
    proof_destroy(bot->proof);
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
        proof_censor(bot->proof, &bot->screen, output->has_playfield ? &output->playfield : nullptr,
                     input->time_us);
        output->moment.screen = &bot->screen;
        end_stage(&output->moment, STAGE_RESAMPLE, clock_us);
    }
    classifier_read(bot->classifier, output->moment.screen, &bot->sighting);
    output->sighting = &bot->sighting;
    if (input->picture)
        output->standing = proof_judge(bot->proof, &bot->screen, &bot->sighting,
                                       (struct held_keys){input->key_down, input->button_down});
    end_stage(&output->moment, STAGE_CLASSIFY, clock_us);
}

static void update_result(struct bot *bot, const struct board *board, bool is_over)
{
    const struct progress *progress = &board->progress;
    bot->result = (struct game_result){
        .agent = bot->agent->name,
        .seed = UNKNOWN,
        .score = progress->score == UNREADABLE ? UNKNOWN : progress->score,
        .level = progress->level_is_known ? progress->level : UNKNOWN,
        .levels_cleared = progress->levels_cleared,
        .deaths = progress->deaths,
        .ghosts_eaten = progress->prizes_are_known ? progress->ghosts_eaten : UNKNOWN,
        .fruit_eaten = progress->prizes_are_known ? progress->fruit_eaten : UNKNOWN,
        .frames = (board->time_us - bot->game_start_us) / FRAME_US,
        .end = board->events & EVENT_LEVEL_LIMIT  ? END_LEVELS
               : board->events & EVENT_TIME_LIMIT ? END_TIME
               : is_over                          ? END_GAMEOVER
                                                  : END_INTERRUPTED,
    };
}

static void track(struct bot *bot, const struct bot_input *input, struct bot_output *output)
{
    struct board *board = tracker_update(bot->tracker, output->sighting, input->time_us, input->key_down);
    const struct account *account = tracker_account(bot->tracker);
    estimator_update(bot->estimator, output->sighting, account, board);
    if (input->true_game)
        estimate_from_truth(input->true_game, input->true_rules, board);
    board->events |= input->limits;
    board->work_percent = input->work_percent;
    output->moment.board = board;
    output->moment.died = board->events & EVENT_CAUGHT;
    output->in_game = account->in_game;
    output->game_ended = board->events & EVENT_GAME_ENDED;
    if (board->events & EVENT_GAME_BEGAN)
        bot->game_start_us = board->time_us;
    if (output->in_game || output->game_ended)
        update_result(bot, board, output->game_ended || account->is_doomed);
}

static bool is_black(const struct screen *screen)
{
    uint32_t lit = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y += BLACK_SAMPLE_PX)
        for (int x = 0; x < SCREEN_WIDTH; x += BLACK_SAMPLE_PX)
            lit |= screen->pixels[y][x];
    return (pixel_red(lit) | pixel_green(lit) | pixel_blue(lit)) < DARK_LEVEL;
}

/* Why the bot must wait, or nullptr. One bad frame is no reason. */
static const char *find_obstacle(struct bot *bot, const struct sighting *sighting,
                                 const struct moment *moment)
{
    const bool is_unreadable = sighting->dimmed || sighting->screen == SCREEN_NONE;
    if (stretch_us(&bot->unreadable, is_unreadable, moment->board->time_us) < BAD_FRAMES_US)
        return tracker_account(bot->tracker)->is_paused && !is_unreadable
                   ? "waiting: the game is paused or frozen"
                   : nullptr;
    if (moment->screen && is_black(moment->screen))
        return "waiting: the picture is black, or has no playfield";
    return sighting->dimmed ? "waiting: the picture is dimmed, as in a pause"
                            : "waiting: the picture is not the game";
}

static const char *game_status(const struct bot *bot, const struct sighting *sighting,
                               const struct board *board)
{
    if (obedience_is_lacking(&bot->obedience))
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
    if (sighting_shows_play(sighting) && board->has_maze && board->player.present) {
        notes_clear(&bot->notes);
        const enum direction key = bot->agent->decide(bot->agent_state, board, &bot->notes);
        bot->key = (unsigned)key < DIRECTIONS ? key : bot->key;
        lets_go = obedience_wants_fresh_press(&bot->obedience, sighting, tracker_account(bot->tracker), board)
                  || key == KEY_LET_GO;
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
                   : nullptr;
    if (tracker_account(bot->tracker)->in_game && obedience_is_lacking(&bot->obedience))
        return "the game ignores our keys; check that its controls are the keys that we press";
    if (starter_is_ignored(&bot->starter))
        return "the game ignores our coin and start keys; check its controls, or start it yourself";
    return nullptr;
}

static void act(struct bot *bot, struct bot_output *output)
{
    const struct sighting *sighting = output->sighting;
    struct moment *moment = &output->moment;
    const char *obstacle = find_obstacle(bot, sighting, moment);
    if (output->in_game)
        bot->starter = (struct starter){0};
    if (!output->in_game && !sighting_shows_play(sighting))
        await_game(bot, sighting, moment);
    else if (!obstacle)
        play(bot, sighting, moment);
    if (obstacle)
        moment->status = output->standing > STANDING_BLANK ? standing_reason(output->standing) : obstacle;
    output->warning = warning_for(bot, sighting, obstacle != nullptr);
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
