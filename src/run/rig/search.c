#include "search.h"

#include <stdlib.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"

enum {
    OPENING_US = 3000000,  /* a game started just before us may have no window yet */
    GUESSING_US = 5000000, /* on a window that only mentions the game */
    ATTRACT_US = 30000000, /* until the demo shows a maze */
    HANDOVER_US = 8000000, /* for a program that the command has asked to start the game */
    REOPENING_US = 1500000,
    EXITING_US = 10000000, /* MAME closes its window well before it ends with a status */
};

static bool command_failed(const struct rig *rig)
{
    return rig->emulator.exited && rig->emulator.status != 0;
}

static bool patience_with_command(const struct search *search, int64_t waited_us)
{
    const struct rig *rig = search->rig;
    if (search->count > 0)
        return true;
    if (command_failed(rig))
        return false;
    if (rig->window.id != 0)
        return !rig->emulator.all_gone && waited_us < EXITING_US;
    return !rig->emulator.all_gone
           || (!rig->wanted.owns_display && clock_now_us() - search->command_seen_us < HANDOVER_US);
}

bool search_has_patience(const struct search *search)
{
    const struct rig *rig = search->rig;
    const int64_t waited_us = clock_now_us() - search->start_us;
    if (rig->wanted.command)
        return patience_with_command(search, waited_us);
    if (search->count == 0)
        return waited_us < (rig->window.id != 0 ? REOPENING_US : OPENING_US);
    if (rig->options->window || rig->window.id != 0)
        return true;
    for (int i = 0; i < search->count; i++)
        if (search->probes[i].saw_hint)
            return waited_us < ATTRACT_US;
    return waited_us < GUESSING_US;
}

static void log_absence(const struct search *search)
{
    const struct rig *rig = search->rig;
    const char *program = rig->wanted.command ? rig->options->command[0] : nullptr;
    if (program && command_failed(rig))
        log_error("%s ended with status %d; its own message, if any, is above", program,
                  rig->emulator.status);
    else if (rig->window.id != 0)
        log_error("the game's window has closed; start the game again");
    else if (search->count > 0)
        log_error("no game shows in window 0x%lx \"%s\"; bring the game into view, or name its window with "
                  "--window",
                  search->probes[0].window.id, search->probes[0].window.title);
    else if (rig->wanted.id != 0)
        log_error("there is no window 0x%lx; xwininfo tells a window's id", rig->wanted.id);
    else if (rig->wanted.title)
        log_error("no window has '%s' in its title; start the game first, or give the id that xwininfo tells",
                  rig->wanted.title);
    else if (program)
        log_error("%s opened no window that we know as its own; name the game's with --window", program);
    else if (getenv("WAYLAND_DISPLAY"))
        log_error(
            "no game window found, and Wayland's own cannot be seen; let us start the game: mspacbot play "
            "-- mame mspacman");
    else
        log_error(
            "no game window found; start the game first, name its window with --window, or let us start "
            "it: mspacbot play -- mame mspacman");
}

void search_give_up(const struct search *search)
{
    struct rig *rig = search->rig;
    rig->state = RIG_FAILED;
    if (x11_is_lost(rig->display))
        return;
    if (rig->options->is_demo && rig->window.id != 0 && !command_failed(rig))
        rig->state = RIG_INTERRUPTED;
    else
        log_absence(search);
}
