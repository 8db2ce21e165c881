#include "emulator.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/run/spool.h"
#include "mspacbot/text/text.h"

/* Full-screen MAME would hide the overlay, and Debian's keeps the pointer in its window. */
static const struct {
    const char *words[2];
    const char *unless; /* the user has chosen with one of these */
} BESIDE_OVERLAY[] = {
    {{"-window"}, "-window -w -nowindow -now"},
    {{"-nomouse"}, "-mouse -nomouse"},
    {{"-nomaximize"}, "-maximize -max -nomaximize -nomax -nowindow -now"},
    {{"-resolution", "648x864"}, "-resolution -r -resolution0 -r0 -maximize -max -nowindow -now"},
};

/* By its own name, or as a word after the likes of nice and flatpak. */
static bool runs_mame(const char *const *command)
{
    for (int i = 0; command[i]; i++) {
        const char *name = basename(command[i]);
        if (i == 0 ? strcasestr(name, "mame") != nullptr
                   : text_word_index("mame org.mamedev.MAME", ' ', name) >= 0)
            return true;
    }
    return false;
}

static bool has_any(const char *const *command, const char *words)
{
    while (*command && text_word_index(words, ' ', *command) < 0)
        command++;
    return *command != nullptr;
}

/* The caller frees the list. */
static const char **adapt_command(const char *const *command, bool is_beside_overlay)
{
    size_t count = 0;
    while (command[count])
        count++;
    const char **adapted = memory_zeroed(count + 2 * (size_t)COUNT_OF(BESIDE_OVERLAY) + 1, sizeof *adapted);
    memcpy(adapted, command, count * sizeof *command);
    if (!is_beside_overlay || !runs_mame(command))
        return adapted;
    for (int i = 0; i < COUNT_OF(BESIDE_OVERLAY); i++)
        for (int word = 0; word < 2 && BESIDE_OVERLAY[i].words[word]; word++)
            if (!has_any(command, BESIDE_OVERLAY[i].unless))
                adapted[count++] = BESIDE_OVERLAY[i].words[word];
    return adapted;
}

bool emulator_start(struct child *emulator, const struct live_options *options,
                    const struct xvfb *private_display)
{
    const char *path = getenv("PATH");
    /* Debian keeps MAME in a folder that not every PATH has. */
    char *search = text_format("PATH=%s:/usr/games", path ? path : "/usr/bin:/bin");
    char *display = private_display ? text_format("DISPLAY=%s", private_display->address.name) : nullptr;
    char *authority =
        private_display ? text_format("XAUTHORITY=%s", private_display->authority_path) : nullptr;
    const char *const environment[] = {search,
                                       "WAYLAND_DISPLAY",
                                       "XDG_SESSION_TYPE=x11",
                                       "SDL_VIDEODRIVER=x11",
                                       "SDL_VIDEO_DRIVER=x11",
                                       "GDK_BACKEND=x11",
                                       "QT_QPA_PLATFORM=xcb",
                                       display,
                                       authority,
                                       nullptr};
    const char **command = adapt_command(options->command, options->overlay && !private_display);
    const struct child_options child = {command, environment, options->is_demo ? -1 : spool_for_children(),
                                        spool_for_children(),
                                        "check the command, and that the program is installed"};
    const bool started = child_start(emulator, &child);
    free(command);
    free(authority);
    free(display);
    free(search);
    return started;
}
