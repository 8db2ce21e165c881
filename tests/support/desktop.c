#include "support/desktop.h"

#include <stdlib.h>
#include <string.h>

#include "mspacbot/run/xvfb.h"

static struct xvfb server;

static void start_window_manager(void)
{
    /* It runs the command once it manages windows. */
    struct program *openbox = program_start(WORDS("openbox", "--sm-disable", "--startup", "echo managing"));
    AWAIT(program_said(openbox, "managing"));
}

void desktop_start(struct desktop_options options)
{
    assert_true(xvfb_start(&server, options.width ? options.width : 1280,
                           options.height ? options.height : 1024, options.depth ? options.depth : 24,
                           options.server_options));
    setenv("DISPLAY", server.address.name, 1);
    setenv("XAUTHORITY", server.authority_path, 1);
    unsetenv("WAYLAND_DISPLAY");
    /* Otherwise SDL tries to launch a bus, and libdbus leaks when that fails. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    if (options.window_manager)
        start_window_manager();
}

int desktop_stop(void **)
{
    programs_stop(nullptr);
    desktop_end_server();
    return 0;
}

void desktop_end_server(void)
{
    xvfb_stop(&server);
    unsetenv("DISPLAY");
}

/* nullptr if there is none. The search also fails when some other window vanishes during it. */
static const char *find_window(const char *title)
{
    struct program *search = program_start(WORDS("xdotool", "search", "--onlyvisible", "--name", title));
    return program_wait(search) == 0 ? program_output(search) : nullptr;
}

const char *desktop_await_window(const char *title)
{
    const char *ids;
    AWAIT((ids = find_window(title)));
    *strchr(ids, '\n') = '\0';
    return ids;
}
