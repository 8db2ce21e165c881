#pragma once

#include <stddef.h>

/* Zeroed memory, to be given to free(). Ends the program with a message if there is none. */
void *memory_zeroed(size_t count, size_t size) __attribute__((malloc, returns_nonnull));
void *memory_resized(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
