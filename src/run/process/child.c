#include "mspacbot/run/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"

/* MAME ignores SIGTERM at its start-up screens. */
enum { GRACE_US = 1500000, LAST_GRACE_US = 2000000, REAP_EVERY_US = 10000 };
enum { SIGNAL_STATUS = 128, CANNOT_RUN_STATUS = 127, WATCH_EVERY_MS = 200 };
enum { TETHER_READ = STDERR_FILENO + 1, TETHER_WRITE, FILES, TETHER_OUT_OF_THE_WAY = 100 };

struct birth {
    const struct child_options *options;
    struct family family;
};

/* The guardian sends two numbers: the program's id, or a negated errno, and later its status. */
static void report(int socket, int number)
{
    send(socket, &number, sizeof number, MSG_NOSIGNAL);
}

/* A pipe signals its reader when the last writer has gone. Unlike PR_SET_PDEATHSIG, that lets the program
 * outlive its guardian as long as we are there to replace it. */
static void tie_to_tether(void)
{
    const int tether = fcntl(TETHER_READ, F_DUPFD, TETHER_OUT_OF_THE_WAY);
    fcntl(tether, F_SETOWN, -getpid());
    fcntl(tether, F_SETSIG, SIGKILL);
    fcntl(tether, F_SETFL, O_ASYNC);
}

[[noreturn]] static void become_program(const struct child_options *options, int failures)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    signal(SIGPIPE, SIG_DFL);
    setpgid(0, 0);
    tie_to_tether();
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
static void end_all(int lifeline, const struct family *family, pid_t program)
{
    family_signal(family, SIGTERM);
    family_signal(family, SIGCONT);
    const int64_t start_us = clock_now_us();
    while (family->is_orphaned ? family_signal(family, 0) : reap(lifeline, program)) {
        const int64_t waited_us = clock_now_us() - start_us;
        if (waited_us > LAST_GRACE_US)
            family_signal(family, SIGKILL);
        else if (waited_us > GRACE_US && family_includes(family, program))
            kill(program, SIGKILL);
        clock_sleep_until_us(clock_now_us() + REAP_EVERY_US);
    }
}

static void supervise(int lifeline, const void *context)
{
    struct birth birth = *(const struct birth *)context;
    family_found(&birth.family);
    const pid_t program = spawn(birth.options);
    report(lifeline, program);
    wait_for_either_end(lifeline, program);
    if (reap(lifeline, program))
        end_all(lifeline, &birth.family, program);
}

/* It is nobody's parent, so it can only look. */
static void supervise_orphans(int lifeline, const void *context)
{
    const struct child *child = context;
    while (family_includes(&child->family, child->pid) && !guardian_is_due(lifeline, WATCH_EVERY_MS))
        continue;
    if (!family_includes(&child->family, child->pid))
        report(lifeline, child->status);
    while (family_signal(&child->family, 0) && !guardian_is_due(lifeline, WATCH_EVERY_MS))
        continue;
    end_all(lifeline, &child->family, child->pid);
}

static bool start_guardian(struct child *child, const struct child_options *options)
{
    int tether[2];
    if (pipe2(tether, O_CLOEXEC) != 0) {
        log_error("cannot run %s: %s", options->command[0], strerror(errno));
        return false;
    }
    const int files[FILES] = {-1, options->output, options->errors, tether[0], tether[1]};
    const bool started =
        guardian_start(&child->guardian, supervise, &(struct birth){options, child->family}, files, FILES);
    close(tether[0]);
    if (!started)
        close(tether[1]);
    child->tether = tether[1];
    child->family.founder = child->guardian.pid;
    return started;
}

bool child_start(struct child *child, const struct child_options *options)
{
    *child = (struct child){.pid = -ECHILD};
    family_init(&child->family);
    if (!start_guardian(child, options))
        return false;
    recv(child->guardian.lifeline, &child->pid, sizeof child->pid, 0);
    if (child->pid > 0)
        return true;
    log_error("cannot run %s: %s; %s", options->command[0], strerror(-child->pid), options->cure);
    child_stop(child);
    return false;
}

/* The first is dismissed last, so that no other process gets the id by which its family is known. If no
 * process can be started, the next poll tries again. */
static void replace_guardian(struct child *child)
{
    struct guardian successor;
    child->family.is_orphaned = true;
    if (!guardian_start(&successor, supervise_orphans, child, &child->tether, 1))
        return;
    if (child->guardian.pid == child->family.founder)
        child->first_guardian = child->guardian;
    else
        guardian_dismiss(&child->guardian);
    child->guardian = successor;
    log_info("the guardian of process %d was killed; another has taken its place", child->pid);
}

void child_poll(struct child *child)
{
    if (child->guardian.pid == 0 || child->all_gone)
        return;
    const enum guardian_state state = guardian_check(&child->guardian);
    while (recv(child->guardian.lifeline, &child->status, sizeof child->status, MSG_DONTWAIT) > 0)
        child->exited = true;
    if (state == GUARDIAN_KILLED)
        replace_guardian(child);
    else if (state == GUARDIAN_DONE)
        child->exited = child->all_gone = true;
}

void child_stop(struct child *child)
{
    if (child->guardian.pid != 0) {
        guardian_await(&child->guardian);
        if (guardian_check(&child->guardian) == GUARDIAN_KILLED)
            replace_guardian(child);
        guardian_dismiss(&child->guardian);
        guardian_dismiss(&child->first_guardian);
        close(child->tether);
    }
    child->exited = child->all_gone = true;
}

bool child_includes(const struct child *child, pid_t pid)
{
    return child->guardian.pid != 0 && family_includes(&child->family, pid);
}
