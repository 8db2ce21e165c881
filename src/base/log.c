#include "mspacbot/base/log.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "mspacbot/base/printable.h"

enum { LINE_SIZE = 2048 };

static atomic_bool status_shown;
static atomic_int terminal = STDERR_FILENO;

static __attribute__((format(printf, 2, 0))) void format_line(char line[LINE_SIZE], const char *format,
                                                              va_list arguments)
{
    vsnprintf(line, LINE_SIZE, format, arguments);
    printable_in_place(line);
}

void log_clear_status(void)
{
    if (atomic_exchange(&status_shown, 0))
        fputs("\r\033[K", stderr);
}

void log_error(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_line(line, format, arguments);
    va_end(arguments);
    log_clear_status();
    fprintf(stderr, "%s: %s\n", program_invocation_short_name, line);
}

void log_info(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_line(line, format, arguments);
    va_end(arguments);
    log_clear_status();
    fprintf(stderr, "%s\n", line);
}

void log_set_terminal(int descriptor)
{
    terminal = descriptor;
}

/* Not after Ctrl-S, and not while it belongs to another job. */
static bool terminal_wants_status(void)
{
    const pid_t foreground = tcgetpgrp(terminal);
    return (foreground <= 0 || foreground == getpgrp())
           && poll(&(struct pollfd){terminal, POLLOUT, 0}, 1, 0) > 0;
}

void log_status(const char *format, ...)
{
    struct winsize size;
    if (ioctl(terminal, TIOCGWINSZ, &size) != 0 || !terminal_wants_status())
        return;
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_line(line, format, arguments);
    va_end(arguments);
    /* A line that wrapped could not be overwritten. */
    fprintf(stderr, "\r%.*s\033[K", size.ws_col > 0 ? size.ws_col - 1 : 79, line);
    atomic_store(&status_shown, 1);
}
