/* The program in its own window and inside MAME. A twin cabinet in the test says what each must show. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/booth.h"
#include "support/desktop.h"

#define OWN_WINDOW "--size", "224x288"
#define MAME_WINDOW "-video", "soft", "-window", "-nomaximize", "-resolution", "224x288", "-nounevenstretch"
#define AT_TOP_SPEED "-nothrottle", "-frameskip", "10"
#define WITHOUT_GHOSTS "--json", "--ghosts=none", "--differences=frame-rate=240"
#define WITH_SELF_TEST "--seed=1", "--differences=self-test"

enum { MOST_FRAMES_BETWEEN_GRABS = 20000, DOTS_TO_WATCH = 40 };

static const char PROGRAM[] = CABINET;
static const char ART[] = REAL_ART;

struct watch {
    struct program *program;
    struct booth twin;
    Display *display;
    Window window;
    XImage *image;
};

static void skip_without_mame(void)
{
    if (access("/usr/games/mame", X_OK) != 0)
        skip();
}

static void drop_image(struct watch *watch)
{
    if (watch->image)
        XDestroyImage(watch->image);
}

static void stop_watching(struct watch *watch)
{
    drop_image(watch);
    XCloseDisplay(watch->display);
    booth_destroy(&watch->twin);
}

static void grab(struct watch *watch)
{
    drop_image(watch);
    watch->image =
        XGetImage(watch->display, watch->window, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, AllPlanes, ZPixmap);
    assert_non_null(watch->image);
}

static bool grabbed_twin(struct watch *watch)
{
    const struct screen *expected = booth_paint(&watch->twin);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            if ((XGetPixel(watch->image, x, y) & 0xffffff) != expected->pixels[y][x])
                return false;
    return true;
}

static bool shows_twin(struct watch *watch)
{
    grab(watch);
    return grabbed_twin(watch);
}

/* While MAME loads, it draws only a border and a message in the middle. */
static bool has_begun(struct watch *watch)
{
    grab(watch);
    for (int x = TILE_PX; x < SCREEN_WIDTH - TILE_PX; x++)
        if ((XGetPixel(watch->image, x, TILE_PX / 2) & 0xffffff) != 0)
            return true;
    return false;
}

static void watch_window(struct watch *watch, const char *const *command)
{
    desktop_start((struct desktop_options){.width = 320, .height = 400});
    watch->program = program_start(command);
    const char *window = desktop_await_window("Ms. Pac-Man");
    program_run(WORDS("xdotool", "windowfocus", window));
    watch->window = strtoul(window, nullptr, 10);
    watch->display = XOpenDisplay(nullptr);
    assert_non_null(watch->display);
}

static void watch_program(struct watch *watch, const char *const *command)
{
    watch_window(watch, command);
    AWAIT(has_begun(watch));
}

/* The twin is run on to the frame that is on show. Returns whether that is well into a demo. */
static bool catch_up(struct watch *watch)
{
    grab(watch);
    for (int frames = 0; !grabbed_twin(watch); frames++) {
        if (frames == MOST_FRAMES_BETWEEN_GRABS)
            fail_msg("the window shows a picture that the painter never paints");
        booth_run(&watch->twin, 1, holding(DIR_NONE));
    }
    return cabinet_mode(watch->twin.cabinet) == CABINET_DEMO
           && cabinet_game(watch->twin.cabinet)->dots_eaten > DOTS_TO_WATCH;
}

static void check_attract_loop(const char *const *command, const char *art)
{
    struct watch watch = {0};
    booth_init(&watch.twin, (struct cabinet_options){.seed = 1}, art, "self-test");
    watch_program(&watch, command);
    AWAIT(catch_up(&watch));
    stop_watching(&watch);
}

static void hold_key(struct watch *watch, const char *key, struct cabinet_inputs inputs)
{
    /* Long enough for her to come to rest at a wall. */
    booth_run(&watch->twin, 400, inputs);
    program_run(WORDS("xdotool", "keydown", key));
    AWAIT(shows_twin(watch));
    program_run(WORDS("xdotool", "keyup", key));
}

static void check_keys(const char *const *command)
{
    struct watch watch = {0};
    booth_init(&watch.twin, (struct cabinet_options){.differences.variant.absent_ghosts = 15}, nullptr, "");
    watch_program(&watch, command);
    hold_key(&watch, "5", INSERTING_COIN);
    hold_key(&watch, "Down+1", (struct cabinet_inputs){.stick = DIR_DOWN, .start = true});
    hold_key(&watch, "Left", holding(DIR_LEFT));
    hold_key(&watch, "Right", holding(DIR_RIGHT));
    hold_key(&watch, "Up", holding(DIR_UP));
    stop_watching(&watch);
    program_run(WORDS("xdotool", "keydown", "Escape"));
    assert_int_equal(program_wait(watch.program), 0);
    assert_non_null(strstr(program_output(watch.program), "\"score\":70,"));
    assert_non_null(strstr(program_output(watch.program), "\"end\":\"interrupted\""));
}

TEST(keys_reach_our_window_which_is_always_on_x11)
{
    check_keys(WORDS("env", "SDL_VIDEODRIVER=dummy", PROGRAM, WITHOUT_GHOSTS, OWN_WINDOW));
}

/* Of the white letters at the top. */
static int brightest_blue(struct watch *watch)
{
    grab(watch);
    int brightest = 0;
    for (int x = 0; x < SCREEN_WIDTH; x++)
        brightest = max_int(brightest, pixel_blue((uint32_t)XGetPixel(watch->image, x, TILE_PX / 2)));
    return brightest;
}

TEST(a_pause_dims_the_picture)
{
    struct watch watch = {0};
    booth_init(&watch.twin, (struct cabinet_options){0}, nullptr, "");
    watch_program(&watch, WORDS(PROGRAM, OWN_WINDOW));
    program_run(WORDS("xdotool", "key", "p"));
    AWAIT(brightest_blue(&watch) == 165);
    program_run(WORDS("xdotool", "key", "p"));
    AWAIT(brightest_blue(&watch) == 255);
    stop_watching(&watch);
}

TEST(keys_reach_mame)
{
    skip_without_mame();
    check_keys(WORDS(PROGRAM, WITHOUT_GHOSTS, "--mame", MAME_WINDOW, AT_TOP_SPEED));
}

TEST(mame_shows_our_painters_pictures)
{
    skip_without_mame();
    check_attract_loop(WORDS(PROGRAM, WITH_SELF_TEST, "--mame", MAME_WINDOW, AT_TOP_SPEED), nullptr);
}

TEST(mame_shows_them_with_the_sheets_too)
{
    skip_without_mame();
    skip_without_real_pictures();
    check_attract_loop(WORDS(PROGRAM, WITH_SELF_TEST, "--art", ART, "--mame", MAME_WINDOW, AT_TOP_SPEED),
                       REAL_ART);
}

/* The white border of a notice as wide as the window. Those that MAME shows while it loads are narrow. */
static bool shows_wide_notice(struct watch *watch)
{
    grab(watch);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        int white = 0;
        for (int x = 0; x < SCREEN_WIDTH; x++)
            white += (XGetPixel(watch->image, x, y) & 0xffffff) == 0xffffff;
        if (white > SCREEN_WIDTH * 7 / 8)
            return true;
    }
    return false;
}

TEST(mame_can_be_left_waiting_at_its_start_up_screens)
{
    skip_without_mame();
    struct watch watch = {0};
    booth_init(&watch.twin, (struct cabinet_options){0}, nullptr, "");
    watch_window(&watch, WORDS(PROGRAM, "--mame-screens", MAME_WINDOW, "-skip_gameinfo"));
    AWAIT(shows_wide_notice(&watch));
    AWAIT(program_run(WORDS("xdotool", "key", "--delay", "200", "space")) && has_begun(&watch));
    stop_watching(&watch);
}

/* MAME warns of the stand-in ROM files each time that it loads them. */
static bool has_loaded_again(struct program *program)
{
    static const char WARNING[] = "might not run correctly";
    const char *first = strstr(program_errors(program), WARNING);
    return first && strstr(first + 1, WARNING);
}

TEST(the_game_outlasts_a_hard_reset_of_mame)
{
    skip_without_mame();
    struct watch watch = {0};
    booth_init(&watch.twin, (struct cabinet_options){0}, nullptr, "");
    watch_program(&watch, WORDS(PROGRAM, "--mame", MAME_WINDOW));
    program_run(WORDS("xdotool", "keydown", "Shift_L+F3"));
    AWAIT(has_loaded_again(watch.program));
    program_run(WORDS("xdotool", "keyup", "Shift_L+F3"));
    watch.window = strtoul(desktop_await_window("Ms. Pac-Man"), nullptr, 10);
    AWAIT(has_begun(&watch));
    stop_watching(&watch);
}

static bool has_files(const char *folder)
{
    glob_t found;
    char pattern[64];
    snprintf(pattern, sizeof pattern, "%s/*", folder);
    const bool any = glob(pattern, 0, nullptr, &found) == 0;
    globfree(&found);
    return any;
}

TEST(mame_and_its_files_go_even_when_the_cabinet_is_killed)
{
    skip_without_mame();
    char setting[] = "TMPDIR=/tmp/mspacbot-test-XXXXXX";
    const char *folder = mkdtemp(strchr(setting, '/'));
    assert_non_null(folder);
    desktop_start((struct desktop_options){.width = 320, .height = 400});
    struct program *cabinet = program_start(WORDS("env", setting, PROGRAM, "--mame-screens", MAME_WINDOW));
    desktop_await_window("mspacman");
    assert_true(has_files(folder));
    kill(cabinet->child.pid, SIGKILL);
    program_wait(cabinet);
    assert_int_equal(rmdir(folder), 0);
}

static void assert_fails(const char *const *command, int status, const char *cure)
{
    struct program *program = program_start(command);
    assert_int_equal(program_wait(program), status);
    assert_true(program_said(program, cure));
}

TEST(bad_usage_and_a_missing_display_are_explained)
{
    assert_fails(WORDS(PROGRAM, "--size", "640"), 2, "672x864");
    assert_fails(WORDS(PROGRAM, "-window"), 2, "--mame");
    assert_fails(WORDS(PROGRAM, "--mame", "--smooth"), 2, "-resolution");
    assert_fails(WORDS("env", "-u", "DISPLAY", PROGRAM), 1, "DISPLAY");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(keys_reach_our_window_which_is_always_on_x11),
        desktop_test(a_pause_dims_the_picture),
        desktop_test(keys_reach_mame),
        desktop_test(mame_shows_our_painters_pictures),
        desktop_test(mame_shows_them_with_the_sheets_too),
        desktop_test(mame_can_be_left_waiting_at_its_start_up_screens),
        desktop_test(the_game_outlasts_a_hard_reset_of_mame),
        desktop_test(mame_and_its_files_go_even_when_the_cabinet_is_killed),
        desktop_test(bad_usage_and_a_missing_display_are_explained),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
