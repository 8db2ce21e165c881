#include "mspacbot/lab/trial.h"

#include <inttypes.h>
#include <stdlib.h>

#include "inquest.h"
#include "link.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/bot/bot.h"
#include "mspacbot/cabinet/painter.h"
#include "mspacbot/lab/truth.h"

enum { FRAMES_A_REPORT = 64, LAST_LOOK_DELAY_US = 1000 };
/* With a ghost beside her at the last dot, only the flashing walls tell a win from a death. */
enum { LONGEST_EPILOGUE_FRAMES = CLEAR_FROZEN_FRAMES + 2 * CLEAR_FLASH_FRAMES };

struct match {
    const struct trial *trial;
    struct outcome *outcome;
    struct cabinet *cabinet;
    struct painter *painter;
    struct bot *bot;
    struct recorder *recorder;
    struct link link;
    struct inquest inquest;
    int64_t frame, scoring_frame, looked_us;
    unsigned limits;  /* that the game has reached */
    unsigned noticed; /* the events of the bot's last look */
};

static bool start_recorder(struct match *match, int64_t seed)
{
    const struct trial *trial = match->trial;
    struct recorder_options options = trial->recording;
    if (!options.file && !options.deaths_folder)
        return true;
    char label[32];
    snprintf(label, sizeof label, "seed%" PRId64, seed);
    char *settings = trial->settings ? settings_to_text(trial->settings) : nullptr;
    options.label = trial->labels_recordings ? label : nullptr;
    options.may_wait = true;
    options.setup = (struct recording_setup){.agent = trial->agent->name, .settings = settings};
    match->recorder = recorder_create(&options);
    free(settings);
    return match->recorder != nullptr;
}

static void start_match(struct match *match, int64_t seed)
{
    const struct trial *trial = match->trial;
    struct cabinet_options options = trial->cabinet;
    options.seed = (uint64_t)seed;
    match->cabinet = cabinet_create(&options);
    cabinet_start_game(match->cabinet);
    if (trial->sight == SEE_PIXELS)
        match->painter = painter_create(options.art);
    match->bot = bot_create(&(struct bot_options){.agent = trial->agent, .settings = trial->settings});

    const struct differences *differences = &cabinet_options(match->cabinet)->differences;
    differences_to_text(differences, match->outcome->differences);
    const struct link_options link = {
        .frame_us = differences_frame_us(differences),
        .period_us = trial->period_ms * 1000,
        .dropped_percent = differences->dropped_percent,
        .lag_frames = trial->lag_frames,
        .jitter_percent = trial->jitter_percent,
        .changing_lag = differences->changing_lag,
        .lag_spikes = differences->lag_spikes,
    };
    link_init(&match->link, &link, options.seed);
}

static void let_bot_look(struct match *match, int64_t time_us)
{
    struct bot_input input = {
        .time_us = time_us, .key_down = match->link.key_sent, .work_percent = 100, .limits = match->limits};
    struct picture picture;
    struct sighting sighting;
    if (match->trial->sight == SEE_PIXELS) {
        picture = picture_of_screen(painter_paint(match->painter, cabinet_video(match->cabinet)));
        input.picture = &picture;
    } else {
        truth_sighting(match->cabinet, &sighting);
        input.sighting = &sighting;
    }
    if (match->trial->sight == SEE_STATE) {
        input.true_game = cabinet_shown_game(match->cabinet);
        input.true_rules = cabinet_rules(match->cabinet);
    }
    struct bot_output output;
    bot_step(match->bot, &input, &output);
    match->looked_us = time_us;
    match->noticed = output.moment.board->events;
    link_send(&match->link, match->frame, output.moment.key);
    inquest_look(&match->inquest, match->frame, match->cabinet, &output,
                 match->link.arrival_frame > match->frame + match->link.lag_frames);
    recorder_watch(match->recorder, &output.moment);
    if (match->trial->watch)
        match->trial->watch(match->trial->watch_context, match->cabinet, &output.moment);
}

static void note_death(struct match *match)
{
    const struct game *game = cabinet_game(match->cabinet);
    const struct game_rules *rules = cabinet_rules(match->cabinet);
    struct outcome *outcome = match->outcome;
    if (outcome->death_count < MAX_DEATHS)
        outcome->deaths[outcome->death_count++] = (struct death){
            .level = rules->level,
            .maze = rules->maze.number,
            .tile = player_tile(&game->player),
            .ghost = game->met_ghost,
            .frame = match->frame,
            .cause = inquest_verdict(&match->inquest, game->met_ghost),
        };
}

/* Returns the frame's events. */
static unsigned play_frame(struct match *match)
{
    const struct cabinet_inputs inputs = {.stick = link_stick(&match->link, ++match->frame)};
    const unsigned events = cabinet_step(match->cabinet, inputs);
    inquest_step(&match->inquest, match->frame, match->cabinet);
    if (events & EVENT_CAUGHT)
        note_death(match);
    if (events)
        match->scoring_frame = match->frame;
    int64_t time_us;
    if (link_looks(&match->link, match->frame, &time_us))
        let_bot_look(match, time_us);
    return events;
}

static bool is_out_of_time(const struct match *match)
{
    const double frame_seconds = match->link.options.frame_us / 1e6;
    return (match->trial->seconds > 0 && (double)match->frame * frame_seconds >= match->trial->seconds)
           || (double)(match->frame - match->scoring_frame) * frame_seconds >= STALL_SECONDS;
}

static bool has_cleared_enough(const struct match *match)
{
    return cabinet_result(match->cabinet)->levels_cleared >= match->trial->levels
           || cabinet_rules(match->cabinet)->level >= LAST_LEVEL;
}

bool trial_may_go_on(const struct trial_control *control)
{
    return !stop_requested() && !atomic_load(&control->failed);
}

static enum game_end play_to_end(struct match *match, struct trial_control *control)
{
    while (trial_may_go_on(control)) {
        const unsigned events = play_frame(match);
        if (match->frame % FRAMES_A_REPORT == 0)
            atomic_fetch_add(&control->frames, FRAMES_A_REPORT);
        if (events & EVENT_GAME_ENDED)
            return END_GAMEOVER;
        if ((events & EVENT_LEVEL_CLEARED) && has_cleared_enough(match))
            return END_LEVELS;
        if (is_out_of_time(match))
            return END_TIME;
    }
    return END_INTERRUPTED;
}

/* The bot, and so a recording, learns of the end only from the pictures that follow it. */
static void show_end(struct match *match, enum game_end end)
{
    match->limits = end == END_LEVELS ? EVENT_LEVEL_LIMIT : end == END_TIME ? EVENT_TIME_LIMIT : 0;
    if (end == END_TIME)
        let_bot_look(match, match->looked_us + LAST_LOOK_DELAY_US);
    const unsigned awaited = end == END_LEVELS ? EVENT_LEVEL_CLEARED : EVENT_GAME_ENDED;
    for (int frames = 0; end <= END_LEVELS && frames < LONGEST_EPILOGUE_FRAMES && !(match->noticed & awaited);
         frames++)
        play_frame(match);
}

bool trial_play(const struct trial *trial, int64_t seed, struct trial_control *control,
                struct outcome *outcome)
{
    struct match match = {.trial = trial, .outcome = outcome};
    *outcome = (struct outcome){.result.end = END_INTERRUPTED};
    if (!start_recorder(&match, seed))
        return false;
    start_match(&match, seed);
    const enum game_end end = play_to_end(&match, control);
    outcome->result = *cabinet_result(match.cabinet);
    outcome->result.agent = trial->agent->name;
    outcome->result.end = end;
    show_end(&match, end);
    outcome->seen = bot_result(match.bot);
    bot_destroy(match.bot);
    if (match.painter)
        painter_destroy(match.painter);
    cabinet_destroy(match.cabinet);
    if (end == END_INTERRUPTED)
        recorder_cut_short(match.recorder);
    return recorder_finish(match.recorder);
}
