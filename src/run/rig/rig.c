#include "rig.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "emulator.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/overlay/view.h"
#include "mspacbot/run/spool.h"

enum {
    PRIVATE_SCALE = 3,
    PRIVATE_DEPTH = 24,
    LONGEST_WAIT_US = 50000, /* the overlay's events wake nobody */
    ROLL_CALL_US = 100000,
    SPOOL_DELAY_US = 50000,
};

static volatile sig_atomic_t suspension_requested;

static void note_suspension(int)
{
    suspension_requested = true;
}

static void catch_signals(void)
{
    stop_on_signals();
    /* Ctrl-Z must not stop us with a key down, or with the server grabbed. */
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = note_suspension, .sa_flags = SA_RESTART}, nullptr);
    signal(SIGPIPE, SIG_IGN);
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

static bool open_private_display(struct rig *rig)
{
    rig->address = &rig->xvfb.address;
    return xvfb_start(&rig->xvfb, PRIVATE_SCALE * SCREEN_WIDTH, PRIVATE_SCALE * SCREEN_HEIGHT, PRIVATE_DEPTH,
                      nullptr);
}

bool rig_open(struct rig *rig, const struct live_options *options)
{
    *rig = (struct rig){.options = options, .deadline_us = INT64_MAX};
    if (options->seconds > 0)
        rig->deadline_us = clock_now_us() + (int64_t)(options->seconds * 1e6);
    wanted_window_name(&rig->wanted, options->window);
    catch_signals();
    if (!spool_open())
        return false;
    /* Wayland lets no program see another's window or press its keys. */
    const bool is_private = options->private_display || (options->command && is_set("WAYLAND_DISPLAY"));
    if (is_private && !open_private_display(rig))
        return false;
    rig->wanted.owns_display = is_private;
    rig->display = x11_open(rig->address);
    return rig->display != nullptr;
}

bool rig_open_controls(struct rig *rig)
{
    return controls_open(&rig->controls, rig->address, rig->options->bot.settings);
}

bool rig_close(struct rig *rig)
{
    controls_close(&rig->controls);
    x11_capture_close(rig->capture);
    if (rig->overlay)
        live_overlay_close(rig->overlay);
    x11_close(rig->display);
    child_stop(&rig->emulator);
    xvfb_stop(&rig->xvfb);
    free(rig->wanted.earlier);
    return spool_close();
}

bool rig_start_game(struct rig *rig)
{
    if (!rig->options->command)
        return true;
    rig->wanted.command = &rig->emulator;
    rig->wanted.earlier_count = x11_list_windows(rig->display, &rig->wanted.earlier);
    if (!emulator_start(&rig->emulator, rig->options, rig->address ? &rig->xvfb : nullptr))
        return false;
    if (!rig->address || !(is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")))
        return true;
    rig->overlay = live_overlay_open(&(struct live_overlay_options){.only_view = true});
    return rig->overlay != nullptr;
}

static void open_overlay_beside(struct rig *rig)
{
    struct rectangle place = rig->window.place;
    /* A game that we started has opened in the middle of the screen, where the pair belongs. */
    if (rig->options->command) {
        place.x = max_int(place.x - OVERLAY_WIDTH / 2, 0);
        x11_move_window_across(rig->display, &rig->window, place.x);
    }
    rig->overlay = live_overlay_open(&(struct live_overlay_options){.beside = place});
    if (!rig->overlay)
        rig->state = RIG_FAILED;
}

void rig_attach(struct rig *rig, const struct x11_window *window, struct x11_capture *capture)
{
    const bool is_first = rig->window.id == 0;
    rig->window = *window;
    rig->capture = capture;
    if (is_first && rig->options->overlay && !rig->address)
        open_overlay_beside(rig);
    x11_keyboard_aim(rig->controls.keyboard, window);
    if (is_first)
        x11_activate_window(rig->display, window);
}

void rig_detach(struct rig *rig)
{
    controls_let_go(&rig->controls);
    x11_capture_close(rig->capture);
    rig->capture = nullptr;
    /* An id that is gone matches nothing, which keeps us off other programs' windows. */
    if (rig->window.pid != 0)
        rig->wanted.pid = rig->window.pid;
    else if (!rig->wanted.owns_display)
        rig->wanted.id = rig->window.id;
}

static void close_overlay(struct rig *rig)
{
    live_overlay_close(rig->overlay);
    rig->overlay = nullptr;
    if (rig->address || rig->options->is_demo)
        rig->state = RIG_INTERRUPTED;
}

static void attend_overlay(struct rig *rig)
{
    for (struct overlay_event event; rig->overlay && live_overlay_poll(rig->overlay, &event);) {
        if (event.kind == OVERLAY_CLOSED)
            close_overlay(rig);
        else
            controls_take_event(&rig->controls, &event);
    }
}

static void attend_signals(struct rig *rig)
{
    if (suspension_requested) {
        suspension_requested = false;
        controls_let_go(&rig->controls);
        log_clear_status();
        /* The line must be cleared before the shell writes its prompt there. */
        clock_sleep_until_us(clock_now_us() + SPOOL_DELAY_US);
        raise(SIGSTOP);
    }
    if (stop_requested())
        rig->state = RIG_INTERRUPTED;
}

static bool attend_guardians(struct rig *rig)
{
    if (clock_now_us() < rig->roll_call_us && !x11_keyboard_is_cut_off(rig->controls.keyboard))
        return true;
    rig->roll_call_us = clock_now_us() + ROLL_CALL_US;
    child_poll(&rig->emulator);
    child_poll(&rig->xvfb.server);
    if (controls_need_renewal(&rig->controls)
        && (x11_is_lost(rig->display) || !controls_renew(&rig->controls)))
        return false;
    return spool_poll();
}

bool rig_wait(struct rig *rig, int64_t until_us)
{
    attend_overlay(rig);
    controls_poll(&rig->controls);
    struct pollfd watched[] = {{x11_keyboard_descriptor(rig->controls.keyboard), POLLIN, 0},
                               {rig->capture ? x11_capture_descriptor(rig->capture) : -1, POLLIN, 0}};
    const int64_t wait_us = until_us - clock_now_us();
    if (wait_us > 0 && rig->state == RIG_RUNNING) {
        ppoll(watched, 2,
              &(struct timespec){0, 1000 * (wait_us < LONGEST_WAIT_US ? wait_us : LONGEST_WAIT_US)}, nullptr);
        if (watched[0].revents)
            controls_poll(&rig->controls);
    }
    if (rig->state == RIG_RUNNING && !attend_guardians(rig))
        rig->state = RIG_FAILED;
    if (rig->state == RIG_RUNNING)
        attend_signals(rig);
    if (rig->state == RIG_RUNNING && clock_now_us() >= rig->deadline_us)
        rig->state = RIG_OUT_OF_TIME;
    return rig->state == RIG_RUNNING;
}

void rig_show_status(struct rig *rig, const char *status)
{
    log_status("%s", status);
    if (rig->overlay)
        live_overlay_show(
            rig->overlay,
            &(struct moment){.agent = rig->options->bot.agent->name, .status = status, .key = DIR_NONE});
}
