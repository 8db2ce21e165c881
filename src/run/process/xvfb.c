#include "mspacbot/run/xvfb.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mspacbot/base/log.h"

enum { MAX_WORDS = 32, START_TIMEOUT_MS = 30000 };

/* The server writes its number and a newline once it is ready. */
static bool read_display_name(int pipe, struct x11_address *address)
{
    address->name[0] = ':';
    struct pollfd waiting = {pipe, POLLIN, 0};
    for (char *letter = address->name + 1; letter < address->name + sizeof address->name; letter++) {
        if (poll(&waiting, 1, START_TIMEOUT_MS) != 1 || read(pipe, letter, 1) != 1)
            break;
        if (*letter == '\n') {
            *letter = '\0';
            return true;
        }
    }
    log_error("Xvfb did not start; run `Xvfb -displayfd 1` to see why");
    return false;
}

static bool start_server(struct xvfb *xvfb, const char *screen, const char *const *options)
{
    const char *command[MAX_WORDS] = {"Xvfb",    "-displayfd", "1",    "-auth",     xvfb->authority_path,
                                      "-screen", "0",          screen, "-nolisten", "tcp",
                                      "-noreset"};
    int count = 0;
    while (command[count])
        count++;
    while (options && *options && count < MAX_WORDS - 1)
        command[count++] = *options++;

    int ends[2] = {-1, -1};
    const bool piped = pipe2(ends, O_CLOEXEC) == 0;
    const struct child_options server = {command, nullptr, ends[1], -1, "install it (apt install xvfb)"};
    bool started = child_start(&xvfb->server, &server) && piped;
    close(ends[1]);
    started = started && read_display_name(ends[0], &xvfb->address);
    close(ends[0]);
    return started;
}

bool xvfb_start(struct xvfb *xvfb, int width, int height, int depth, const char *const *options)
{
    /* A file in memory leaves nothing behind, however we end. */
    *xvfb = (struct xvfb){.authority = memfd_create("xauthority", MFD_CLOEXEC)};
    snprintf(xvfb->authority_path, sizeof xvfb->authority_path, "/proc/%d/fd/%d", getpid(), xvfb->authority);
    char screen[48];
    snprintf(screen, sizeof screen, "%dx%dx%d", width, height, depth);
    if (x11_address_make_cookie(&xvfb->address, xvfb->authority_path) && start_server(xvfb, screen, options))
        return true;
    xvfb_stop(xvfb);
    return false;
}

void xvfb_stop(struct xvfb *xvfb)
{
    child_stop(&xvfb->server);
    if (xvfb->authority_path[0])
        close(xvfb->authority);
    xvfb->authority_path[0] = '\0';
}
