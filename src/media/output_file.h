/* A file that is claimed at once, but keeps what it held until the first byte is written. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct output_file {
    char *path; /* NULL while there is no file */
    int descriptor;
    bool is_new, written;
    int error; /* the errno of the first failure */
};

/* Claims the name in one step, so that two programs never share it. On failure sets `error`. */
bool output_file_try(struct output_file *file, const char *path, bool overwrites);
/* The same, and logs a failure. */
bool output_file_open(struct output_file *file, const char *path, bool overwrites);

bool output_file_write(struct output_file *file, const void *bytes, size_t size);

/* Removes a new file that is still empty. Logs the first failure since it was opened, and returns false. */
bool output_file_close(struct output_file *file);
