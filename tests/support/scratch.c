#include "support/scratch.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mspacbot/media/movie.h"
#include "mspacbot/text/text.h"

static char *folder;
static int real_errors = -1;

int scratch_enter(void **)
{
    folder = text_format("%s/mspacbot-test-XXXXXX", P_tmpdir);
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    return remove(path);
}

int scratch_leave(void **)
{
    if (real_errors >= 0)
        print_error("%s", scratch_errors());
    int status = chdir("/") || nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(folder);
    return status;
}

void scratch_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void scratch_write_png(const char *path, const struct picture *picture)
{
    struct movie *movie = movie_create(path, MOVIE_PNG, picture->width, picture->height, true);
    assert_non_null(movie);
    movie_add(movie, picture, 0);
    assert_true(movie_finish(movie));
}

int64_t scratch_size(const char *path)
{
    struct stat status;
    return stat(path, &status) ? -1 : status.st_size;
}

void scratch_catch_errors(void)
{
    real_errors = dup(STDERR_FILENO);
    int collector = memfd_create("errors", MFD_CLOEXEC);
    dup2(collector, STDERR_FILENO);
    close(collector);
}

const char *scratch_errors(void)
{
    static char text[4096];
    ssize_t length = pread(STDERR_FILENO, text, sizeof(text) - 1, 0);
    text[length > 0 ? length : 0] = '\0';
    dup2(real_errors, STDERR_FILENO);
    close(real_errors);
    real_errors = -1;
    return text;
}

void assert_one_error_line(const char *first_part, const char *second_part)
{
    const char *text = scratch_errors(), *end = strchr(text, '\n');
    if (!end || end[1] || !strstr(text, first_part) || !strstr(text, second_part))
        fail_msg("expected one line with '%s' and '%s', but got: %s", first_part, second_part, text);
}
