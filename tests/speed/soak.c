/* Half an hour of live play with the overlay and a recording: whatever leaks shows as a rising column. */
#include <X11/Xlib.h>
#include <X11/extensions/XRes.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "meter.h"
#include "mspacbot/text/text.h"
#include "speed.h"
#include "support/desktop.h"
#include "support/scratch.h"

enum { MINUTES = 30, MINUTES_A_ROW = 3 };

static long resident_kb(pid_t pid)
{
    char *path = text_format("/proc/%d/status", pid);
    char *status = text_read_file(path, BUFSIZ);
    assert_non_null(status);
    const long kb = strtol(strstr(status, "VmRSS:") + strlen("VmRSS:"), nullptr, 10);
    free(status);
    free(path);
    return kb;
}

static size_t open_descriptors(pid_t pid)
{
    char *pattern = text_format("/proc/%d/fd/*", pid);
    glob_t found;
    assert_int_equal(glob(pattern, 0, nullptr, &found), 0);
    const size_t count = found.gl_pathc;
    globfree(&found);
    free(pattern);
    return count;
}

/* Of all clients, the cabinet among them. */
static unsigned x_resources(Display *display)
{
    int client_count = 0;
    XResClient *clients = nullptr;
    assert_true(XResQueryClients(display, &client_count, &clients));
    unsigned total = 0;
    for (int client = 0; client < client_count; client++) {
        int type_count = 0;
        XResType *types = nullptr;
        assert_true(XResQueryClientResources(display, clients[client].resource_base, &type_count, &types));
        for (int type = 0; type < type_count; type++)
            total += types[type].count;
        XFree(types);
    }
    XFree(clients);
    return total;
}

void measure_soak(void **)
{
    desktop_start((struct desktop_options){.width = 1920, .height = 1080, .window_manager = true});
    program_start(WORDS(CABINET, "--seed", "500", "--size", "672x864"));
    desktop_await_window("cabinet");
    struct program *bot = program_start(WORDS(MSPACBOT, "play", "--agent", "planner", "--overlay", "--record",
                                              "soak.mkv", "--deaths", "deaths"));
    Display *display = XOpenDisplay(nullptr);
    assert_non_null(display);
    print_message("minute  resident KB  descriptors  X resources  recording MB\n");
    for (int minute = MINUTES_A_ROW; minute <= MINUTES; minute += MINUTES_A_ROW) {
        wait_seconds(60 * MINUTES_A_ROW);
        assert_true(program_is_running(bot));
        print_message("%6d %12ld %12zu %12u %13.1f\n", minute, resident_kb(bot->child.pid),
                      open_descriptors(bot->child.pid), x_resources(display),
                      (double)scratch_size("soak.mkv") / 1e6);
    }
    XCloseDisplay(display);
    kill(bot->child.pid, SIGINT);
    assert_int_equal(program_wait(bot), 0);
    print_message("%s", program_output(bot));
    print_message("%s", meter_run(WORDS(MSPACBOT, "replay", "soak.mkv", "--check")).output);
}
