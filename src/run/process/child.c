#include "mspacbot/run/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "family.h"
#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"

/* MAME ignores SIGTERM at its start-up screens. */
enum { GRACE_US = 1500000, LAST_GRACE_US = 2000000, REAP_EVERY_US = 10000 };
enum { SIGNAL_STATUS = 128, CANNOT_RUN_STATUS = 127 };

/* The guardian sends two numbers: the program's id, or a negated errno, and later its status. */
static void report(int socket, int number)
{
    send(socket, &number, sizeof number, MSG_NOSIGNAL);
}

static _Noreturn void become_program(const struct child_options *options, int failures)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    setpgid(0, 0);
    for (const char *const *change = options->environment; change && *change; change++) {
        if (strchr(*change, '='))
            putenv((char *)*change);
        else
            unsetenv(*change);
    }
    execvp(options->command[0], (char *const *)options->command);
    report(failures, errno);
    _exit(CANNOT_RUN_STATUS);
}

/* Returns its id, or a negated errno. */
static pid_t spawn(const struct child_options *options)
{
    int failures[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, failures) != 0)
        return -errno;
    const pid_t pid = fork();
    if (pid == 0)
        become_program(options, failures[1]);
    int failure = errno;
    close(failures[1]);
    const bool failed = pid < 0 || recv(failures[0], &failure, sizeof failure, 0) > 0;
    close(failures[0]);
    return failed ? -failure : pid;
}

/* Returns whether any process is left. */
static bool reap(int lifeline, pid_t program)
{
    int status;
    pid_t ended;
    while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
        if (ended == program)
            report(lifeline, WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status));
    return ended == 0;
}

static void wait_for_either_end(int lifeline, pid_t program)
{
    sigset_t deaths;
    sigemptyset(&deaths);
    sigaddset(&deaths, SIGCHLD);
    struct pollfd watched[] = {{lifeline, POLLIN, 0}, {signalfd(-1, &deaths, 0), POLLIN, 0}};
    struct signalfd_siginfo death;
    while (reap(lifeline, program) && poll(watched, 2, -1) > 0 && !watched[0].revents
           && read(watched[1].fd, &death, sizeof death) > 0)
        continue;
}

/* The program is killed before the rest, so that a guardian of its own has time to tidy up. */
static void end_all(int lifeline, pid_t program)
{
    if (!reap(lifeline, program))
        return;
    family_signal(SIGTERM);
    family_signal(SIGCONT);
    const int64_t start_us = clock_now_us();
    while (reap(lifeline, program)) {
        const int64_t waited_us = clock_now_us() - start_us;
        if (waited_us > LAST_GRACE_US)
            family_signal(SIGKILL);
        else if (waited_us > GRACE_US && family_descends_from(program, getpid()))
            kill(program, SIGKILL);
        clock_sleep_until_us(clock_now_us() + REAP_EVERY_US);
    }
}

static void supervise(int lifeline, const void *options)
{
    /* Orphans come to us, so a wrapper cannot lose what it started. */
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGCHLD, SIG_DFL);
    const pid_t program = spawn(options);
    report(lifeline, program);
    wait_for_either_end(lifeline, program);
    end_all(lifeline, program);
}

bool child_start(struct child *child, const struct child_options *options)
{
    *child = (struct child){.pid = -ECHILD};
    if (!guardian_start(&child->guardian, supervise, options, options->output, options->errors))
        return false;
    recv(child->guardian.lifeline, &child->pid, sizeof child->pid, 0);
    if (child->pid > 0)
        return true;
    log_error("cannot run %s: %s; %s", options->command[0], strerror(-child->pid), options->cure);
    child_stop(child);
    return false;
}

void child_stop(struct child *child)
{
    guardian_dismiss(&child->guardian);
    child->exited = child->all_gone = true;
}

void child_poll(struct child *child)
{
    while (!child->all_gone) {
        const ssize_t size =
            recv(child->guardian.lifeline, &child->status, sizeof child->status, MSG_DONTWAIT);
        if (size < 0)
            return;
        child->exited = true;
        child->all_gone = size == 0;
    }
}

bool child_includes(const struct child *child, pid_t pid)
{
    return child->guardian.pid != 0 && family_descends_from(pid, child->guardian.pid);
}
