#include "key_guardian.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "mspacbot/base/clock.h"
#include "mspacbot/base/log.h"

enum { PATIENCE_US = 1000000, LOOK_EVERY_MS = 100, START_TIMEOUT_S = 10, STARTS = 3, CUT_TIMEOUT_MS = 2000 };
enum { KEYBOARD_SOCKET = STDIN_FILENO };

struct orders {
    const struct x11_address *address;
    const _Atomic int64_t *deadline_us;
};

/* The server carries out what it has been sent before it hangs up, so no press can follow our release. */
static void cut_keyboard_off(void)
{
    shutdown(KEYBOARD_SOCKET, SHUT_WR);
    poll(&(struct pollfd){KEYBOARD_SOCKET, POLLRDHUP, 0}, 1, CUT_TIMEOUT_MS);
}

static bool is_overdue(const struct orders *orders)
{
    const int64_t now_us = clock_now_us(), deadline_us = *orders->deadline_us;
    return deadline_us != 0 && now_us > deadline_us;
}

static void guard(int lifeline, const void *context)
{
    const struct orders *orders = context;
    struct x11_keyboard *keyboard = x11_keyboard_open(orders->address);
    if (!keyboard)
        return;
    /* A rehearsal meets any lock that the fork has left locked, while we can still be replaced. */
    x11_keyboard_release_abandoned(keyboard, &(struct x11_keys){0});
    send(lifeline, "", 1, MSG_NOSIGNAL);
    while (!guardian_is_due(lifeline, LOOK_EVERY_MS) && !is_overdue(orders))
        continue;
    cut_keyboard_off();
    x11_keyboard_release_abandoned(keyboard, &(struct x11_keys){0});
}

static bool comes_on_duty(struct guardian *process)
{
    setsockopt(process->lifeline, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){START_TIMEOUT_S, 0},
               sizeof(struct timeval));
    ssize_t size;
    while ((size = recv(process->lifeline, &(char){0}, 1, 0)) < 0 && errno == EINTR)
        continue;
    if (size > 0)
        return true;
    kill(process->pid, SIGKILL);
    guardian_dismiss(process);
    return false;
}

bool key_guardian_start(struct key_guardian *guardian, const struct x11_keyboard *keyboard,
                        const struct x11_address *address)
{
    void *shared = mmap(nullptr, sizeof *guardian->deadline_us, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        log_error("cannot start the guardian of the keys: %s", strerror(errno));
        return false;
    }
    guardian->deadline_us = shared;
    const int socket = x11_keyboard_descriptor(keyboard);
    for (int i = 0; i < STARTS; i++) {
        if (!guardian_start(&guardian->process, guard, &(struct orders){address, shared}, &socket, 1))
            return false;
        if (comes_on_duty(&guardian->process))
            return true;
    }
    log_error("the guardian of the keys cannot reach the X server; close some windows, or use --private");
    return false;
}

void key_guardian_dismiss(struct key_guardian *guardian)
{
    guardian_dismiss(&guardian->process);
    if (guardian->deadline_us)
        munmap(guardian->deadline_us, sizeof *guardian->deadline_us);
    guardian->deadline_us = nullptr;
}

void key_guardian_reassure(const struct key_guardian *guardian, bool will_call_again)
{
    if (guardian->deadline_us)
        *guardian->deadline_us = will_call_again ? clock_now_us() + PATIENCE_US : 0;
}
