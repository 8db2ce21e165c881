#include "mspacbot/run/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <pty.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/base/log.h"
#include "mspacbot/run/guardian.h"
#include "relay.h"

/* The way to one destination. We keep its files for the guardian's successor. */
struct channel {
    struct guardian guardian;
    int files[RELAY_FILES];
    int failure; /* an errno */
};

static struct {
    struct channel errors, output;
    bool is_shared; /* both go to one place, and keep their order by both taking the channel for errors */
    int for_children;
} spool = {.for_children = STDERR_FILENO};

static bool report_failure(void)
{
    log_error("cannot prepare the output: %s", strerror(errno));
    return false;
}

/* One that is closed must go on refusing writes, and not lend its number to the next file. */
static void occupy_standard_files(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0)
            open("/", O_RDONLY);
}

static bool share_destination(void)
{
    struct stat output, errors;
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0
           && output.st_dev == errors.st_dev && output.st_ino == errors.st_ino;
}

/* On a pipe, a program would keep its messages in its buffer. */
static bool open_children_way(int ends[2])
{
    struct termios raw;
    struct winsize size;
    if (tcgetattr(STDERR_FILENO, &raw) != 0 || ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0)
        return pipe2(ends, O_CLOEXEC) == 0;
    cfmakeraw(&raw);
    return openpty(&ends[0], &ends[1], nullptr, &raw, &size) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0
           && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool start_relay(struct channel *channel)
{
    return guardian_start(&channel->guardian, relay_duty, nullptr, channel->files, RELAY_FILES);
}

static bool divert(struct channel *channel, int standard_file, int from_children)
{
    int ends[2];
    const int destination = fcntl(standard_file, F_DUPFD_CLOEXEC, 0);
    if (destination < 0 || pipe2(ends, O_CLOEXEC) != 0)
        return report_failure();
    *channel = (struct channel){.files = {[RELAY_OURS] = ends[0],
                                          [RELAY_CHILDREN] = from_children,
                                          [RELAY_DESTINATION] = destination}};
    const bool started = start_relay(channel);
    if (started)
        dup2(ends[1], standard_file);
    close(ends[1]);
    return started;
}

bool spool_open(void)
{
    occupy_standard_files();
    /* What a controller prints must not lie in the buffer just because there is a pipe on the way. */
    fflush(stdout);
    setvbuf(stdout, nullptr, _IOLBF, 0);
    spool.is_shared = share_destination();
    int children[2];
    if (!open_children_way(children))
        return report_failure();
    if (!divert(&spool.errors, STDERR_FILENO, children[0]))
        return false;
    spool.for_children = children[1];
    log_set_terminal(spool.errors.files[RELAY_DESTINATION]);
    if (spool.is_shared)
        return dup2(STDERR_FILENO, STDOUT_FILENO) >= 0;
    return divert(&spool.output, STDOUT_FILENO, -1);
}

static void poll_channel(struct channel *channel)
{
    if (channel->guardian.pid == 0)
        return;
    struct guardian earlier = channel->guardian;
    const enum guardian_state state = guardian_check(&earlier);
    recv(earlier.lifeline, &channel->failure, sizeof channel->failure, MSG_DONTWAIT);
    if (state == GUARDIAN_KILLED && start_relay(channel)) {
        guardian_dismiss(&earlier);
        log_info("a guardian of our output was killed; another has taken its place");
    }
}

static struct channel *channel_of_output(void)
{
    return spool.is_shared ? &spool.errors : &spool.output;
}

bool spool_poll(void)
{
    poll_channel(&spool.errors);
    poll_channel(&spool.output);
    return channel_of_output()->failure == 0;
}

static void close_channel(struct channel *channel, int standard_file)
{
    if (channel->guardian.pid == 0)
        return;
    dup2(channel->files[RELAY_DESTINATION], standard_file);
    guardian_await(&channel->guardian);
    poll_channel(channel);
    guardian_dismiss(&channel->guardian);
    for (int i = 0; i < RELAY_FILES; i++)
        close(channel->files[i]);
}

bool spool_close(void)
{
    if (spool.errors.guardian.pid == 0)
        return true;
    fflush(stdout);
    const struct channel *output = channel_of_output();
    close(spool.for_children);
    spool.for_children = STDERR_FILENO;
    log_set_terminal(STDERR_FILENO);
    if (spool.is_shared)
        dup2(output->files[RELAY_DESTINATION], STDOUT_FILENO);
    close_channel(&spool.output, STDOUT_FILENO);
    close_channel(&spool.errors, STDERR_FILENO);
    if (output->failure)
        log_error("cannot write the results to standard output: %s", strerror(output->failure));
    return output->failure == 0;
}

int spool_for_children(void)
{
    return spool.for_children;
}
