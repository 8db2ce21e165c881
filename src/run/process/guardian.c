#include "mspacbot/run/guardian.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mspacbot/base/log.h"

enum { LIFELINE = MAX_GUARDIAN_FILES, KEPT_DESCRIPTORS };

static void keep_only(const int *files, int file_count, int lifeline)
{
    const int nothing = open("/dev/null", O_RDWR);
    int kept[KEPT_DESCRIPTORS];
    /* By way of high numbers, so that none is overwritten before it is copied. */
    for (int i = 0; i < KEPT_DESCRIPTORS; i++) {
        const int file = i == LIFELINE ? lifeline : i < file_count && files[i] >= 0 ? files[i] : nothing;
        kept[i] = fcntl(file, F_DUPFD, KEPT_DESCRIPTORS);
    }
    for (int i = 0; i < KEPT_DESCRIPTORS; i++)
        dup3(kept[i], i, i > STDERR_FILENO ? O_CLOEXEC : 0);
    closefrom(KEPT_DESCRIPTORS);
}

/* What ends us, by terminal, process group or name, must miss the guardian. */
static void stand_apart(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    setsid();
    prctl(PR_SET_NAME, "guardian");
}

bool guardian_start(struct guardian *guardian, guardian_duty *duty, const void *context, const int *files,
                    int file_count)
{
    /* If it is ignored, as our own parent may have left it, nobody can learn how a child has ended. */
    signal(SIGCHLD, SIG_DFL);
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
        keep_only(files, file_count, ends[1]);
        duty(LIFELINE, context);
        _exit(0);
    }
    close(ends[1]);
    *guardian = (struct guardian){pid, ends[0]};
    return true;
}

enum guardian_state guardian_check(const struct guardian *guardian)
{
    siginfo_t change = {0};
    if (waitid(P_PID, (id_t)guardian->pid, &change, WEXITED | WSTOPPED | WNOHANG | WNOWAIT) != 0)
        return GUARDIAN_DONE;
    if (change.si_code == CLD_STOPPED)
        kill(guardian->pid, SIGCONT);
    if (change.si_code == CLD_KILLED || change.si_code == CLD_DUMPED)
        return GUARDIAN_KILLED;
    return change.si_code == CLD_EXITED ? GUARDIAN_DONE : GUARDIAN_ON_DUTY;
}

void guardian_await(const struct guardian *guardian)
{
    shutdown(guardian->lifeline, SHUT_WR);
    while (guardian_check(guardian) == GUARDIAN_ON_DUTY)
        waitid(P_PID, (id_t)guardian->pid, &(siginfo_t){0}, WEXITED | WSTOPPED | WNOWAIT);
}

void guardian_dismiss(struct guardian *guardian)
{
    if (guardian->pid == 0)
        return;
    guardian_await(guardian);
    close(guardian->lifeline);
    waitpid(guardian->pid, nullptr, 0);
    guardian->pid = 0;
}

bool guardian_is_due(int lifeline, int timeout_ms)
{
    return poll(&(struct pollfd){lifeline, POLLIN, 0}, 1, timeout_ms) > 0;
}
