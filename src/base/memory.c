#include "mspacbot/base/memory.h"

#include <stdlib.h>

#include "mspacbot/base/log.h"

static void *or_exit(void *memory)
{
    if (!memory) {
        log_error("out of memory");
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_resized(void *memory, size_t count, size_t size)
{
    return or_exit(reallocarray(memory, count ? count : 1, size));
}
