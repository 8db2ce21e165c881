#include "loop.h"

#include <stdio.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"

enum {
    NUDGE_US = 200000,
    LONG_LAG_US = 150000,
    STATUS_US = 250000,
    BRIEF_TROUBLE_US = 500000,
    BETWEEN_SCENES_US = 3000000, /* longer than the game's own blank screens */
};

static const char TOO_BUSY[] = "keys reach the game late, as when the machine is too busy; close other "
                               "programs, or make the window smaller";
static const char HIDDEN[] = "waiting: the game's window is minimised or hidden; show it to go on";
static const char HANDS_OFF[] = "--levels is reached, so this game is left to the ghosts";

void loop_init(struct loop *loop, struct rig *rig)
{
    *loop = (struct loop){.rig = rig, .bot = bot_create(&rig->options->bot)};
    pacer_init(&loop->pacer, rig->options->period_ms, clock_now_us());
}

void loop_destroy(struct loop *loop)
{
    bot_destroy(loop->bot);
}

static void tell(struct loop *loop, const char *trouble, int64_t patience_us)
{
    if (notice_is_due(&loop->notice, trouble, patience_us))
        log_info("%s", trouble);
}

static bool wait_until_due(struct loop *loop)
{
    int64_t due_us = 0;
    while (rig_wait(loop->rig, due_us)) {
        const struct x11_paint paint = x11_capture_poll(loop->rig->capture);
        due_us = pacer_due_us(&loop->pacer, &paint);
        if (clock_now_us() >= due_us)
            return true;
    }
    return false;
}

static void do_without_picture(struct loop *loop, enum x11_sight sight)
{
    struct rig *rig = loop->rig;
    controls_let_go(&rig->controls);
    if (sight == X11_CLOSED) {
        rig_detach(rig);
    } else if (finder_refuses(rig, &rig->window, sight)) {
        rig->state = RIG_FAILED;
    } else {
        rig_show_status(rig, HIDDEN);
        tell(loop, HIDDEN, BRIEF_TROUBLE_US);
    }
}

/* Any key ends MAME's start-up screens, and old versions want left and then right. Neither harms a game. */
static enum direction nudge(int64_t time_us)
{
    static const enum direction STEPS[] = {DIR_LEFT, DIR_NONE, DIR_RIGHT, DIR_NONE};
    return STEPS[time_us / NUDGE_US % 4];
}

/* A window that could show anything has to prove that its game is running. One that we started is spared
 * that, until it leaves the game for something else. */
static const char *doubt_about_window(struct loop *loop)
{
    const enum standing standing = loop->output.standing;
    loop->has_strayed |= loop->has_seen_game && standing == STANDING_FOREIGN;
    const bool is_trusted =
        window_is_known_game(&loop->rig->window) || (loop->choice.is_ours && !loop->has_strayed);
    return is_trusted && standing_shows_game(standing) ? nullptr : standing_reason(standing);
}

static void press(struct loop *loop, int64_t time_us)
{
    const struct moment *moment = &loop->output.moment;
    const char *doubt = doubt_about_window(loop);
    loop->has_seen_game |= !doubt;
    enum direction key = doubt || loop->hands_off ? DIR_NONE : moment->key;
    if (!loop->has_seen_game && window_is_mame(&loop->rig->window))
        key = nudge(time_us);
    const char *obstacle = controls_hold(&loop->rig->controls, key, doubt ? BUTTON_NONE : moment->button);
    loop->withheld = obstacle ? obstacle : doubt ? doubt : loop->hands_off ? HANDS_OFF : nullptr;
    loop->button_down = obstacle || doubt ? BUTTON_NONE : moment->button;
}

static void decide_and_press(struct loop *loop, const struct x11_frame *frame, int64_t start_us)
{
    const int64_t grabbed_us = clock_now_us();
    /* The bot's times only ever go forward. */
    const int64_t time_us = frame->time_us > loop->pacer.looked_us ? frame->time_us : start_us;
    const struct bot_input input = {.picture = &frame->picture,
                                    .time_us = time_us,
                                    .key_down = controls_direction_down(&loop->rig->controls),
                                    .button_down = loop->button_down,
                                    .work_percent = loop->pacer.work_percent};
    bot_step(loop->bot, &input, &loop->output);
    const int64_t decided_us = clock_now_us();
    press(loop, time_us);
    const int64_t pressed_us = clock_now_us();

    loop->output.moment.stage_us[STAGE_GRAB] = (int)(grabbed_us - start_us);
    loop->output.moment.stage_us[STAGE_PRESS] = (int)(pressed_us - decided_us);
    loop->delay_us = pressed_us - time_us;
    pacer_note_delay(&loop->pacer, loop->delay_us);
    pacer_note_look(&loop->pacer, time_us, start_us);
    pacer_note_cost(&loop->pacer, pressed_us - start_us, loop->output.moment.stage_us[STAGE_DECIDE]);
}

static void show_status_line(struct loop *loop, const struct moment *moment)
{
    const struct board *board = moment->board;
    if (board->time_us - loop->status_us < STATUS_US)
        return;
    loop->status_us = board->time_us;
    if (!loop->output.in_game) {
        log_status("%s: %s", moment->agent, moment->status);
        return;
    }
    char score[32] = "", lives[32] = "", lag[32] = "";
    if (board->progress.score >= 0)
        snprintf(score, sizeof score, ", score %d", board->progress.score);
    if (board->progress.lives >= 0)
        snprintf(lives, sizeof lives, ", spare lives %d", board->progress.lives);
    if (board->estimate.lag_measured)
        snprintf(lag, sizeof lag, ", lag %d", board->estimate.lag_frames);
    log_status("%s: level %d%s%s%s: %s", moment->agent, board->progress.level, score, lives, lag,
               moment->status);
}

/* Through our own delay, or the game's. */
static bool keys_come_late(const struct loop *loop)
{
    const struct estimate *estimate = &loop->output.moment.board->estimate;
    return loop->output.in_game && !loop->output.warning
           && (pacer_is_behind(&loop->pacer) || estimate->lag_frames * estimate->frame_us > LONG_LAG_US);
}

static void show(struct loop *loop, const struct picture *picture)
{
    struct rig *rig = loop->rig;
    struct moment moment = loop->output.moment;
    const bool in_menu = controls_are_the_users(&rig->controls);
    const bool sees_no_game = loop->output.sighting->screen == SCREEN_NONE;
    if (loop->withheld) {
        moment.status = loop->withheld;
        const bool is_for_picture = loop->withheld == standing_reason(loop->output.standing);
        tell(loop, moment.status, is_for_picture ? BETWEEN_SCENES_US : BRIEF_TROUBLE_US);
    } else if (keys_come_late(loop)) {
        tell(loop, TOO_BUSY, BRIEF_TROUBLE_US);
    } else if (loop->output.warning) {
        tell(loop, loop->output.warning, BRIEF_TROUBLE_US);
    } else {
        tell(loop, sees_no_game ? moment.status : nullptr, BETWEEN_SCENES_US);
    }
    show_status_line(loop, &moment);

    if (rig->overlay && rig->address && (in_menu || !standing_shows_game(loop->output.standing)))
        live_overlay_show_window(rig->overlay, picture, moment.status);
    else if (rig->overlay)
        live_overlay_show(rig->overlay, &moment);
}

static void frame_next_grab(struct loop *loop, const struct picture *picture)
{
    struct rectangle part;
    const enum framing_step step = framing_follow(&loop->framing, picture, &loop->output, &part);
    if (step == FRAMING_NARROW)
        x11_capture_narrow(loop->rig->capture, part);
    else if (step == FRAMING_WIDEN)
        x11_capture_widen(loop->rig->capture);
}

bool loop_turn(struct loop *loop)
{
    struct rig *rig = loop->rig;
    while ((rig->capture || finder_find(rig, &loop->choice)) && wait_until_due(loop)) {
        const int64_t start_us = clock_now_us();
        struct x11_frame frame;
        const enum x11_sight sight = x11_capture_grab(rig->capture, &frame);
        if (sight == X11_SEEN) {
            decide_and_press(loop, &frame, start_us);
            show(loop, &frame.picture);
            frame_next_grab(loop, &frame.picture);
            finder_reconsider(rig, &loop->choice, loop->has_seen_game);
            return true;
        }
        pacer_note_look(&loop->pacer, start_us, start_us);
        do_without_picture(loop, sight);
    }
    return false;
}
