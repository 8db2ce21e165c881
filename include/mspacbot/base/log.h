/* One-line messages on standard error. A failure is logged where it happens, then returned. */
#pragma once

/* Names the cause and, where there is one, the cure. No full stop, no newline. */
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_info(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A line that the next one overwrites. It shows only on a terminal, and not from a background job. */
void log_status(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Call before printing a result, which would otherwise run into the status line. */
void log_clear_status(void);

/* Where standard error ends up, if it goes by way of a pipe. */
void log_set_terminal(int descriptor);
