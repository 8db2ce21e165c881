#include "mspacbot/run/live.h"

#include "loop.h"
#include "mspacbot/base/log.h"
#include "mspacbot/run/fidelity_report.h"
#include "mspacbot/run/timings.h"

/* The games of one run. */
struct series {
    const struct live_options *options;
    struct loop loop;
    struct recorder *recorder;
    struct timings *timings;
    int games;
};

static void print_result(struct series *series, enum game_end end)
{
    struct game_result result = bot_result(series->loop.bot);
    result.end = result.end == END_GAMEOVER && end != END_LEVELS ? END_GAMEOVER : end;
    result_print(&result, series->options->json);
    series->games++;
}

/* We cannot end another program's game, so one that has reached --levels is left to the ghosts. */
static void follow_game(struct series *series)
{
    struct loop *loop = &series->loop;
    const int levels = series->options->levels;
    if (loop->output.game_ended) {
        if (!loop->hands_off)
            print_result(series, END_GAMEOVER);
        loop->hands_off = false;
    } else if (loop->output.in_game && !loop->hands_off && levels > 0
               && bot_result(loop->bot).levels_cleared >= levels) {
        print_result(series, END_LEVELS);
        loop->hands_off = true;
    }
}

static bool wants_more(const struct series *series)
{
    const struct live_options *options = series->options;
    const int games = options->games == 0 && options->levels > 0 ? 1 : options->games;
    return games == 0 || series->games < games;
}

static void play_games(struct series *series)
{
    struct loop *loop = &series->loop;
    while (wants_more(series) && loop_turn(loop)) {
        recorder_watch(series->recorder, &loop->output.moment);
        timings_add(series->timings, &loop->output.moment, loop->delay_us);
        follow_game(series);
    }
    controls_let_go(&loop->rig->controls);
    log_clear_status();
    if (loop->output.in_game && !loop->hands_off)
        print_result(series, loop->rig->state == RIG_OUT_OF_TIME ? END_TIME : END_INTERRUPTED);
    const struct board *board = loop->output.moment.board;
    if (series->options->fidelity && board)
        fidelity_print(&board->estimate, series->options->json);
    if (series->options->timings && board)
        timings_print(series->timings, series->options->json);
}

static void fail_if_no_game_showed(const struct loop *loop)
{
    struct rig *rig = loop->rig;
    if (rig->state != RIG_OUT_OF_TIME || loop->has_seen_game)
        return;
    log_error(
        "the time was up before a running game showed in window 0x%lx \"%s\"; mspacbot doctor tells why",
        rig->window.id, rig->window.title);
    rig->state = RIG_FAILED;
}

static bool play_on(struct rig *rig)
{
    const struct recorder_options *recording = &rig->options->recording;
    struct series series = {.options = rig->options};
    if (recording->file || recording->deaths_folder) {
        series.recorder = recorder_create(recording);
        if (!series.recorder)
            return false;
    }
    series.timings = timings_create();
    loop_init(&series.loop, rig);
    play_games(&series);
    fail_if_no_game_showed(&series.loop);
    if (!series.loop.has_seen_game)
        recorder_cut_short(series.recorder);
    loop_destroy(&series.loop);
    timings_destroy(series.timings);
    return recorder_finish(series.recorder) && rig->state != RIG_FAILED;
}

bool live_play(const struct live_options *options)
{
    struct rig rig;
    const bool played = rig_open(&rig, options) && x11_require_extensions(rig.display)
                        && rig_open_controls(&rig) && rig_start_game(&rig) && play_on(&rig);
    return rig_close(&rig) && played;
}
