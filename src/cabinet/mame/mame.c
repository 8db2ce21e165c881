#include "mame.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "folder.h"
#include "hardware.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/memory.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/text/text.h"

enum { READ_END, WRITE_END };
enum { MOST_OWN_ARGUMENTS = 48, NOT_INSTALLED = 127, PATIENCE_MS = 100, EXIT_GRACE_US = 2000000 };

struct launch {
    const char *folder;
    int frame_us;
    char *const *arguments;
    int ports[2], ram[2]; /* pipes from MAME and to it */
};

/* Ours come first, so that the user's override them. */
static const char **build_arguments(const struct launch *launch)
{
    static const char *const FOLDER_OPTIONS[] = {
        "-rompath",         "-homepath",        "-inipath",         "-pluginspath",       "-cfg_directory",
        "-nvram_directory", "-input_directory", "-state_directory", "-snapshot_directory"};
    /* OpenGL is the default of Debian's settings, which are not read. */
    static const char *const FIXED[] = {"mame", "mspacman", "-noreadconfig", "-sound",
                                        "none", "-video",   "opengl"};
    int given = 0;
    while (launch->arguments[given])
        given++;
    const char **arguments = memory_zeroed((size_t)given + MOST_OWN_ARGUMENTS, sizeof *arguments);
    memcpy(arguments, FIXED, sizeof FIXED);
    const char **next = arguments + COUNT_OF(FIXED);
    for (int i = 0; i < COUNT_OF(FOLDER_OPTIONS); i++) {
        *next++ = FOLDER_OPTIONS[i];
        *next++ = launch->folder;
    }
    *next++ = "-autoboot_script";
    *next++ = text_format("%s/bridge.lua", launch->folder);
    *next++ = "-speed";
    *next++ = text_format("%.3f", (double)FRAME_US / launch->frame_us);
    memcpy(next, launch->arguments, (size_t)given * sizeof *next);
    return arguments;
}

static void hand_over_pipe(const char *variable, int end)
{
    fcntl(end, F_SETFD, 0);
    setenv(variable, text_format("/dev/fd/%d", end), 1);
}

[[noreturn]] static void become_mame(const struct launch *launch)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* MAME often crashes on its way out after running a script. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Standard output is for results. */
    dup2(STDERR_FILENO, STDOUT_FILENO);
    hand_over_pipe("MSPACBOT_PORTS", launch->ports[WRITE_END]);
    hand_over_pipe("MSPACBOT_RAM", launch->ram[READ_END]);
    setenv("XDG_CACHE_HOME", launch->folder, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    char *const *arguments = (char *const *)build_arguments(launch);
    execvp("mame", arguments);
    /* Debian's place for it is not on every PATH. */
    execv("/usr/games/mame", arguments);
    log_error("cannot start mame (%s); install it with: sudo apt install mame", strerror(errno));
    _exit(NOT_INSTALLED);
}

static bool wait_for_ports(int pipe_end, struct hardware_ports *ports)
{
    struct pollfd readable = {.fd = pipe_end, .events = POLLIN};
    while (!host_must_end())
        if (poll(&readable, 1, PATIENCE_MS) > 0)
            return read(pipe_end, ports, sizeof *ports) == sizeof *ports;
    return false;
}

/* MAME waits for each answer, so the two keep in step. Returns whether any frame was asked for. */
static bool serve_frames(struct host *host, const struct launch *launch)
{
    struct hardware_ram ram = {0};
    bool served = false;
    for (struct hardware_ports ports; wait_for_ports(launch->ports[READ_END], &ports); served = true) {
        const struct video *video = host_step(host, hardware_read_ports(ports));
        if (video)
            hardware_fill_ram(&ram, video);
        if (write(launch->ram[WRITE_END], &ram, sizeof ram) != sizeof ram)
            return true;
    }
    return served;
}

/* The bridge makes MAME exit when its pipe closes, but does not run in a pause or at the start-up screens. */
static int end_mame(pid_t mame, int64_t grace_us)
{
    int status = 0;
    const int64_t deadline_us = clock_now_us() + grace_us;
    while (waitpid(mame, &status, WNOHANG) == 0) {
        if (clock_now_us() >= deadline_us)
            kill(mame, SIGKILL);
        clock_sleep_until_us(clock_now_us() + FRAME_US);
    }
    return status;
}

static bool run_in_folder(struct host *host, struct launch *launch)
{
    const pid_t mame =
        pipe2(launch->ports, O_CLOEXEC) == 0 && pipe2(launch->ram, O_CLOEXEC) == 0 ? fork() : -1;
    if (mame < 0) {
        log_error("cannot start mame (%s); close some other programs", strerror(errno));
        return false;
    }
    if (mame == 0)
        become_mame(launch);
    close(launch->ports[WRITE_END]);
    close(launch->ram[READ_END]);
    const bool served = serve_frames(host, launch);
    close(launch->ram[WRITE_END]);
    const int status = end_mame(mame, served || !host_must_end() ? EXIT_GRACE_US : 0);
    close(launch->ports[READ_END]);
    if (served || host_must_end() || status == 0)
        return true;
    if (WEXITSTATUS(status) != NOT_INSTALLED)
        log_error("MAME ended before the game began; its own message is above");
    return false;
}

bool mame_run(struct host *host, bool start_up_screens, char *const *arguments)
{
    const struct cabinet_options *options = cabinet_options(host->cabinet);
    struct mame_folder folder;
    if (!mame_folder_init(&folder, options->art, start_up_screens))
        return false;
    struct launch launch = {.folder = folder.path,
                            .frame_us = differences_frame_us(&options->differences),
                            .arguments = arguments};
    const bool ok = run_in_folder(host, &launch);
    mame_folder_destroy(&folder);
    return ok;
}
