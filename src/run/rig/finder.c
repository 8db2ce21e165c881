#include "finder.h"

#include <stdlib.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "search.h"

enum {
    ROUND_US = 100000,
    RIVALS_US = 1500000,       /* for a second candidate to show its game too */
    STILL_RIVALS_US = 4500000, /* or to move, once its READY! is over */
    RECONSIDERING_US = 500000,
    NOTICE_US = 3000000,
};

static void drop_probe(struct search *search, int index)
{
    probe_close(&search->probes[index]);
    search->probes[index] = search->probes[--search->count];
}

static void update_probes(struct search *search)
{
    const struct rig *rig = search->rig;
    struct x11_window *windows;
    int fresh = candidates_list(rig->display, &rig->wanted, &windows);
    for (int i = search->count - 1; i >= 0; i--) {
        int same = 0;
        while (same < fresh && windows[same].id != search->probes[i].window.id)
            same++;
        if (same == fresh) {
            drop_probe(search, i);
        } else {
            search->probes[i].window = windows[same];
            windows[same] = windows[--fresh];
        }
    }
    for (int i = 0; i < fresh && search->count < MAX_PROBES; i++)
        search->count +=
            probe_open(&search->probes[search->count], rig->address, &windows[i], rig->options->region);
    free(windows);
}

bool finder_refuses(const struct rig *rig, const struct x11_window *window, enum x11_sight sight)
{
    const struct rectangle region = rig->options->region;
    if (sight == X11_OFF_REGION)
        log_error("--region %dx%d+%d+%d lies outside window 0x%lx; count from the window's top left corner",
                  region.width, region.height, region.x, region.y, window->id);
    if (sight == X11_UNREADABLE)
        log_error("cannot read window 0x%lx: it needs a depth of 16, 24 or 30, and at most %d pixels a side",
                  window->id, MAX_PICTURE_SIDE);
    return sight == X11_OFF_REGION || sight == X11_UNREADABLE;
}

enum claim { CLAIM_NONE, CLAIM_SHOWS_GAME, CLAIM_RUNS_GAME };

static enum claim claim_of(const struct wanted_window *wanted, const struct probe *probe)
{
    if (probe->saw_it_run || window_is_known_game(&probe->window))
        return CLAIM_RUNS_GAME;
    const bool may_usurp = command_is_running(wanted) && !window_is_ours(wanted, &probe->window);
    return probe->saw_game && !may_usurp ? CLAIM_SHOWS_GAME : CLAIM_NONE;
}

/* Returns the game, if it is settled. A choice between two equals is the user's. */
static struct probe *choose(struct search *search)
{
    struct probe *game = nullptr, *rival = nullptr;
    enum claim best = CLAIM_NONE;
    for (struct probe *probe = search->probes; probe < search->probes + search->count; probe++) {
        const enum claim claim = claim_of(&search->rig->wanted, probe);
        if (claim == CLAIM_NONE || claim < best)
            continue;
        rival = claim == best ? game : nullptr;
        game = probe;
        best = claim;
    }
    const int64_t fair_us = best == CLAIM_RUNS_GAME ? RIVALS_US : STILL_RIVALS_US;
    if (search->count > 1 && clock_now_us() - search->start_us <= fair_us)
        return nullptr;
    if (!rival)
        return game;
    log_error("two windows show the game, 0x%lx \"%s\" and 0x%lx \"%s\"; choose one with --window 0xID",
              rival->window.id, rival->window.title, game->window.id, game->window.title);
    search->rig->state = RIG_FAILED;
    return nullptr;
}

static void say_why_we_wait(struct search *search)
{
    struct rig *rig = search->rig;
    const struct probe *first = search->count > 0 ? search->probes : nullptr;
    const char *status = !first                       ? "waiting for the game's window"
                         : first->sight == X11_HIDDEN ? "waiting: the window is minimised or hidden"
                                                      : "waiting for a game to show in the window";
    if (first && first->sight == X11_SEEN && rig->overlay && rig->address)
        live_overlay_show_window(rig->overlay, &first->frame.picture, status);
    else
        rig_show_status(rig, status);
    /* A search that soon gives up has its error to say it all. */
    const bool may_last = rig->wanted.command || (first && (rig->options->window || rig->window.id != 0));
    if (!notice_is_due(&search->notice, may_last ? status : nullptr, NOTICE_US))
        return;
    if (first)
        log_info("%s (0x%lx \"%s\")", status, first->window.id, first->window.title);
    else
        log_info("%s; if it is open, name it with --window", status);
}

static void search_once(struct search *search)
{
    struct rig *rig = search->rig;
    if (rig->wanted.command)
        child_poll(&rig->emulator);
    if (!rig->emulator.all_gone)
        search->command_seen_us = clock_now_us();
    update_probes(search);
    for (int i = 0; i < search->count; i++)
        probe_look(&search->probes[i]);

    struct probe *game = choose(search);
    if (game) {
        rig_attach(rig, &game->window, game->capture);
        game->capture = nullptr;
    } else if (rig->state != RIG_RUNNING) {
        return;
    } else if (search->count == 1 && rig->options->window
               && finder_refuses(rig, &search->probes[0].window, search->probes[0].sight)) {
        rig->state = RIG_FAILED;
    } else if (search_has_patience(search)) {
        say_why_we_wait(search);
    } else {
        search_give_up(search);
    }
}

bool finder_find(struct rig *rig, struct choice *choice)
{
    struct search search = {.rig = rig, .start_us = clock_now_us()};
    const unsigned long earlier_id = rig->window.id;
    for (int64_t round_us = 0; !rig->capture && rig_wait(rig, round_us);) {
        if (clock_now_us() < round_us)
            continue;
        search_once(&search);
        round_us = clock_now_us() + ROUND_US;
    }
    if (rig->state == RIG_OUT_OF_TIME && rig->window.id == 0)
        search_give_up(&search);
    if (rig->capture && choice->is_withdrawn && rig->window.id != earlier_id)
        x11_activate_window(rig->display, &rig->window);
    *choice =
        (struct choice){.is_ours = window_is_ours(&rig->wanted, &rig->window), .candidates = search.count};
    while (search.count > 0)
        drop_probe(&search, 0);
    return rig->state == RIG_RUNNING;
}

void finder_reconsider(struct rig *rig, struct choice *choice, bool is_proven)
{
    if (choice->is_ours || (is_proven && !command_is_running(&rig->wanted))
        || clock_now_us() - choice->reconsidered_us < RECONSIDERING_US)
        return;
    choice->reconsidered_us = clock_now_us();
    if (rig->wanted.command)
        child_poll(&rig->emulator);
    struct x11_window *windows;
    const int count = candidates_list(rig->display, &rig->wanted, &windows);
    choice->is_withdrawn =
        (count > 0 && window_is_ours(&rig->wanted, windows)) || (!is_proven && count > choice->candidates);
    free(windows);
    if (!choice->is_withdrawn)
        return;
    controls_let_go(&rig->controls);
    x11_capture_close(rig->capture);
    rig->capture = nullptr;
}
