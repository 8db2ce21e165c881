#pragma once

#include <stdint.h>

/* Microseconds on the monotonic clock. */
int64_t clock_now_us(void);
/* Returns early if a signal arrives. */
void clock_sleep_until_us(int64_t time_us);
