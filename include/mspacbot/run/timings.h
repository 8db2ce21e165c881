/* How long the stages of many moments took. Its size does not grow with their number. */
#pragma once

#include "mspacbot/board/moment.h"

struct timings;

struct timings *timings_create(void);
void timings_destroy(struct timings *timings);

/* `delay_us` runs from the picture's appearing to its key being sent; negative where no key is sent. */
void timings_add(struct timings *timings, const struct moment *moment, int64_t delay_us);

/* Percentiles, and the CPU that this process has used since timings_create(): a table on standard error, or
 * one JSON object on standard output. */
void timings_print(const struct timings *timings, bool as_json);
