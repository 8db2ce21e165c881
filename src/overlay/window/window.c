#include "window.h"

#include <SDL.h>
#include <SDL_syswm.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/x11/bystander.h"
#include "overlay/draw/fonts.h"
#include "placement.h"

enum { SMALLEST_DIVISOR = 3, POLL_PERIOD_US = 10000, FIRST_MINOR_SAFE_ON_WAYLAND = 30 };

struct window {
    SDL_Window *handle;
    struct fonts *fonts;
    struct point size;
    struct picture picture; /* drawn here, since the window's own pixels may have any format */
    struct point pointer;
    struct x11_bystander bystander;
    bool awaits_choice; /* it is a bystander that the user may give the focus */
};

/* Before 2.30, SDL crashes at its start if the compositor has no keyboard or pointer. */
static bool can_trust_wayland(void)
{
    SDL_version linked;
    SDL_GetVersion(&linked);
    return linked.minor >= FIRST_MINOR_SAFE_ON_WAYLAND;
}

static bool start_video(bool needs_x11)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
    /* For SDL 3 behind sdl2-compat, which otherwise repeats a click that the window manager has passed on. */
    SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");
    const bool has_wayland = !needs_x11 && SDL_getenv("WAYLAND_DISPLAY");
    /* Left to itself, SDL would settle for a driver that shows nothing. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, has_wayland && can_trust_wayland() ? "x11,wayland" : "x11",
                            needs_x11 ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        log_error("cannot open a window (%s): set DISPLAY to a running X server%s", SDL_GetError(),
                  has_wayland ? ", or SDL_VIDEODRIVER=wayland for a running compositor" : "");
        return false;
    }
    /* OpenGL is costly where there is no GPU, but Wayland has no other way. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_StopTextInput();
    return true;
}

static struct rectangle place_for(const struct window_options *options)
{
    const struct rectangle beside = options->beside;
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(
        SDL_GetRectDisplayIndex(&(SDL_Rect){beside.x, beside.y, beside.width, beside.height}), &desktop);
    return window_placement((int)options->size.x, (int)options->size.y,
                            (struct rectangle){desktop.x, desktop.y, desktop.w, desktop.h}, beside);
}

/* Under Wayland the compositor alone decides on the focus. */
static void show(struct window *window, enum window_focus focus)
{
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (focus == FOCUS_AT_ONCE || !SDL_GetWindowWMInfo(window->handle, &system)
        || system.subsystem != SDL_SYSWM_X11) {
        SDL_ShowWindow(window->handle);
        return;
    }
    window->bystander = (struct x11_bystander){system.info.x11.display, system.info.x11.window};
    window->awaits_choice = focus == FOCUS_WHEN_CHOSEN;
    x11_bystander_map(window->bystander);
}

static bool create(struct window *window, const struct window_options *options)
{
    const struct rectangle place = place_for(options);
    window->handle = SDL_CreateWindow(options->title, place.x, place.y, place.width, place.height,
                                      SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE);
    if (!window->handle) {
        log_error("cannot open a window: %s", SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, (int)options->size.x / SMALLEST_DIVISOR,
                             (int)options->size.y / SMALLEST_DIVISOR);
    picture_init(&window->picture, place.width, place.height);
    show(window, options->focus);
    return true;
}

struct window *window_open(const struct window_options *options)
{
    if (!start_video(options->focus == FOCUS_NEVER))
        return nullptr;
    struct window *window = memory_zeroed(1, sizeof *window);
    window->size = options->size;
    window->fonts = fonts_create();
    if (window->fonts && create(window, options))
        return window;
    window_close(window);
    return nullptr;
}

void window_close(struct window *window)
{
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    if (window->fonts)
        fonts_destroy(window->fonts);
    picture_destroy(&window->picture);
    free(window);
    SDL_Quit();
}

static void move_pointer(struct window *window, int x, int y)
{
    const struct canvas canvas = canvas_fitted(&window->picture, window->size, nullptr);
    window->pointer = canvas_point_at(&canvas, (struct point){(float)x, (float)y});
}

static struct input key_input(const SDL_KeyboardEvent *event)
{
    const SDL_Scancode place = event->keysym.scancode;
    const bool digit = place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9;
    return (struct input){.kind = event->type == SDL_KEYDOWN ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                          .key = digit ? SDLK_1 + (int)place - SDL_SCANCODE_1 : event->keysym.sym,
                          .shift = (event->keysym.mod & KMOD_SHIFT) != 0,
                          .repeat = event->repeat != 0};
}

static void follow_choice(const struct window *window, const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_SHOWN)
        x11_bystander_accept_focus(window->bystander);
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        x11_bystander_take_focus(window->bystander);
}

static bool translate(struct window *window, const SDL_Event *event, struct input *input)
{
    if (window->awaits_choice)
        follow_choice(window, event);
    switch (event->type) {
    case SDL_QUIT:
        *input = (struct input){.kind = INPUT_CLOSE};
        return true;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            window->pointer = (struct point){0, 0};
        *input = (struct input){.kind = INPUT_EXPOSE};
        return true;
    case SDL_MOUSEMOTION:
        move_pointer(window, event->motion.x, event->motion.y);
        *input = (struct input){.kind = INPUT_MOVE};
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(window, event->button.x, event->button.y);
        *input = (struct input){.kind = event->button.state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE};
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *input = key_input(&event->key);
        return true;
    default:
        return false;
    }
}

/* It polls, because SDL's own wait wakes itself through a second X connection, which fails fatally if the
 * window closes just then. */
bool window_input(struct window *window, int64_t until_us, struct input *input)
{
    for (;;) {
        SDL_Event event;
        while (SDL_PollEvent(&event))
            if (translate(window, &event, input)) {
                input->pointer = window->pointer;
                return true;
            }
        const int64_t now_us = clock_now_us();
        if (now_us >= until_us)
            return false;
        clock_sleep_until_us(SDL_min(until_us, now_us + POLL_PERIOD_US));
    }
}

void window_draw(struct window *window, void (*draw)(const struct canvas *canvas, const void *subject),
                 const void *subject)
{
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface || SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED)
        return;
    struct picture *picture = &window->picture;
    const int width = SDL_min(surface->w, MAX_PICTURE_SIDE);
    const int height = SDL_min(surface->h, MAX_PICTURE_SIDE);
    if (picture->width != width || picture->height != height) {
        picture_destroy(picture);
        picture_init(picture, width, height);
    }
    const struct canvas canvas = canvas_fitted(picture, window->size, window->fonts);
    draw(&canvas, subject);
    SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_XRGB8888, picture->pixels,
                      picture->stride * (int)sizeof(uint32_t), surface->format->format, surface->pixels,
                      surface->pitch);
    SDL_UpdateWindowSurface(window->handle);
}
