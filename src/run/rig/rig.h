/* All that stands between the bot and the game: the display, the emulator, its window and controls, and the
 * overlay. */
#pragma once

#include "candidates.h"
#include "controls.h"
#include "mspacbot/run/live.h"
#include "mspacbot/run/xvfb.h"
#include "mspacbot/x11/capture.h"

enum rig_state { RIG_RUNNING, RIG_INTERRUPTED, RIG_OUT_OF_TIME, RIG_FAILED };

struct rig {
    const struct live_options *options;
    enum rig_state state;
    int64_t deadline_us;
    int64_t roll_call_us; /* when next to see whether the guardians are there */

    struct xvfb xvfb;
    const struct x11_address *address; /* of the private display; nullptr for the user's */
    struct x11_display *display;
    struct controls controls;
    struct child emulator;
    struct live_overlay *overlay;

    struct wanted_window wanted;
    struct x11_window window; /* the game's, or the last that was */
    struct x11_capture *capture;
};

/* Opens the spool and the display. Close the rig even if this fails. */
bool rig_open(struct rig *rig, const struct live_options *options);
/* Returns false if results could not be written. */
bool rig_close(struct rig *rig);

bool rig_open_controls(struct rig *rig);

/* Starts the command, if there is one. */
bool rig_start_game(struct rig *rig);

/* Takes over the capture, and gives the window the focus. */
void rig_attach(struct rig *rig, const struct x11_window *window, struct x11_capture *capture);
/* After the window has closed. Its program may open another, as on a change to full screen. */
void rig_detach(struct rig *rig);

/* Attends to signals, the focus, the guardians, the overlay and the time limit, and returns no later than
 * `until_us`: sooner if the window may have news. Returns whether the rig is still running. */
bool rig_wait(struct rig *rig, int64_t until_us);

/* Shows why there is nothing else to show. */
void rig_show_status(struct rig *rig, const char *status);
