#include "mspacbot/run/guardian.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mspacbot/base/log.h"

enum { LIFELINE = 3, KEPT_DESCRIPTORS };

static void keep_only(int output, int errors, int lifeline)
{
    const int nothing = open("/dev/null", O_RDWR);
    int kept[KEPT_DESCRIPTORS] = {-1, output, errors, lifeline};
    /* By way of high numbers, so that none is overwritten before it is copied. */
    for (int i = 0; i < KEPT_DESCRIPTORS; i++)
        kept[i] = fcntl(kept[i] < 0 ? nothing : kept[i], F_DUPFD, KEPT_DESCRIPTORS);
    for (int i = 0; i < KEPT_DESCRIPTORS; i++)
        dup2(kept[i], i);
    closefrom(KEPT_DESCRIPTORS);
    fcntl(LIFELINE, F_SETFD, FD_CLOEXEC);
}

/* What ends us, by terminal, process group or name, must miss the guardian. */
static void stand_apart(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid();
    prctl(PR_SET_NAME, "guardian");
}

bool guardian_start(struct guardian *guardian, guardian_duty *duty, const void *context, int output,
                    int errors)
{
    int ends[2] = {-1, -1};
    const pid_t pid = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 ? fork() : -1;
    if (pid < 0) {
        log_error("cannot start a process: %s", strerror(errno));
        close(ends[0]);
        close(ends[1]);
        return false;
    }
    if (pid == 0) {
        stand_apart();
        keep_only(output, errors, ends[1]);
        duty(LIFELINE, context);
        _exit(0);
    }
    close(ends[1]);
    *guardian = (struct guardian){pid, ends[0]};
    return true;
}

void guardian_dismiss(struct guardian *guardian)
{
    if (guardian->pid == 0)
        return;
    close(guardian->lifeline);
    while (waitpid(guardian->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    guardian->pid = 0;
}

void guardian_await_end(int lifeline)
{
    char nothing;
    recv(lifeline, &nothing, sizeof nothing, 0);
}
