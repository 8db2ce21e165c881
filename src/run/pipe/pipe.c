#include "mspacbot/run/pipe.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/run/fidelity_report.h"
#include "mspacbot/run/timings.h"
#include "raw_frames.h"

enum {
    BRIEF_TROUBLE_US = 500000,
    LONGEST_BOOT_US = 20000000, /* frames cut at the wrong size never show a game, and would never end one */
};

struct lockstep {
    const struct pipe_options *options;
    struct raw_frames frames;
    struct bot *bot;
    struct bot_output output; /* of the last look */
    struct recorder *recorder;
    struct timings *timings;
    json_t *results; /* held back, so that until the input ends every line answers a frame */
    int64_t next_look_us;
    bool has_seen_game;
    const char *warning; /* nullptr once told */
    int64_t warning_since_us;
};

static int64_t time_of_frame_us(const struct pipe_options *options, int64_t frame)
{
    return llround((double)frame * 1e6 / options->frames_per_second);
}

/* As in live play, a look takes the frame that is showing when its time comes. */
static bool take_turn_to_look(struct lockstep *lockstep)
{
    const int64_t period_us = (int64_t)lockstep->options->period_ms * 1000;
    const int64_t replaced_us = time_of_frame_us(lockstep->options, lockstep->frames.count);
    if (lockstep->next_look_us >= replaced_us)
        return false;
    while (period_us > 0 && lockstep->next_look_us < replaced_us)
        lockstep->next_look_us += period_us;
    return true;
}

static void keep_result(struct lockstep *lockstep)
{
    const struct game_result result = bot_result(lockstep->bot);
    json_array_append_new(lockstep->results, result_to_json(&result));
}

static void tell_of_trouble(struct lockstep *lockstep, const char *last_warning, int64_t time_us)
{
    if (lockstep->output.warning != last_warning) {
        lockstep->warning = lockstep->output.warning;
        lockstep->warning_since_us = time_us;
    }
    if (lockstep->warning && time_us - lockstep->warning_since_us >= BRIEF_TROUBLE_US) {
        log_info("frame %" PRId64 ": %s", lockstep->frames.count - 1, lockstep->warning);
        lockstep->warning = nullptr;
    }
}

static void look(struct lockstep *lockstep)
{
    struct bot_output *output = &lockstep->output;
    const char *last_warning = output->warning;
    const struct bot_input input = {
        .picture = raw_frames_picture(&lockstep->frames),
        .time_us = time_of_frame_us(lockstep->options, lockstep->frames.count - 1),
        .key_down = output->moment.key,
        .work_percent = 100,
    };
    bot_step(lockstep->bot, &input, output);
    recorder_watch(lockstep->recorder, &output->moment);
    timings_add(lockstep->timings, &output->moment, -1);
    if (output->game_ended)
        keep_result(lockstep);
    const struct sighting *seen = output->sighting;
    lockstep->has_seen_game |= seen->maze || seen->credit_shown || seen->push_start_shown;
    tell_of_trouble(lockstep, last_warning, input.time_us);
}

static bool check_output(void)
{
    if (!ferror(stdout))
        return true;
    log_error("cannot write to standard output: %s",
              errno == EPIPE ? "the other program has closed the pipe" : strerror(errno));
    clearerr(stdout); /* or it would be told again at exit */
    return false;
}

static bool answer(const struct lockstep *lockstep, bool game_ended)
{
    const struct moment *moment = &lockstep->output.moment;
    json_t *line = json_pack("{sIss?ss?}", "frame", (json_int_t)lockstep->frames.count - 1, "key",
                             moment->key == DIR_NONE ? nullptr : direction_name(moment->key), "button",
                             moment->button == BUTTON_NONE ? nullptr : button_name(moment->button));
    if (game_ended)
        json_object_set_new(line, "game_over", json_true());
    json_print_line(line);
    return check_output();
}

static void print_reports(struct lockstep *lockstep)
{
    if (lockstep->output.in_game)
        keep_result(lockstep);
    for (size_t i = 0; i < json_array_size(lockstep->results); i++)
        json_print_line(json_incref(json_array_get(lockstep->results, i)));
    const struct board *board = lockstep->output.moment.board;
    if (lockstep->options->fidelity && board)
        fidelity_print(&board->estimate, true);
    if (lockstep->options->timings && board)
        timings_print(lockstep->timings, true);
}

static bool check_game_was_seen(const struct lockstep *lockstep)
{
    if (lockstep->has_seen_game || stop_requested())
        return true;
    if (lockstep->frames.count == 0)
        log_error("the input ended before its first frame");
    else
        log_error("no game showed in %" PRId64 " frames; check that --size and --format are right",
                  lockstep->frames.count);
    return false;
}

static bool answer_frames(struct lockstep *lockstep)
{
    enum read_status status;
    while ((status = raw_frames_read(&lockstep->frames)) == READ_FRAME) {
        const bool looks = take_turn_to_look(lockstep);
        if (looks)
            look(lockstep);
        if (!answer(lockstep, looks && lockstep->output.game_ended))
            return false;
        if (!lockstep->has_seen_game
            && time_of_frame_us(lockstep->options, lockstep->frames.count) >= LONGEST_BOOT_US)
            break;
    }
    print_reports(lockstep);
    return check_output() && status != READ_FAILED && check_game_was_seen(lockstep);
}

bool pipe_play(const struct pipe_options *options)
{
    struct lockstep lockstep = {.options = options, .output.moment.key = DIR_NONE};
    if (options->recording.file || options->recording.deaths_folder) {
        lockstep.recorder = recorder_create(&options->recording);
        if (!lockstep.recorder)
            return false;
    }
    signal(SIGPIPE, SIG_IGN);
    stop_on_signals();
    raw_frames_init(&lockstep.frames, options->layout);
    lockstep.bot = bot_create(&options->bot);
    lockstep.timings = timings_create();
    lockstep.results = json_array();
    const bool played = answer_frames(&lockstep);
    json_decref(lockstep.results);
    timings_destroy(lockstep.timings);
    bot_destroy(lockstep.bot);
    raw_frames_destroy(&lockstep.frames);
    if (!played)
        recorder_cut_short(lockstep.recorder);
    return recorder_finish(lockstep.recorder) && played;
}
