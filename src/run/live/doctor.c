#include "mspacbot/run/live.h"

#include <stdarg.h>
#include <stdio.h>

#include "loop.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"

enum {
    PATIENCE_US = 30000000,
    ENOUGH_TURNS = 4,
    RATE_SAMPLE_US = 2000000,
    FULL_SPEED_HZ = 48, /* some games run at 50 */
    GOOD_LAG_FRAMES = 4,
};

enum verdict { VERDICT_OK, VERDICT_WARNING, VERDICT_FAILED };

struct examination {
    struct rig rig;
    struct choice choice;
    struct loop loop;
};

/* Returns whether the examination can go on. */
static __attribute__((format(printf, 4, 5))) bool report(const struct examination *exam, const char *check,
                                                         enum verdict verdict, const char *format, ...)
{
    static const char *const WORDS[] = {"ok", "warning", "failed"};
    char finding[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding, sizeof finding, format, arguments);
    va_end(arguments);
    log_clear_status();
    if (exam->rig.options->json)
        json_print_line(json_pack("{ssssss}", "check", check, "verdict", WORDS[verdict], "finding", finding));
    else
        printf("%-8s %-11s %s\n", WORDS[verdict], check, finding);
    fflush(stdout);
    return verdict != VERDICT_FAILED;
}

static bool report_logged_failure(const struct examination *exam, const char *check)
{
    return report(exam, check, VERDICT_FAILED, "%s",
                  exam->rig.state == RIG_INTERRUPTED ? "interrupted"
                                                     : "the error message has the cause and cure");
}

static bool check_display(struct examination *exam, const struct live_options *options)
{
    if (!rig_open(&exam->rig, options))
        return report_logged_failure(exam, "display");
    const struct x11_features features = x11_features(exam->rig.display);
    return report(exam, "display", VERDICT_OK, "%s, %dx%d, depth %d, %s window manager", features.name,
                  features.width, features.height, features.depth,
                  features.has_manager ? "with a" : "with no");
}

static bool check_extensions(struct examination *exam)
{
    if (!x11_require_extensions(exam->rig.display))
        return report_logged_failure(exam, "extensions");
    const struct x11_features features = x11_features(exam->rig.display);
    if (features.has_shared_memory && features.has_damage)
        return report(exam, "extensions", VERDICT_OK, "XTEST, Composite, MIT-SHM, DAMAGE");
    return report(exam, "extensions", VERDICT_WARNING, "no %s; enable it, or start the game with --private",
                  features.has_damage ? "MIT-SHM, so pictures come slowly"
                                      : "DAMAGE, so a timer stands in for it");
}

static bool check_window(struct examination *exam)
{
    struct rig *rig = &exam->rig;
    if (!rig_open_controls(rig))
        return report_logged_failure(exam, "keys");
    rig->deadline_us = clock_now_us() + PATIENCE_US;
    if (!rig_start_game(rig) || !finder_find(rig, &exam->choice))
        return report_logged_failure(exam, "window");
    rig->deadline_us = INT64_MAX;
    return report(exam, "window", VERDICT_OK, "0x%lx, %dx%d", rig->window.id, rig->window.place.width,
                  rig->window.place.height);
}

static void allow_time(struct examination *exam, int64_t time_us)
{
    exam->rig.deadline_us = clock_now_us() + time_us;
    if (exam->rig.state == RIG_OUT_OF_TIME)
        exam->rig.state = RIG_RUNNING;
}

/* After the loop has stopped short. */
static bool report_stop(const struct examination *exam, const char *check, const char *trouble)
{
    if (exam->rig.state != RIG_OUT_OF_TIME)
        return report_logged_failure(exam, check);
    return report(exam, check, VERDICT_FAILED, "%s", trouble);
}

static bool check_playfield(struct examination *exam)
{
    struct loop *loop = &exam->loop;
    allow_time(exam, PATIENCE_US);
    while (!loop->has_seen_game)
        if (!loop_turn(loop))
            return report_stop(exam, "playfield",
                               loop->withheld && standing_shows_game(loop->output.standing)
                                   ? loop->withheld
                                   : "no game shows; it must be whole, upright, and not minimised or paused");
    const struct playfield field = loop->output.playfield;
    const bool is_small = field.width < SCREEN_WIDTH - 1 || field.height < SCREEN_HEIGHT - 1;
    const bool is_slow = !x11_capture_shares_memory(exam->rig.capture);
    return report(exam, "playfield", is_small || is_slow ? VERDICT_WARNING : VERDICT_OK,
                  "%.0fx%.0f at %.0f,%.0f%s%s", field.width, field.height, field.x, field.y,
                  is_small ? "; it is smaller than the game's own 224x288, so enlarge the window" : "",
                  is_slow ? "; its pictures come without shared memory, so keep the window small" : "");
}

/* She has obeyed when she turns the way of the key that is down. */
static bool check_keys(struct examination *exam)
{
    struct loop *loop = &exam->loop;
    enum direction heading = DIR_NONE;
    allow_time(exam, PATIENCE_US);
    for (int turns = 0; turns < ENOUGH_TURNS;) {
        if (!loop_turn(loop))
            return report_stop(exam, "keys",
                               loop->withheld         ? loop->withheld
                               : loop->output.warning ? loop->output.warning
                               : loop->output.in_game
                                   ? "she does not follow our keys; set keys.up, keys.left, "
                                     "keys.down and keys.right to the game's"
                                   : "no game started; set keys.coin and keys.start to the game's");
        const struct board *board = loop->output.moment.board;
        turns += loop->output.in_game && board->key_down != DIR_NONE
                 && board->player.heading == board->key_down && heading != board->key_down;
        heading = board->player.heading;
    }
    return report(exam, "keys", VERDICT_OK, "a game is on, and she follows them");
}

static bool check_frame_rate(struct examination *exam)
{
    const int64_t frames_before = x11_capture_poll(exam->rig.capture).frames;
    allow_time(exam, RATE_SAMPLE_US);
    while (loop_turn(&exam->loop))
        continue;
    if (exam->rig.state != RIG_OUT_OF_TIME || !exam->rig.capture)
        return report_logged_failure(exam, "frame rate");
    const double rate_hz =
        (double)(x11_capture_poll(exam->rig.capture).frames - frames_before) * 1e6 / RATE_SAMPLE_US;
    if (rate_hz <= 0)
        return report(exam, "frame rate", VERDICT_WARNING,
                      "the window does not tell of its frames; a timer stands in");
    return report(exam, "frame rate", rate_hz < FULL_SPEED_HZ ? VERDICT_WARNING : VERDICT_OK,
                  "%.0f a second%s", rate_hz,
                  rate_hz < FULL_SPEED_HZ ? ", not 60; make the window smaller, and stop other work" : "");
}

static bool check_lag(struct examination *exam)
{
    allow_time(exam, PATIENCE_US);
    while (!exam->loop.output.moment.board->estimate.lag_measured)
        if (!loop_turn(&exam->loop))
            return report_stop(exam, "lag", "it could not be measured; try a larger, unfiltered picture");
    const int frames = exam->loop.output.moment.board->estimate.lag_frames;
    return report(exam, "lag", frames > GOOD_LAG_FRAMES ? VERDICT_WARNING : VERDICT_OK,
                  "%d frame%s from key to picture%s", frames, frames == 1 ? "" : "s",
                  frames > GOOD_LAG_FRAMES ? "; turn vsync off, and give MAME -lowlatency" : "");
}

static bool check_play(struct examination *exam)
{
    loop_init(&exam->loop, &exam->rig);
    exam->loop.choice = exam->choice;
    const bool healthy =
        check_playfield(exam) && check_keys(exam) && check_frame_rate(exam) && check_lag(exam);
    loop_destroy(&exam->loop);
    return healthy;
}

bool live_examine(const struct live_options *options)
{
    struct live_options every_frame = *options;
    every_frame.period_ms = 0;
    struct examination exam = {0};
    const bool healthy = check_display(&exam, &every_frame) && check_extensions(&exam) && check_window(&exam)
                         && check_play(&exam);
    return rig_close(&exam.rig) && healthy;
}
