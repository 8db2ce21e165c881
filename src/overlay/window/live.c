#include "mspacbot/overlay/live.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/overlay/view.h"
#include "overlay/scene.h"
#include "snapshot.h"
#include "window.h"

/* The next moment is awaited after each rest, so at 60 moments a second it draws 20 or 30. */
enum { REST_US = 40000, ONLY_VIEW_REST_US = 24000, MOMENT_WAIT_US = 20000, NICENESS = 10 };

/* Three snapshots change hands: one being filled, one being drawn, and the newest between them. */
enum { SNAPSHOTS = 3, FRESH = 4 };

struct live_overlay {
    struct live_overlay_options options;
    pthread_t thread;
    sem_t opened, moment_shown;
    atomic_bool stopping;
    int events[2]; /* a pipe of struct overlay_event */
    struct snapshot snapshots[SNAPSHOTS];
    atomic_int between; /* plus FRESH if it has not been drawn */

    /* The playing thread's. */
    int filling;
    struct history history;

    /* The window's thread's. */
    struct window *window;
    int drawing;
    struct switches switches;
};

static const char *passed_key_name(SDL_Keycode key)
{
    static const struct {
        SDL_Keycode key;
        const char *name;
    } PASSED[] = {
        {SDLK_TAB, "Tab"},       {SDLK_p, "p"},           {SDLK_ESCAPE, "Escape"}, {SDLK_RETURN, "Return"},
        {SDLK_UP, "Up"},         {SDLK_DOWN, "Down"},     {SDLK_LEFT, "Left"},     {SDLK_RIGHT, "Right"},
        {SDLK_PAGEUP, "Prior"},  {SDLK_PAGEDOWN, "Next"}, {SDLK_HOME, "Home"},     {SDLK_END, "End"},
        {SDLK_DELETE, "Delete"},
    };
    for (int i = 0; i < COUNT_OF(PASSED); i++)
        if (PASSED[i].key == key)
            return PASSED[i].name;
    return nullptr;
}

static void report(struct live_overlay *overlay, enum overlay_event_kind kind, const char *key)
{
    const struct overlay_event event = {kind, key};
    if (write(overlay->events[1], &event, sizeof event) < 0)
        log_error("the overlay drops an event: %s", strerror(errno));
}

static void obey(struct live_overlay *overlay, const struct input *input)
{
    overlay->switches.pointer = input->pointer;
    const bool switches_shown = !overlay->snapshots[overlay->drawing].whole_window.pixels;
    if (input->kind == INPUT_PRESS && switches_shown)
        switches_click(&overlay->switches);
    else if (input->kind == INPUT_CLOSE)
        report(overlay, OVERLAY_CLOSED, nullptr);
    else if (overlay->options.only_view && !input->repeat && passed_key_name(input->key)) {
        /* The user must see what the key does. */
        overlay->switches.on[SWITCH_HOLD] = false;
        report(overlay, input->kind == INPUT_KEY_DOWN ? OVERLAY_KEY_DOWN : OVERLAY_KEY_UP,
               passed_key_name(input->key));
    }
}

/* A moment arrives just after its key has gone out. Drawing then keeps the processor and the X server
 * free for the next picture. */
static void await_moment(struct live_overlay *overlay)
{
    while (sem_trywait(&overlay->moment_shown) == 0)
        continue;
    const int64_t until_us = clock_now_us() + MOMENT_WAIT_US;
    sem_clockwait(&overlay->moment_shown, CLOCK_MONOTONIC,
                  &(struct timespec){until_us / 1000000, until_us % 1000000 * 1000});
}

static bool take_newest(struct live_overlay *overlay)
{
    if (overlay->switches.on[SWITCH_HOLD] || !(atomic_load(&overlay->between) & FRESH))
        return false;
    overlay->drawing = atomic_exchange(&overlay->between, overlay->drawing) - FRESH;
    return true;
}

static void draw(const struct canvas *canvas, const void *subject)
{
    const struct live_overlay *overlay = subject;
    const struct snapshot *snapshot = &overlay->snapshots[overlay->drawing];
    if (snapshot->whole_window.pixels)
        draw_whole_window(canvas, &snapshot->whole_window, snapshot->status);
    else
        draw_scene(canvas, &snapshot->moment, &snapshot->history, &overlay->switches);
}

static void serve(struct live_overlay *overlay)
{
    bool stale = true;
    while (!atomic_load(&overlay->stopping)) {
        await_moment(overlay);
        const int64_t rested_us = clock_now_us() + (overlay->options.only_view ? ONLY_VIEW_REST_US : REST_US);
        if (take_newest(overlay) || stale)
            window_draw(overlay->window, draw, overlay);
        stale = false;
        struct input input;
        while (window_input(overlay->window, rested_us, &input)) {
            obey(overlay, &input);
            stale = true;
        }
    }
}

static void *run(void *subject)
{
    struct live_overlay *overlay = subject;
    overlay->window =
        window_open(&(struct window_options){"mspacbot overlay",
                                             {OVERLAY_WIDTH, OVERLAY_HEIGHT},
                                             overlay->options.beside,
                                             overlay->options.only_view ? FOCUS_WHEN_CHOSEN : FOCUS_NEVER});
    sem_post(&overlay->opened);
    if (!overlay->window)
        return nullptr;
    /* On Linux this holds for the calling thread alone. */
    const int niceness = nice(NICENESS);
    (void)niceness;
    serve(overlay);
    window_close(overlay->window);
    return nullptr;
}

static bool start_thread(struct live_overlay *overlay)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    errno = pthread_create(&overlay->thread, nullptr, run, overlay);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return errno == 0;
}

static void release(struct live_overlay *overlay)
{
    for (int i = 0; i < SNAPSHOTS; i++)
        picture_destroy(&overlay->snapshots[i].whole_window);
    close(overlay->events[0]);
    close(overlay->events[1]);
    sem_destroy(&overlay->opened);
    sem_destroy(&overlay->moment_shown);
    free(overlay);
}

struct live_overlay *live_overlay_open(const struct live_overlay_options *options)
{
    struct live_overlay *overlay = memory_zeroed(1, sizeof *overlay);
    overlay->options = *options;
    overlay->switches = switches_default(SWITCHES);
    overlay->events[0] = overlay->events[1] = -1;
    overlay->filling = 1;
    atomic_init(&overlay->between, 2);
    snapshot_init(&overlay->snapshots[overlay->drawing]);
    sem_init(&overlay->opened, 0, 0);
    sem_init(&overlay->moment_shown, 0, 0);
    if (pipe2(overlay->events, O_CLOEXEC | O_NONBLOCK) != 0 || !start_thread(overlay)) {
        log_error("cannot start the overlay: %s", strerror(errno));
        release(overlay);
        return nullptr;
    }
    while (sem_wait(&overlay->opened) != 0)
        continue;
    if (overlay->window)
        return overlay;
    live_overlay_close(overlay);
    return nullptr;
}

void live_overlay_close(struct live_overlay *overlay)
{
    if (!overlay)
        return;
    atomic_store(&overlay->stopping, true);
    pthread_join(overlay->thread, nullptr);
    release(overlay);
}

static void hand_over(struct live_overlay *overlay, const struct moment *moment, struct picture whole_window)
{
    struct snapshot *snapshot = &overlay->snapshots[overlay->filling];
    picture_destroy(&snapshot->whole_window);
    snapshot->whole_window = whole_window;
    snapshot_take(snapshot, moment);
    history_note(&overlay->history, moment);
    snapshot->history = overlay->history;
    overlay->filling = atomic_exchange(&overlay->between, overlay->filling + FRESH) % FRESH;
    sem_post(&overlay->moment_shown);
}

void live_overlay_show(struct live_overlay *overlay, const struct moment *moment)
{
    hand_over(overlay, moment, (struct picture){0});
}

void live_overlay_show_window(struct live_overlay *overlay, const struct picture *picture, const char *status)
{
    struct picture copy;
    picture_init(&copy, picture->width, picture->height);
    picture_copy(&copy, picture);
    hand_over(overlay, &(struct moment){.status = status, .key = DIR_NONE}, copy);
}

bool live_overlay_poll(struct live_overlay *overlay, struct overlay_event *event)
{
    return read(overlay->events[0], event, sizeof *event) == sizeof *event;
}
