#include "mspacbot/overlay/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "overlay/layout.h"
#include "overlay/panel/transport.h"
#include "overlay/scene.h"
#include "snapshot.h"
#include "window.h"

enum { DRAW_PERIOD_US = 16000, LONG_STEP_US = 1000000 };

struct replay_overlay {
    struct window *window;
    struct snapshot snapshot;
    struct transport transport;
    int *deaths;
    struct switches switches;
    bool dragging;
    bool stale;
    int64_t next_draw_us;
    bool has_unread;
    struct input unread; /* what ended a run of pointer moves */
};

struct replay_overlay *replay_overlay_open(const char *name)
{
    char title[256];
    snprintf(title, sizeof title, "mspacbot replay: %s", name);
    struct window *window = window_open(
        &(struct window_options){.title = title, .size = {OVERLAY_WIDTH, OVERLAY_HEIGHT + TRANSPORT_HEIGHT}});
    if (!window)
        return nullptr;
    struct replay_overlay *overlay = memory_zeroed(1, sizeof *overlay);
    overlay->window = window;
    overlay->switches = switches_default(LAYERS);
    snapshot_init(&overlay->snapshot);
    return overlay;
}

void replay_overlay_close(struct replay_overlay *overlay)
{
    if (!overlay)
        return;
    window_close(overlay->window);
    free(overlay->deaths);
    free(overlay);
}

void replay_overlay_show(struct replay_overlay *overlay, const struct moment *moment,
                         const struct transport *transport)
{
    if (moment) {
        struct history *history = &overlay->snapshot.history;
        if (transport->frame - overlay->transport.frame > transport_frames_in(transport, LONG_STEP_US))
            history->count = 0;
        snapshot_take(&overlay->snapshot, moment);
        history_note(history, moment);
    }
    overlay->deaths = memory_resized(overlay->deaths, (size_t)transport->death_count + 1, sizeof(int));
    for (int i = 0; i < transport->death_count; i++)
        overlay->deaths[i] = transport->deaths[i];
    overlay->transport = *transport;
    overlay->transport.deaths = overlay->deaths;
    overlay->stale = true;
}

static enum control control_of_key(SDL_Keycode key)
{
    static const SDL_Keycode KEYS[CONTROL_SEEK] = {
        [CONTROL_EARLIER_DEATH] = SDLK_PAGEUP,
        [CONTROL_BACK] = SDLK_LEFT,
        [CONTROL_PLAY] = SDLK_SPACE,
        [CONTROL_FORWARD] = SDLK_RIGHT,
        [CONTROL_LATER_DEATH] = SDLK_PAGEDOWN,
        [CONTROL_SLOWER] = SDLK_DOWN,
        [CONTROL_FASTER] = SDLK_UP,
    };
    for (int control = 0; control < COUNT_OF(KEYS); control++)
        if (KEYS[control] == key)
            return (enum control)control;
    return CONTROLS;
}

static struct transport_command obey_key(struct replay_overlay *overlay, const struct input *input)
{
    const struct transport *transport = &overlay->transport;
    const SDL_Keycode key = input->key;
    if (key == SDLK_ESCAPE || key == SDLK_q)
        return (struct transport_command){TRANSPORT_QUIT, 0};
    if (key == SDLK_HOME || key == SDLK_END)
        return frame_command(TRANSPORT_SEEK, transport, key == SDLK_HOME ? 0 : transport->frame_count);
    if (input->shift && (key == SDLK_LEFT || key == SDLK_RIGHT))
        return frame_command(
            TRANSPORT_STEP, transport,
            transport->frame + (key == SDLK_LEFT ? -1 : 1) * transport_frames_in(transport, LONG_STEP_US));
    if (key >= SDLK_1 && key < SDLK_1 + LAYERS)
        overlay->switches.on[key - SDLK_1] ^= true;
    return control_command(control_of_key(key), transport, input->pointer);
}

/* A seek may be slow, so of the moves that queue up behind it only the last counts. */
static struct transport_command drag(struct replay_overlay *overlay)
{
    while ((overlay->has_unread = window_input(overlay->window, 0, &overlay->unread))
           && overlay->unread.kind == INPUT_MOVE)
        overlay->switches.pointer = overlay->unread.pointer;
    return control_command(CONTROL_SEEK, &overlay->transport, overlay->switches.pointer);
}

static struct transport_command obey(struct replay_overlay *overlay, const struct input *input)
{
    overlay->switches.pointer = input->pointer;
    overlay->stale = true;
    if (input->kind == INPUT_CLOSE)
        return (struct transport_command){TRANSPORT_QUIT, 0};
    if (input->kind == INPUT_KEY_DOWN)
        return obey_key(overlay, input);
    if (input->kind == INPUT_MOVE && overlay->dragging)
        return drag(overlay);
    const enum control pressed = input->kind == INPUT_PRESS ? control_at(input->pointer) : CONTROLS;
    if (input->kind == INPUT_PRESS)
        switches_click(&overlay->switches);
    if (input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE)
        overlay->dragging = pressed == CONTROL_SEEK;
    return control_command(pressed, &overlay->transport, input->pointer);
}

static void draw(const struct canvas *canvas, const void *subject)
{
    const struct replay_overlay *overlay = subject;
    draw_scene(canvas, &overlay->snapshot.moment, &overlay->snapshot.history, &overlay->switches);
    draw_transport(canvas, &overlay->transport, overlay->switches.pointer);
}

/* At least as long passes between drawings as one takes, so a slow one cannot hold up the replay. */
static void draw_if_due(struct replay_overlay *overlay)
{
    const int64_t start_us = clock_now_us();
    if (!overlay->stale || start_us < overlay->next_draw_us)
        return;
    window_draw(overlay->window, draw, overlay);
    overlay->stale = false;
    overlay->next_draw_us = start_us + max_int(DRAW_PERIOD_US, 2 * (int)(clock_now_us() - start_us));
}

static bool next_input(struct replay_overlay *overlay, int64_t until_us, struct input *input)
{
    if (!overlay->has_unread)
        return window_input(overlay->window, until_us, input);
    overlay->has_unread = false;
    *input = overlay->unread;
    return true;
}

struct transport_command replay_overlay_wait(struct replay_overlay *overlay, int64_t until_us)
{
    struct transport_command command = {TRANSPORT_NOTHING, 0};
    bool had_input;
    do {
        draw_if_due(overlay);
        const bool draws_first = overlay->stale && overlay->next_draw_us < until_us;
        struct input input;
        had_input = next_input(overlay, draws_first ? overlay->next_draw_us : until_us, &input);
        if (had_input)
            command = obey(overlay, &input);
    } while (command.action == TRANSPORT_NOTHING && (had_input || clock_now_us() < until_us));
    return command;
}
