#include "window.h"

#include <SDL.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/painter.h"
#include "stick.h"

enum { USUAL_SCALE = 3, TITLE_BAR_PX = 40, PAUSED_BRIGHTNESS = 165, MOST_FRAMES_CAUGHT_UP = 6 };

struct window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    struct stick_filter stick;
    bool paused, closed;
};

static int roomy_scale(void)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return 1;
    return clamp_int(min_int(room.w / SCREEN_WIDTH, (room.h - TITLE_BAR_PX) / SCREEN_HEIGHT), 1, USUAL_SCALE);
}

static bool start_sdl(bool smooth)
{
    /* Without a GPU, OpenGL costs many times more. SDL still turns to it on a display of depth 30. */
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, smooth ? "linear" : "nearest");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* The bot can see only X11 windows, whatever the user's SDL_VIDEODRIVER prefers. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        log_error("cannot open the display (%s); set DISPLAY to a running X server, or use xvfb-run",
                  SDL_GetError());
        return false;
    }
    /* An input method would swallow keys. */
    SDL_StopTextInput();
    return true;
}

static bool open_window(struct window *window, const struct window_options *options)
{
    const int scale = roomy_scale();
    window->window =
        SDL_CreateWindow("Ms. Pac-Man - mspacbot-cabinet", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                         options->width ? options->width : scale * SCREEN_WIDTH,
                         options->height ? options->height : scale * SCREEN_HEIGHT, SDL_WINDOW_RESIZABLE);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, 0);
    if (window->renderer)
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, SCREEN_WIDTH, SCREEN_HEIGHT);
    if (!window->texture)
        log_error("cannot open a window (%s); try a smaller --size, or a display of depth 24",
                  SDL_GetError());
    return window->texture != nullptr;
}

/* The picture may have any shape from square pixels to the 3:4 of the arcade's tube; bars fill the rest. */
static SDL_Rect fit_picture(int width, int height)
{
    const int shown_width = min_int(width, (height * SCREEN_WIDTH + SCREEN_HEIGHT / 2) / SCREEN_HEIGHT);
    const int shown_height = min_int(height, (width * 4 + 1) / 3);
    return (SDL_Rect){(width - shown_width) / 2, (height - shown_height) / 2, shown_width, shown_height};
}

static void present(struct window *window, const struct screen *screen)
{
    int width, height;
    SDL_GetWindowSize(window->window, &width, &height);
    const SDL_Rect place = fit_picture(width, height);
    const Uint8 brightness = window->paused ? PAUSED_BRIGHTNESS : UINT8_MAX;
    SDL_UpdateTexture(window->texture, nullptr, screen->pixels, sizeof screen->pixels[0]);
    SDL_SetTextureColorMod(window->texture, brightness, brightness, brightness);
    if (place.w < width || place.h < height)
        SDL_RenderClear(window->renderer);
    SDL_RenderCopy(window->renderer, window->texture, nullptr, &place);
    SDL_RenderPresent(window->renderer);
}

static void handle_events(struct window *window)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (event.type == SDL_QUIT || (pressed && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE))
            window->closed = true;
        else if (pressed && event.key.keysym.scancode == SDL_SCANCODE_P)
            window->paused = !window->paused;
    }
}

/* As in MAME, keys count by their place on the keyboard, and a tap between two samples is lost. */
static struct cabinet_inputs sample_keys(struct window *window)
{
    static const SDL_Scancode ARROWS[DIRECTIONS] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                                    SDL_SCANCODE_RIGHT};
    const Uint8 *down = SDL_GetKeyboardState(nullptr);
    unsigned held = 0;
    for (int way = 0; way < DIRECTIONS; way++)
        held |= (unsigned)down[ARROWS[way]] << way;
    return (struct cabinet_inputs){.stick = stick_direction(stick_filter_apply(&window->stick, held)),
                                   .coin = down[SDL_SCANCODE_5] || down[SDL_SCANCODE_6],
                                   .start = down[SDL_SCANCODE_1]};
}

static void run_frames(struct window *window, struct host *host)
{
    const struct cabinet_options *options = cabinet_options(host->cabinet);
    const int64_t frame_us = differences_frame_us(&options->differences);
    struct painter *painter = painter_create(options->art);
    for (int64_t due_us = clock_now_us(); !window->closed && !host_must_end();) {
        handle_events(window);
        const struct video *video =
            window->paused ? cabinet_video(host->cabinet) : host_step(host, sample_keys(window));
        if (video)
            present(window, painter_paint(painter, video));
        /* A late frame is made up for, but after a long stall the game does not race. */
        due_us += frame_us;
        if (clock_now_us() - due_us > MOST_FRAMES_CAUGHT_UP * frame_us)
            due_us = clock_now_us();
        clock_sleep_until_us(due_us);
    }
    painter_destroy(painter);
}

bool window_run(struct host *host, const struct window_options *options)
{
    struct window window = {0};
    const bool opened = start_sdl(options->smooth) && open_window(&window, options);
    if (opened)
        run_frames(&window, host);
    if (window.renderer)
        SDL_DestroyRenderer(window.renderer);
    if (window.window)
        SDL_DestroyWindow(window.window);
    SDL_Quit();
    return opened;
}
