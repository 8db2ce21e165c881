#include "support/puppet.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/cabinet/painter.h"
#include "support/pages.h"

/* Like MAME, it goes by the keys' places. */
enum { CODE_1 = 10, CODE_5 = 14, CODE_UP = 111, CODE_LEFT = 113, CODE_RIGHT = 114, CODE_DOWN = 116 };
enum { FRAMES_UNTIL_PLAY = 300, PLAY_POINTS = 50, PLAY_PRESSES = 2, TEXT_LINE_PX = 14 };

struct strings {
    struct puppet *puppet;
    struct puppet_options options;
    Display *display;
    XImage *image;
    struct cabinet *cabinet;
    struct painter *painter;
    struct cabinet_inputs inputs;
};

static Window open_window(Display *display, Window parent, int x, int y, int margin)
{
    const Window window = XCreateWindow(display, parent, x, y, (unsigned)(SCREEN_WIDTH + margin),
                                        (unsigned)(SCREEN_HEIGHT + margin), 0, CopyFromParent, InputOutput,
                                        CopyFromParent, 0, nullptr);
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    return window;
}

static void open_windows(struct strings *strings)
{
    const struct puppet_options *options = &strings->options;
    struct puppet *puppet = strings->puppet;
    Display *display = strings->display;
    puppet->window = puppet->painted_window =
        open_window(display, DefaultRootWindow(display), options->x, options->y,
                    options->in_child ? 2 * CHILD_OFFSET_PX : 0);
    if (options->in_child) {
        if (!options->is_clear)
            XSetWindowBackground(display, puppet->window, 0);
        puppet->painted_window = open_window(display, puppet->window, CHILD_OFFSET_PX, CHILD_OFFSET_PX, 0);
    }
    if (!options->title || options->title[0])
        XStoreName(display, puppet->window, options->title ? options->title : "Ms. Pac-Man");
    XSetWMNormalHints(display, puppet->window, &(XSizeHints){.flags = USPosition});
    XMapSubwindows(display, puppet->window);
    XMapWindow(display, puppet->window);
    snprintf(puppet->id, sizeof puppet->id, "0x%lx", puppet->window);
    snprintf(puppet->painted_id, sizeof puppet->painted_id, "0x%lx", puppet->painted_window);
}

static void take_key(struct strings *strings, unsigned code, bool down)
{
    static const unsigned STICK[DIRECTIONS] = {CODE_UP, CODE_LEFT, CODE_DOWN, CODE_RIGHT};
    struct cabinet_inputs *inputs = &strings->inputs;
    for (enum direction direction = DIR_UP; direction != DIR_NONE; direction++)
        if (code == STICK[direction] && (down || inputs->stick == direction))
            inputs->stick = down ? direction : DIR_NONE;
    inputs->coin = code == CODE_5 ? down : inputs->coin;
    inputs->start = code == CODE_1 ? down : inputs->start;
    if (down) {
        strings->puppet->last_code = (uint8_t)code;
        strings->puppet->coins += code == CODE_5;
        strings->puppet->presses++;
    }
}

static void take_events(struct strings *strings)
{
    XSync(strings->display, False);
    for (XEvent event; XPending(strings->display);) {
        XNextEvent(strings->display, &event);
        if (event.type == KeyPress || event.type == KeyRelease)
            take_key(strings, event.xkey.keycode, event.type == KeyPress);
        if (event.type == FocusOut)
            strings->inputs = (struct cabinet_inputs){.stick = DIR_NONE};
    }
}

static void step_game(struct strings *strings)
{
    struct puppet *puppet = strings->puppet;
    cabinet_step(strings->cabinet, strings->inputs);
    const enum cabinet_mode mode = cabinet_mode(strings->cabinet);
    puppet->score = cabinet_result(strings->cabinet)->score;
    puppet->games += mode == CABINET_GAME && puppet->mode != CABINET_GAME;
    puppet->mode = mode;
}

static unsigned long into_mask(int value, unsigned long mask)
{
    const int shift = __builtin_ctzl(mask);
    return ((unsigned long)value * (mask >> shift) + 127) / 255 << shift;
}

static uint32_t dimmed(uint32_t pixel)
{
    return pixel_of(pixel_red(pixel) * 165 / 255, pixel_green(pixel) * 165 / 255,
                    pixel_blue(pixel) * 165 / 255);
}

static const uint32_t *row_shown(const struct strings *strings, const struct screen *screen, int y)
{
    return screen->pixels[strings->options.has_low_header && y / TILE_PX == 2 ? y % TILE_PX : y];
}

static void fill_image(struct strings *strings, enum puppet_show show)
{
    XImage *image = strings->image;
    if (show == SHOW_PAGE) {
        page_paint(&(struct picture){image->width, image->height, image->width, (uint32_t *)image->data},
                   strings->puppet->page);
        return;
    }
    const struct screen *screen = painter_paint(strings->painter, cabinet_video(strings->cabinet));
    const uint32_t colour = strings->puppet->colour;
    uint32_t last = UINT32_MAX;
    unsigned long value = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            uint32_t pixel = row_shown(strings, screen,
                                       y * SCREEN_HEIGHT / image->height)[x * SCREEN_WIDTH / image->width];
            pixel = show == SHOW_GAME ? pixel : show == SHOW_PAUSE ? dimmed(pixel) : colour;
            if (pixel != last)
                value = into_mask(pixel_red(pixel), image->red_mask)
                        | into_mask(pixel_green(pixel), image->green_mask)
                        | into_mask(pixel_blue(pixel), image->blue_mask);
            last = pixel;
            XPutPixel(image, x, y, value);
        }
}

static void fit_image(struct strings *strings, const XWindowAttributes *window)
{
    if (strings->image && strings->image->width == window->width && strings->image->height == window->height)
        return;
    if (strings->image)
        XDestroyImage(strings->image);
    strings->image = XCreateImage(strings->display, window->visual, (unsigned)window->depth, ZPixmap, 0,
                                  memory_zeroed((size_t)window->width * (size_t)window->height, 4),
                                  (unsigned)window->width, (unsigned)window->height, 32, 0);
}

/* By way of a pixmap, so that a frame appears all at once. */
static void paint(struct strings *strings, const XWindowAttributes *window, enum puppet_show show)
{
    static const char LINE[] = "$ mspacbot play  # 1UP 5000 CREDIT 1";
    Display *display = strings->display;
    const unsigned width = (unsigned)window->width, height = (unsigned)window->height;
    fit_image(strings, window);
    fill_image(strings, show);
    const Pixmap frame = XCreatePixmap(display, window->root, width, height, (unsigned)window->depth);
    GC pen = XDefaultGC(display, 0);
    XPutImage(display, frame, pen, strings->image, 0, 0, 0, 0, width, height);
    XSetForeground(display, pen, WhitePixel(display, 0));
    for (int y = TEXT_LINE_PX; show == SHOW_TEXT && y < window->height; y += TEXT_LINE_PX)
        XDrawString(display, frame, pen, 2, y, LINE, (int)sizeof LINE - 1 - y % 11);
    XCopyArea(display, frame, strings->puppet->painted_window, pen, 0, 0, width, height, 0, 0);
    XFreePixmap(display, frame);
    XSync(display, False);
}

static void start_game(struct strings *strings)
{
    struct cabinet_options options = {.seed = 1,
                                      .level = 1,
                                      .lives = 3,
                                      .differences = strings->options.differences,
                                      .art = art_create(nullptr)};
    options.differences.variant.absent_ghosts = (1U << GHOSTS) - 1;
    strings->cabinet = cabinet_create(&options);
    strings->painter = painter_create(options.art);
    strings->inputs.stick = DIR_NONE;
    if (strings->options.from_title)
        return;
    cabinet_start_game(strings->cabinet);
    for (int i = 0; i < FRAMES_UNTIL_PLAY; i++)
        step_game(strings);
}

static int end_quietly(Display *)
{
    _exit(0);
}

static void perform(int, const void *context)
{
    struct strings strings = *(const struct strings *)context;
    strings.display = XOpenDisplay(nullptr);
    XSetIOErrorHandler(end_quietly);
    start_game(&strings);
    open_windows(&strings);
    XWindowAttributes window;
    for (int64_t frame_us = clock_now_us();; frame_us += FRAME_US) {
        take_events(&strings);
        const enum puppet_show show = strings.puppet->show;
        if (show == SHOW_GAME)
            step_game(&strings);
        if (!XGetWindowAttributes(strings.display, strings.puppet->painted_window, &window))
            return;
        if (show != SHOW_NOTHING_NEW)
            paint(&strings, &window, show);
        strings.puppet->rounds += strings.puppet->rounds > 0 || window.map_state == IsViewable;
        if (frame_us < clock_now_us() - FRAME_US)
            frame_us = clock_now_us();
        clock_sleep_until_us(frame_us);
    }
}

struct puppet *puppet_start(struct puppet_options options)
{
    struct puppet *puppet =
        mmap(nullptr, sizeof *puppet, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    puppet->show = options.show;
    puppet->colour = options.colour;
    struct guardian process;
    assert_true(guardian_start(&process, perform, &(struct strings){.puppet = puppet, .options = options},
                               nullptr, 0));
    close(process.lifeline);
    puppet_catch_up(puppet);
    return puppet;
}

void puppet_catch_up(struct puppet *puppet)
{
    const int rounds = puppet->rounds;
    AWAIT(puppet->rounds >= rounds + 2);
}

void puppet_await_play(struct puppet *puppet)
{
    AWAIT(puppet->mode == CABINET_GAME);
    const int score = puppet->score, presses = puppet->presses;
    AWAIT(puppet->score >= score + PLAY_POINTS && puppet->presses >= presses + PLAY_PRESSES);
}

void puppet_command(const struct puppet *puppet, const char *verb, const char *x, const char *y)
{
    program_run(WORDS("xdotool", verb, puppet->id, x, y));
}

void puppet_focus(struct puppet *puppet)
{
    program_run(WORDS("xdotool", "windowfocus", "--sync", puppet->id));
}

int keys_down(void)
{
    Display *display = XOpenDisplay(nullptr);
    assert_non_null(display);
    char bits[32];
    XQueryKeymap(display, bits);
    XCloseDisplay(display);
    int count = 0;
    for (size_t i = 0; i < sizeof bits; i++)
        count += __builtin_popcount((unsigned char)bits[i]);
    return count;
}
