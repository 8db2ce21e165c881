#include "mspacbot/run/replay.h"

#include <inttypes.h>
#include <stdlib.h>

#include "account.h"
#include "export.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/media/recorder.h"
#include "mspacbot/run/fidelity_report.h"
#include "mspacbot/run/timings.h"

enum { FRAMES_PER_STATUS = 64 };

struct pass {
    const struct replay_options *options;
    struct playback *playback;
    struct export export;
    struct recorder *clip;
    struct last_change last_change;
    int64_t frames, frames_in_range, last_us;
    struct timings *timings;
    const struct board *board; /* the bot's, as of the last frame */
    bool in_game;
};

/* A clip is a recording of this replay, so it has this bot's settings and decisions. */
static bool start_clip(struct pass *pass, int64_t first_step)
{
    const struct bot_options *bot = &pass->options->playback.bot;
    char *settings = settings_to_text(bot->settings);
    pass->clip = recorder_create(&(struct recorder_options){
        .file = pass->options->clip_path,
        .overwrites = pass->options->overwrites,
        .may_wait = true,
        .first_step = first_step,
        .setup = {bot->agent->name, settings, bot->starts_games},
    });
    free(settings);
    return pass->clip != nullptr;
}

static void print_result(const struct pass *pass)
{
    struct game_result result = playback_result(pass->playback);
    if (pass->options->printing == PRINT_RESULTS || pass->options->printing == PRINT_CHANGES)
        result_print(&result, false);
}

static bool use_frame(struct pass *pass, const struct playback_frame *frame)
{
    const struct replay_options *options = pass->options;
    if (pass->frames_in_range++ == 0 && options->clip_path && !start_clip(pass, frame->index))
        return false;
    if (options->printing == PRINT_JSON)
        print_frame_json(frame);
    else if (options->printing == PRINT_CHANGES)
        print_frame_change(&pass->last_change, frame);
    if (frame->output.game_ended)
        print_result(pass);
    pass->in_game = frame->output.in_game;
    recorder_watch(pass->clip, &frame->output.moment);
    return true;
}

static void count_frame(struct pass *pass, const struct playback_frame *frame)
{
    if (++pass->frames % FRAMES_PER_STATUS == 0)
        log_status("replaying: %.0f s", seconds_of(frame->time_us));
    pass->last_us = frame->time_us;
    pass->board = frame->output.moment.board;
    timings_add(pass->timings, &frame->output.moment, -1);
}

static bool has_all_it_needs(const struct pass *pass)
{
    const struct replay_options *options = pass->options;
    return export_is_complete(&pass->export) && options->printing == PRINT_NOTHING && !options->checks
           && !options->clip_path;
}

static bool use_frames(struct pass *pass)
{
    const struct replay_options *options = pass->options;
    struct playback_frame frame;
    enum read_status status;
    while ((status = playback_next(pass->playback, &frame)) == READ_FRAME) {
        count_frame(pass, &frame);
        bool in_range = frame.time_us >= options->from_us;
        if (in_range && !use_frame(pass, &frame))
            return false;
        if (options->export_path && !export_add(&pass->export, &frame.output.moment, in_range))
            return false;
        if (options->checks && !check_frame(&frame))
            return false;
        if (has_all_it_needs(pass))
            return true;
        if (stop_requested()) {
            log_error("interrupted at %.2f s of %s", seconds_of(frame.time_us), options->playback.path);
            return false;
        }
    }
    if (status == READ_END && pass->frames_in_range == 0)
        log_error("%s has no frame in that span, only up to %.2f s; give an earlier --from",
                  options->playback.path, seconds_of(pass->last_us));
    return status == READ_END && pass->frames_in_range > 0;
}

static void sum_up(const struct pass *pass)
{
    const struct replay_options *options = pass->options;
    if (pass->in_game)
        print_result(pass);
    log_clear_status();
    if (options->checks)
        fprintf(options->printing == PRINT_JSON ? stderr : stdout,
                "all %" PRId64 " decisions agree with the recording\n", pass->frames);
    if (options->reports_fidelity)
        fidelity_print(&pass->board->estimate, options->printing == PRINT_JSON);
    if (options->times_stages)
        timings_print(pass->timings, options->printing == PRINT_JSON);
}

static void cut_files_short(const struct pass *pass)
{
    movie_cut_short(pass->export.movie);
    recorder_cut_short(pass->clip);
}

bool replay_run(const struct replay_options *options)
{
    struct pass pass = {
        .options = options, .playback = playback_open(&options->playback), .timings = timings_create()};
    bool succeeded =
        pass.playback
        && (!options->export_path
            || export_open(&pass.export, options->export_path, options->from_us < 0, options->overwrites))
        && use_frames(&pass);
    if (succeeded)
        sum_up(&pass);
    else
        cut_files_short(&pass);
    succeeded = export_finish(&pass.export) && succeeded;
    succeeded = recorder_finish(pass.clip) && succeeded;
    timings_destroy(pass.timings);
    playback_close(pass.playback);
    return succeeded;
}
