/* The one way to write a file that the user names. A new file grows under its own name. One that replaces
 * another grows beside it as a draft, a-draft1.mkv for a.mkv, and takes the name only when it is whole. */
#pragma once

#include <stddef.h>

struct output_file {
    char *path;     /* where the bytes go; nullptr while there is no file */
    char *replaced; /* the old file, if `path` is a draft */
    int descriptor;
    bool is_new; /* not a device or a pipe that was there before */
    bool written;
    int error; /* the errno of the first failure */

    /* The writer sets these. */
    bool opens_in_part; /* so what was written before a failure is kept */
    bool is_cut_short;  /* so it replaces nothing */
};

/* Claims the name in one step, so that two programs never share it. On failure sets `error`. */
bool output_file_try(struct output_file *file, const char *path, bool overwrites);
/* The same, and logs a failure. */
bool output_file_open(struct output_file *file, const char *path, bool overwrites);

bool output_file_write(struct output_file *file, const void *bytes, size_t size);

/* Puts a whole draft in its place, and removes what is empty or of no use. Logs the first failure since the
 * file was opened, and returns false. */
bool output_file_close(struct output_file *file);

/* Opens, writes and closes. */
bool output_file_save(const char *path, const char *text, bool overwrites);

/* Asks before long work what opening would say after it. Logs a failure. */
bool output_file_can_open(const char *path, bool overwrites);

/* a.mkv and seed7 give a-seed7.mkv, which the caller frees. */
char *output_path_labelled(const char *path, const char *label);

/* For main(): makes a limit on file size a failed write, where it would end the program. */
void output_survive_size_limit(void);
