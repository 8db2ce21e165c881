#include "candidates.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/text/text.h"

/* xdotool prints ids in decimal, and no client's is this low. */
enum { LOWEST_WINDOW_ID = 0x10000 };

void wanted_window_name(struct wanted_window *wanted, const char *text)
{
    if (!text)
        return;
    const bool is_hex = strncasecmp(text, "0x", 2) == 0;
    char *end;
    const unsigned long id = strtoul(text, &end, is_hex ? 16 : 10);
    if (*end == '\0' && id > (is_hex ? 0 : LOWEST_WINDOW_ID))
        wanted->id = id;
    else
        wanted->title = text;
}

bool window_is_mame(const struct x11_window *window)
{
    return text_word_index("mame mame64 sdlmame groovymame", ' ', window->program) >= 0;
}

static bool is_cabinet(const struct x11_window *window)
{
    return strcmp(window->program, "mspacbot-cabinet") == 0;
}

bool window_is_known_game(const struct x11_window *window)
{
    return window_is_mame(window) || is_cabinet(window);
}

static bool is_overlay(const struct x11_window *window)
{
    return strcmp(window->program, "mspacbot") == 0 || window->pid == getpid();
}

/* However it is spaced or hyphenated. */
static bool mentions_game(const char *text)
{
    char letters[sizeof((struct x11_window *)nullptr)->title] = "";
    for (size_t count = 0; *text; text++)
        if (isalpha((unsigned char)*text))
            letters[count++] = *text;
    return strcasestr(letters, "pacman") != nullptr;
}

static bool looks_like_game(const struct x11_window *window)
{
    return mentions_game(window->title) || mentions_game(window->program) || is_cabinet(window)
           || (window_is_mame(window) && !window->title[0]);
}

static bool was_open_earlier(const struct wanted_window *wanted, const struct x11_window *window)
{
    for (int i = 0; i < wanted->earlier_count; i++)
        if (wanted->earlier[i].id == window->id)
            return true;
    return false;
}

bool window_is_ours(const struct wanted_window *wanted, const struct x11_window *window)
{
    return wanted->owns_display || (wanted->command && child_includes(wanted->command, window->pid));
}

bool command_is_running(const struct wanted_window *wanted)
{
    return wanted->command && !wanted->command->all_gone;
}

/* A window from a sandbox names no process, or one that is not the user's out here. */
static bool names_its_owner(const struct x11_window *window)
{
    return window->pid > 0 && kill(window->pid, 0) == 0;
}

static bool is_wanted(const struct wanted_window *wanted, const struct x11_window *window)
{
    if (is_overlay(window) || (wanted->title && !strcasestr(window->title, wanted->title)))
        return false;
    if (window_is_ours(wanted, window))
        return true;
    if (wanted->pid != 0 && window->pid != wanted->pid)
        return false;
    /* A command that ends at once may have handed its job to a program that was running. */
    if (command_is_running(wanted)
        && (was_open_earlier(wanted, window) || (!wanted->title && names_its_owner(window))))
        return false;
    return wanted->title || looks_like_game(window);
}

static bool has_part_of(const struct x11_window *windows, int count, unsigned long top_level)
{
    for (int i = 0; i < count; i++)
        if (windows[i].top_level == top_level)
            return true;
    return false;
}

static int keep_ours_if_any(const struct wanted_window *wanted, struct x11_window *windows, int count)
{
    int ours = 0;
    for (int i = 0; i < count; i++)
        if (window_is_ours(wanted, &windows[i]))
            windows[ours++] = windows[i];
    return ours > 0 ? ours : count;
}

int candidates_list(struct x11_display *display, const struct wanted_window *wanted,
                    struct x11_window **windows)
{
    if (wanted->id != 0) {
        *windows = memory_zeroed(1, sizeof **windows);
        return x11_describe_window(display, wanted->id, *windows) ? 1 : 0;
    }
    const int all = x11_list_windows(display, windows);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (is_wanted(wanted, &(*windows)[i]) && !has_part_of(*windows, count, (*windows)[i].top_level))
            (*windows)[count++] = (*windows)[i];
    return keep_ours_if_any(wanted, *windows, count);
}
